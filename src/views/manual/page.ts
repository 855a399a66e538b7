// A page of the manual, as .ci/manual.ts makes it from Markdown.

interface Tagged {
  tag: string;
  props?: Record<string, string | number>;
  /** Where a link within the manual leads. */
  place?: string;
  parts: Part[];
}

/** Text, or an element. */
export type Part = string | Tagged;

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

/** However deep they lie. */
export const elementsIn = (parts: Part[]): Tagged[] =>
  parts.flatMap((part) => (typeof part === "string" ? [] : [part, ...elementsIn(part.parts)]));

export const elementsOn = (pages: Page[]): Tagged[] =>
  pages.flatMap(({ sections }) => sections.flatMap(({ parts }) => elementsIn(parts)));

const INLINE = ["a", "code", "em", "strong", "del"];

export const textOf = (parts: Part[]): string =>
  parts
    .map((part) => (typeof part === "string" ? part : textOf(part.parts) + (INLINE.includes(part.tag) ? "" : " ")))
    .join("");
