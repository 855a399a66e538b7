import type { LayoutName } from "./layouts.ts";

/** A question whose answer would let a refused file be read. */
export type Remedy = { advice?: string } & (
  | { kind: "encoding"; samples: Uint8Array[] }
  | { kind: "columns"; header: string[]; rows: string[][]; suggested: number[] }
  | { kind: "layout"; rows: string[][]; candidates: LayoutName[] }
  | { kind: "normalise" }
);

export interface Place {
  file?: string;
  line?: number;
  remedy?: Remedy;
}

const FLAG_ADVICE: Record<Exclude<Remedy["kind"], "encoding">, string> = {
  columns: "Choose them (on the command line, --topic-columns 2-9 or a list of headers).",
  layout: "Say what it holds (on the command line, --layout).",
  normalise: "To get shares from weights, divide each row by its sum (on the command line, --normalise).",
};

/** A cause, after the file and line where it lies. */
export function located(reason: string, { file, line }: Place): string {
  const where = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return where ? `${where}: ${reason}` : reason;
}

/** A value as a shell takes it. */
export function typed(value: string): string {
  if (/^[\p{L}\d_./=:-]+$/u.test(value)) return value;
  // Only double quotation marks work on Windows too, but elsewhere a shell still acts on some signs within them.
  return /["$`\\!]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`;
}

const encodingAdvice = (file = "FILE"): string =>
  `Choose its encoding (on the command line, --encoding ${typed(`${file}=windows-1252`)} or the like).`;

/** The page offers a remedy itself. Elsewhere the message must say how to give it. */
export function advised(reason: string, { file, remedy }: Place): string {
  if (!remedy) return reason;
  const usual = remedy.kind === "encoding" ? encodingAdvice(file) : FLAG_ADVICE[remedy.kind];
  return `${reason} ${remedy.advice ?? usual}`;
}

/** Input that cannot be read. The message names the file, the line, the cause and what to do. */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super(located(advised(reason, place), place));
  }
}

/** A file of a kind that we do not read: skipped among others, refused alone. */
export class UnusableFile extends InputError {}

/** Input past a stated limit. */
export class LimitError extends InputError {}

/** What a run's files may hold or lack. */
export type Content = "tokens" | "documents" | "words" | "measures" | "texts" | "metadata";

/** A question that cannot be answered. `needs` is what a further file would have to add, if that would help. */
export class Unavailable extends Error {
  readonly needs: Content[];

  constructor(message: string, ...needs: Content[]) {
    super(message);
    this.needs = needs;
  }
}

/** A piece of the user's input, short and printable enough to stand in a message. */
export function quote(text: string): string {
  const printable = text.replace(/\p{Cc}/gu, " ");
  return `“${printable.length > 60 ? `${printable.slice(0, 60)}…` : printable}”`;
}

export const noTokens = (): InputError =>
  new InputError("This model has no tokens. Check --token-regex and the stoplist, then import and train again.");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
