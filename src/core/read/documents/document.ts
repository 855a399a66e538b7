import type { Extraction, Removal } from "../../model/documentFormats.ts";

export type Field = NonNullable<Extraction["fields"]>[number];

/** What a reader takes out of a file. */
export interface DocumentText {
  text: string;
  /** Where the content tells it more exactly than the file's start did. */
  format?: string;
  fields?: Field[];
  removed?: Removal[];
  notices?: string[];
  /** Its name in a file of several documents. */
  within?: string;
}

/** Such names sort in the file's order. */
export const numberAmong = (index: number, count: number): string =>
  String(index + 1).padStart(String(count).length, "0");

const LONGEST_EXAMPLE = 80;

export const inOneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Counts what a reader leaves out, and keeps an example of each kind. */
export class Removals {
  private readonly kinds = new Map<string, Removal>();

  add(what: string, text: string): void {
    if (!/\S/.test(text)) return;
    const kind = this.kinds.get(what) ?? { what, count: 0, example: "" };
    kind.count++;
    // Words say more than a number does.
    if (!/\p{L}{3}/u.test(kind.example)) kind.example = inOneLine(text.slice(0, 2000)).slice(0, LONGEST_EXAMPLE);
    this.kinds.set(what, kind);
  }

  list(): Removal[] {
    return [...this.kinds.values()];
  }
}

export const fieldsOf = (values: Record<string, string | undefined>): Field[] =>
  Object.entries(values).flatMap(([column, value = ""]): Field[] =>
    value.trim() === "" ? [] : [[column, inOneLine(value)]],
  );

const OPENING = 4000;
const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/**
 * Programs fill a file's properties with its name, a template's title or the computer's user. So a title or an author
 * counts only if the text's opening says the same.
 */
export function confirmedFields(text: string, properties: { title?: string; author?: string }): Field[] {
  const opening = ` ${wordsOf(text.slice(0, OPENING)).join(" ")} `;
  const isShown = (value: string): boolean => opening.includes(` ${wordsOf(value).join(" ")} `);
  const isConfirmed = (value: string): boolean =>
    wordsOf(value).length > 1 && value.split(/[;,]| and /).every((piece) => !piece.trim() || isShown(piece));
  return fieldsOf(properties).filter(([, value]) => isConfirmed(value));
}
