/** A question whose answer would let a refused file be read. */
export type Remedy =
  | { kind: "encoding"; samples: Uint8Array[] }
  | { kind: "columns"; header: string[]; rows: string[][]; suggested: number[] };

export interface Place {
  file?: string;
  line?: number;
  remedy?: Remedy;
}

/** Input that cannot be read. The message names the file, the line, the cause and what to do. */
export class InputError extends Error {
  override name = "InputError";
  readonly reason: string;
  readonly place: Place;

  constructor(reason: string, place: Place = {}) {
    const where = [place.file, place.line && `line ${place.line}`].filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
    this.reason = reason;
    this.place = place;
  }
}

/** A file of a kind that we do not read: skipped among others, refused alone. */
export class UnusableFile extends InputError {}

/** Input past a stated limit. */
export class LimitError extends InputError {}

/** A question that the open files cannot answer. The message says which file would. */
export class Unavailable extends Error {}

/** A piece of the user's input, short and printable enough to stand in a message. */
export function quote(text: string): string {
  const printable = text.replace(/\p{Cc}/gu, " ");
  return `“${printable.length > 60 ? `${printable.slice(0, 60)}…` : printable}”`;
}

export const noTokens = (): InputError =>
  new InputError("This model has no tokens. Check --token-regex and the stoplist, then import and train again.");
