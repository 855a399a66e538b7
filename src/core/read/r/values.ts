// As much of R's objects as finding a model takes. Vectors stay in the file's bytes until they are asked for.

/** A string's bytes, with the encoding that R marked it with, if any. */
export interface RString {
  bytes: Uint8Array;
  encoding?: string;
}

export type RValue = { attributes?: RValue } &
  /** `start` is the place of the first in the file. */
  (
    | { type: "integers" | "doubles" | "strings"; length: number; start: number }
    | { type: "sequence"; length: number; first: number; step: number; isInteger: boolean }
    /** A list, or a pairlist, whose items have tags. */
    | { type: "list"; items: RValue[]; tags?: (RString | undefined)[] }
    /** What `as.character` gives for numbers. `penalty` is R's option `scipen`, which whole-number types ignore. */
    | { type: "numerals"; length: number; numbers: RValue; penalty?: RValue }
    | { type: "symbol"; name: RString }
    /** `frames` are pairlists of its variables. */
    | { type: "environment"; frames: RValue[] }
    /** An S4 object, whose slots are its attributes. */
    | { type: "object" }
    | { type: "null" | "other" }
  );

export const NULL: RValue = Object.freeze({ type: "null" });
export const OTHER: RValue = Object.freeze({ type: "other" });

export const itemsOf = (value: RValue = NULL): RValue[] => (value.type === "list" ? value.items : []);
