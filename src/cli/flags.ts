// All flags. One that is added to a table is parsed, checked, typed and shown in the help.
import { EVERY, whole, type FlagTable, type ValuesOf } from "./flag.ts";
import { READING } from "./readingFlags.ts";
import { PREPARING, REPAIRING, REPLAYING, TRAINING } from "./trainingFlags.ts";

const GENERAL = {
  port: {
    commands: ["serve"],
    takes: "N",
    read: whole(0, 65_535),
    help: "default 4710, or a free one if that is taken",
  },
  "no-open": { commands: ["serve"], help: "do not open the browser" },
  column: { commands: ["groups"], takes: "NAME", help: "a column of the metadata" },
  between: { commands: ["groups"], takes: "VALUE", repeats: true, help: "give it twice; 1850..1900 is a range" },
  where: { commands: ["groups"], takes: "COLUMN:VALUE", repeats: true, help: "count only such documents; repeatable" },
  unit: { commands: ["groups"], takes: "NAME", help: "count this column's values, or works, or documents" },
  within: { commands: ["groups"], takes: "COLUMN", help: "compare within each value, or within decade:COLUMN" },
  themes: { commands: ["metrics", "groups"], help: "merge the topics of each theme in the labels or the project" },
  format: {
    commands: ["metrics", "files", "groups", "compare", "study"],
    takes: "NAME",
    help: (command) =>
      `table (the default)${command === "files" ? "" : ", csv"}${command === "metrics" ? ", xml" : ""} or json`,
  },
  output: {
    commands: ["export", "train"],
    short: "o",
    takes: "PATH",
    help: (command) =>
      command === "train" ? "the folder for the runs" : "the HTML file, or with a final / the folder for a web host",
  },
  documents: { commands: ["export"], help: "include the documents, which reveals their text" },
  "no-labels": { commands: ["export"], help: "leave out the labels that are among the files" },
  help: { commands: EVERY, short: "h", help: "show this" },
  version: { commands: EVERY, short: "v", help: "show the version" },
} satisfies FlagTable;

/** By their headings in the help. */
export const SECTIONS: Record<string, FlagTable> = {
  "Options:": GENERAL,
  "Training:": TRAINING,
  "Training on texts (what is not given is chosen to suit them):": PREPARING,
  "Repairing (each may be repeated, and they are applied in the order given):": REPAIRING,
  "Replaying:": REPLAYING,
  "Reading:": READING,
};

export const FLAGS = { ...GENERAL, ...TRAINING, ...PREPARING, ...REPAIRING, ...REPLAYING, ...READING };

/** In the order in which they were given. */
export type Flags = ValuesOf<typeof FLAGS>;
