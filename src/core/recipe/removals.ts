import type { Removal } from "../model/documentFormats.ts";

const EXAMPLE_LENGTH = 80;

/** Counts what one step changes, and keeps the first case to show. */
export class Tally implements Removal {
  count = 0;
  example = "";

  constructor(readonly what: string) {}

  add(example: string, times = 1): void {
    this.count += times;
    if (this.example) return;
    const start = example.trim().slice(0, EXAMPLE_LENGTH + 1);
    this.example = (start.length > EXAMPLE_LENGTH ? `${start.slice(0, -1)}…` : start).replace(/\s+/g, " ");
  }
}

/** It stands in for what is taken out of a word, so that every character of the text keeps its place. */
export const FILLER = "\u2060";

export const blank = ({ length }: string): string => " ".repeat(length);

/** A blank across which two words are no neighbours, and after which a capital shows no name. */
export const parting = ({ length }: string): string => "¶".padEnd(length);
