import { InputError } from "../../model/errors.ts";

export const damaged = (cause: string): InputError =>
  new InputError(`This R file is damaged: ${cause}. Copy it again, or save it again in R.`);

/** A place in big-endian bytes, which cannot be moved past their end. */
export class Cursor {
  at: number;

  constructor(
    readonly view: DataView,
    at = 0,
  ) {
    this.at = at;
  }

  /** Passes over some bytes, and gives the place of the first. */
  skip(size: number): number {
    if (size < 0) throw damaged("it holds a negative length");
    if (size > this.view.byteLength - this.at) throw damaged("it ends in the middle of an object");
    this.at += size;
    return this.at - size;
  }

  integer(): number {
    return this.view.getInt32(this.skip(4));
  }

  bytes(size: number): Uint8Array {
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.skip(size), size);
  }

  /** A vector's length. One of 2³¹ or more follows a −1, in two halves. */
  length(): number {
    const short = this.integer();
    const length = short === -1 ? this.integer() * 2 ** 32 + (this.integer() >>> 0) : short;
    if (length < 0) throw damaged("it holds a negative length");
    return length;
  }
}
