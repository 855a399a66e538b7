export type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;
type Maker<T> = new (length: number) => T;

/** `array` if it has room for `length` items, or else a larger copy. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as Maker<T>)(Math.max(length, Math.ceil(array.length * 1.5)));
  larger.set(array);
  return larger;
}

/** A typed array whose final length is not known in advance. */
export class Growable<T extends NumberArray> {
  items: T;
  length = 0;

  constructor(Type: Maker<T>) {
    this.items = new Type(256);
  }

  push(value: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = value;
  }

  pushAll(values: NumberArray): void {
    this.items = withRoom(this.items, this.length + values.length);
    this.items.set(values, this.length);
    this.length += values.length;
  }

  /** A view, not a copy: the spare room was never written to, so it takes no memory. */
  finish(): T {
    return this.items.subarray(0, this.length) as T;
  }
}
