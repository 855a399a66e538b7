// One record for each kind of reading: how it is worded, and the flag that changes it.
import { baseName } from "../text/paths.ts";
import { baseOf, TYPE_NAMES } from "./columnTypes.ts";
import { columnIn } from "./corpus.ts";
import { quote, typed } from "./errors.ts";
import { isLayoutName, LAYOUTS } from "./layouts.ts";
import type { Reading } from "./readings.ts";
import { ROW_ORDER } from "./settings.ts";

interface ReadingKind {
  name: string;
  /** A choice, in words that can follow `says`. */
  wording(choice: string): string;
  /** The start of a sentence. `subject` is a file or a column. */
  says(subject: string): string;
  asks(subject: string): string;
  flag?(subject: string, choice: string): string;
}

const TEXT_FORMS: Record<string, string> = {
  lines: "one to a line",
  "import file": "after a name and a label on each line",
  "import file with header": "after a name and a label on each line, below a header",
  files: "one to a file",
};

const WORK_RULES: Record<string, string> = {
  none: "each as a work of its own",
  names: "as passages of works, by their names",
  folders: "as passages of works, by their folders",
};

export const READING_KINDS = {
  kind: {
    name: "Kind of file",
    wording: (choice) => (isLayoutName(choice) ? LAYOUTS[choice] : choice),
    says: (file) => `${file} is taken to hold`,
    asks: (file) => `What does ${file} hold?`,
    flag: (file, choice) => `--layout ${typed(`${file}=${choice}`)}`,
  },
  header: {
    name: "Header",
    wording: (choice) => (choice === "0" ? "no header" : `its header in line ${choice}`),
    says: (file) => `${file} is read with`,
    asks: (file) => `Which line of ${file} is its header?`,
    flag: (file, choice) => `--header-row ${typed(`${file}=${choice}`)}`,
  },
  texts: {
    name: "Texts",
    wording: (choice) => TEXT_FORMS[choice] ?? `in the column ${quote(columnIn(choice))}`,
    says: (file) => `The texts are taken from ${file},`,
    asks: (file) => `Where in ${file} are the texts?`,
    flag: (file, choice) => `--text-column ${typed(`${file}=${columnIn(choice)}`)}`,
  },
  key: {
    name: "Join",
    wording: (choice) => (choice === ROW_ORDER ? "in row order" : `by the column ${quote(choice)}`),
    says: (file) => `${file} is joined`,
    asks: (file) => `How do the rows of ${file} find their documents?`,
    flag: (file, choice) => `--join ${typed(`${file}:${choice}`)}`,
  },
  works: {
    name: "Works",
    wording: (choice) => WORK_RULES[choice] ?? `as passages of works, by the column ${quote(columnIn(choice))}`,
    says: () => "The documents are counted",
    asks: () => "Are the documents passages of works?",
    flag: (_, choice) => `--works ${typed(choice)}`,
  },
  titles: {
    name: "Titles",
    wording: (choice) => `the column ${quote(choice)}`,
    says: () => "Titles are taken from",
    asks: () => "Which column has the titles?",
  },
  dates: {
    name: "Dates",
    wording: (choice) =>
      TYPE_NAMES[baseOf(choice)].toLowerCase() +
      choice.replace(/^.*?(?:-from-(\d+))?$/, (_, year?: string) => (year ? `, from ${year}` : "")),
    says: (column) => `The column ${quote(column)} is read as`,
    asks: (column) => `How is the column ${quote(column)} to be read?`,
    flag: (column, choice) => `--type ${typed(`${choice}:${column}`)}`,
  },
  home: {
    name: "Belongs to",
    wording: (choice) => choice,
    says: (file) => `${file} is taken to be of`,
    asks: (file) => `Which run is ${file} of?`,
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
  about: keyof typeof READING_KINDS;
  /** A file or a column. */
  subject: string;
  /** The file's id. */
  id?: string;
  /** By key: what the join does or, while it is open, what each answer would do. */
  joins?: Record<string, JoinWork>;
}

const kindOf = ({ about }: ToldReading): ReadingKind => READING_KINDS[about];
const subjectOf = ({ about, subject }: ToldReading): string => (about === "dates" ? subject : baseName(subject));

export function sentenceOf(reading: ToldReading): string {
  const [kind, subject] = [kindOf(reading), subjectOf(reading)];
  return reading.footing === "open" ? kind.asks(subject) : `${kind.says(subject)} ${kind.wording(reading.choice)}.`;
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
