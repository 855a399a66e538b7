// One record for each kind of reading: how it is worded, and the flag that changes it. Those that a reader makes are in
// the records of their options.
import { baseName } from "../text/paths.ts";
import { baseOf, TYPE_NAMES } from "./columnTypes.ts";
import { columnIn } from "./corpus.ts";
import { InputError, quote, typed } from "./errors.ts";
import { OPTION_KEYS, optionIn, READ_OPTIONS, type ReadOptions, type ToldOption } from "./readOptions.ts";
import type { Reading, Telling } from "./readings.ts";
import { ROW_ORDER } from "./settings.ts";

interface ReadingKind extends Telling {
  flag?(subject: string, choice: string): string;
  /** What its file is read with again, to make this choice. */
  options?(choice: string): ReadOptions;
}

const WORK_RULES: Record<string, string> = {
  none: "each as a work of its own",
  names: "as passages of works, by their names",
  folders: "as passages of works, by their folders",
};

export const READING_KINDS = {
  key: {
    wording: (choice) => (choice === ROW_ORDER ? "in row order" : `by the column ${quote(choice)}`),
    says: (file) => `${file} is joined`,
    asks: (file) => `How do the rows of ${file} find their documents?`,
    flag: (file, choice) => `--join ${typed(`${file}:${choice}`)}`,
  },
  works: {
    wording: (choice) => WORK_RULES[choice] ?? `as passages of works, by the column ${quote(columnIn(choice))}`,
    says: () => "The documents are counted",
    flag: (_, choice) => `--works ${typed(choice)}`,
  },
  titles: {
    wording: (choice) => `the column ${quote(choice)}`,
    says: () => "Titles are taken from",
  },
  dates: {
    wording: (choice) =>
      TYPE_NAMES[baseOf(choice)].toLowerCase() +
      choice.replace(/^.*?(?:-from-(\d+))?$/, (_, year?: string) => (year ? `, from ${year}` : "")),
    says: (column) => `The column ${quote(column)} is read as`,
    asks: (column) => `How is the column ${quote(column)} to be read?`,
    flag: (column, choice) => `--type ${typed(`${choice}:${column}`)}`,
  },
  home: {
    wording: (choice) => choice,
    says: (file) => `${file} is taken to be of`,
  },
} satisfies Record<string, ReadingKind>;

/** How a table met the documents. */
export interface JoinWork {
  /** Sentences on the rows that matched, and on those left over on either side. */
  findings: string[];
  pairs: { name: string; words: string; row: string }[];
}

/** A reading, as it is told to the user. */
export interface ToldReading extends Reading<string> {
  about: keyof typeof READING_KINDS | ToldOption;
  /** A file or a column. */
  subject: string;
  /** The file's id. */
  id?: string;
  /** By key: what the join does or, while it is open, what each answer would do. */
  joins?: Record<string, JoinWork>;
}

const KINDS = new Map<string, ReadingKind>(Object.entries(READING_KINDS));
for (const key of OPTION_KEYS) {
  const { told, flag, canBeOfFile } = READ_OPTIONS[key];
  if (!told) continue;
  const textOf = (choice: string): string => told.textOf?.(choice) ?? choice;
  KINDS.set(told.about, {
    ...told,
    flag: (file, choice) => `--${flag} ${typed(canBeOfFile ? `${file}=${textOf(choice)}` : textOf(choice))}`,
    options: (choice) => optionIn(key, textOf(choice), (message) => new InputError(message)),
  });
}

export const kindOf = ({ about }: ToldReading): ReadingKind => KINDS.get(about)!;
const subjectOf = ({ about, subject }: ToldReading): string => (about === "dates" ? subject : baseName(subject));

export function sentenceOf(reading: ToldReading): string {
  const [kind, subject] = [kindOf(reading), subjectOf(reading)];
  return reading.footing === "open" && kind.asks
    ? kind.asks(subject)
    : `${kind.says(subject)} ${kind.wording(reading.choice)}.`;
}

const MOST_FLAGS = 3;

/** The flags that would choose otherwise. */
export const flagsOf = (reading: ToldReading): string[] =>
  reading.alternatives.slice(0, MOST_FLAGS).flatMap((choice) => kindOf(reading).flag?.(reading.subject, choice) ?? []);

/** For the command line, which has no button. */
export function lineOf(reading: ToldReading): string {
  const flags = flagsOf(reading).join(" or ");
  const advice = flags && (reading.footing === "open" ? `Answer with ${flags}.` : `Change it with ${flags}.`);
  return [sentenceOf(reading), reading.evidence, advice].filter(Boolean).join(" ");
}
