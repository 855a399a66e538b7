import { InputError } from "../model/errors.ts";
import { checkLimit, type Limit } from "../model/limits.ts";
import { limited, type Chunks } from "./input.ts";

const SAMPLE_COUNT = 8;

/** Words that hold bytes beyond ASCII, for showing what each encoding would make of them. */
function samplesOf(bytes: Uint8Array): Uint8Array[] {
  const samples = new Map<string, Uint8Array>();
  const inWord = (at: number): boolean => bytes[at] >= 0x41;
  for (let at = 0; at < bytes.length && samples.size < SAMPLE_COUNT; at++) {
    if (bytes[at] < 0x80) continue;
    let start = at;
    while (inWord(start - 1) && at - start < 20) start--;
    while (inWord(at) && at - start < 40) at++;
    samples.set(bytes.subarray(start, at).join(), bytes.slice(start, at));
  }
  return [...samples.values()];
}

export function encodingError(bytes: Uint8Array, encoding = "UTF-8", line?: number): InputError {
  return new InputError(
    `The text is not valid ${encoding}: it was saved in another encoding, as older Java and Excel do on Windows.`,
    { line, remedy: { kind: "encoding", samples: samplesOf(bytes) } },
  );
}

/** Node 20 reads windows-1252 as Latin-1 unless it is asked to stream. */
export const decodeWhole = (decoder: TextDecoder, bytes: Uint8Array): string =>
  decoder.decode(bytes, { stream: true }) + decoder.decode();

export function countLines(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export async function* decode(chunks: Chunks, encoding?: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let line = 1;
  let last: { chunk: Uint8Array; text: string } | undefined;
  for await (const chunk of chunks) {
    try {
      last = { chunk, text: decoder.decode(chunk, { stream: true }) };
    } catch {
      const marked = new TextDecoder(encoding).decode(chunk);
      // A later chunk may begin within a character.
      throw encodingError(chunk, encoding, line + countLines(marked, marked.indexOf("\ufffd", last ? 3 : 0)));
    }
    line += countLines(last.text);
    yield last.text;
  }
  try {
    decoder.decode();
  } catch {
    // To UTF-8, the “é” that ends a text in Windows-1252 looks like the start of a character.
    if (!encoding && last && !/\P{ASCII}/u.test(last.text)) throw encodingError(last.chunk, encoding, line);
    throw new InputError("The file is cut off in the middle of a character. Copy it again.", { line });
  }
}

export async function wholeText(chunks: Chunks, limit: Limit, encoding?: string): Promise<string> {
  let text = "";
  for await (const piece of decode(limited(chunks, limit), encoding)) text += piece;
  return text;
}

/** Text in pieces that end at a line's end, with every line ending in LF. */
export async function* wholeLines(chunks: Chunks, encoding?: string): AsyncIterable<string> {
  const normalise = (text: string): string => (text.includes("\r") ? text.replace(/\r+\n|\r/g, "\n") : text);
  let rest = "";
  let blankLines = 0;
  for await (const text of decode(limited(chunks, "table"), encoding)) {
    checkLimit("blankLines", (blankLines = /[^\s,;]/.test(text) ? 0 : blankLines + countLines(text)));
    // A CR that ends the piece may be half of a CRLF.
    const end = text.lastIndexOf("\n") + 1 || text.search(/\r[^\r]+$/) + 1;
    checkLimit("tableLine", end > 0 ? 0 : rest.length + text.length);
    if (end > 0) yield normalise(rest + text.slice(0, end));
    rest = end > 0 ? text.slice(end) : rest + text;
  }
  if (rest !== "") yield normalise(`${rest}\n`);
}

/** The whole, non-empty lines at the start of a file; or its first line, if the head ends inside that. */
export function headLines(head: string): string[] {
  const lines = head.split(/\r*\n|\r/);
  if (lines.length > 1) lines.pop();
  return lines.filter((line) => line.trim() !== "").slice(0, 30);
}

/** A copy that does not keep alive the large piece of text it was cut from. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** Visits every line, blank ones too, with its number. */
export async function eachLine(
  chunks: Chunks,
  encoding: string | undefined,
  visit: (text: string, line: number) => void,
): Promise<void> {
  let line = 0;
  for await (const piece of wholeLines(chunks, encoding)) {
    for (const text of piece.slice(0, -1).split("\n")) visit(text, ++line);
  }
}
