// A page of the manual, as .ci/manual.ts makes it from Markdown.

/** Text, or an element. A link within the manual has the `place` that it leads to. */
export type Part = string | { tag: string; props?: Record<string, string | number>; place?: string; parts: Part[] };

/** A heading, and what follows it up to the next. */
export interface Section {
  place: string;
  title: string;
  depth: number;
  parts: Part[];
}

export interface Page {
  /** Its path within docs/, without the ending. */
  name: string;
  title: string;
  /** The first is under the page's title. */
  sections: Section[];
}

/** The name of docs/README.md. */
export const CONTENTS = "contents";

/** What the route's key `manual` holds: `how-to/share`, or `how-to/share:a-heading`. */
export const placeOf = (page: string, anchor?: string): string => (anchor ? `${page}:${anchor}` : page);

export const pageIn = (place: string): string => place.split(":")[0];

const INLINE = ["a", "code", "em", "strong", "del"];

export const textOf = (parts: Part[]): string =>
  parts
    .map((part) => (typeof part === "string" ? part : textOf(part.parts) + (INLINE.includes(part.tag) ? "" : " ")))
    .join("");
