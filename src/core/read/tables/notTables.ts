import { UnusableFile } from "../../model/errors.ts";

const LOG = "This is a log of the training, not the model that it made.";

/** Their commas and tabs can be regular enough to pass for a table's. */
const STRAYS: [start: RegExp, reason: string][] = [
  [
    /^\s*(\[\s*)*(\{\s*"[^"\n]*"\s*:|\[\s*(-?\d[\d.e-]*|"[^"\n]*")\s*,\s*["\d-])/,
    "This JSON is not of a kind that can be read. Save a table as CSV.",
  ],
  [/^(Mallet LDA: \d+ topics, \d+ topic bits|<\d+> LL\/token: )/m, LOG],
  [/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3}\W+([\w.]+\W+)?(INFO|DEBUG|WARNING)\b/, LOG],
];

/** Throws if a text that often lies beside a model is neither a table nor a document. */
export function refuseStray(head: string): void {
  const [, reason] = STRAYS.find(([start]) => start.test(head.slice(0, 2000))) ?? [];
  if (reason) throw new UnusableFile(reason);
}

/**
 * Sentences have commas too, even between digits, as in “14,222 acres”. No table of a model is made of sentences alone:
 * its cells are parted by tabs, or by a delimiter that has no space after it and does not group digits.
 */
export function isRunningText(start: string): boolean {
  const text = start.slice(0, 20_000).replace(/(?<![\d.])\d{1,3}(,\d{3})+(?!\d)/g, "1");
  const words = text.match(/(?<=^|\s)\p{L}+(?=\s)/gu)?.length ?? 0;
  const delimiters = text.match(/\t|[,;|](?![\s”’)\]]|["']\s|--|—)/g)?.length ?? 0;
  // The cells below a header may be whole paragraphs.
  if (/^[^\n ]*[,;|][^\n ]/.test(text)) return false;
  const lines = text.split("\n").filter((line) => line.trim() !== "").length;
  return (
    2 * words > text.trim().split(/\s+/).length && 2 * delimiters < lines && /[\p{Ll}\d][.!?]["”]?(\s|$)/u.test(text)
  );
}
