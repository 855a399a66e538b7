// The two kinds of mark that the sentences of a methods text hold.
import type { ReferenceKey } from "./references.ts";

/** A part of a paragraph, or nothing where there is nothing to tell. */
export type Sentence = string | false | undefined;

export const present = (parts: Sentence[]): string[] => parts.flatMap((part) => part || []);

/** Stands for a fact that nothing records. */
export const blank = (what: string): string => `[FILL IN: ${what}]`;

/** A citation stands in the sentences as {key}, so that the list of references cannot fall out of step. */
export const cite = (...keys: ReferenceKey[]): string => `(${keys.map((key) => `{${key}}`).join("; ")})`;
