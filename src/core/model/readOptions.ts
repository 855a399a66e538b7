// One record for each option that says how a file is read. Its type, its flag, its key in a link, what is stored, the
// library's option and its control in Files all follow from it. The reader that obeys it is the only other code it needs.
import { columnIn } from "./corpus.ts";
import { quote } from "./errors.ts";
import { isBoolean, isCount, isText, isTexts, type ValuesBy } from "./guards.ts";
import { isLayoutName, LAYOUTS } from "./layouts.ts";
import type { Reading, Telling } from "./readings.ts";

export interface ReadOption<Value = unknown> {
  flag: string;
  /** What the help calls its value. Without it, the flag is a switch. */
  takes?: string;
  help: string;
  /** It may be given as FILE=VALUE, for that file alone. */
  canBeOfFile?: true;
  /** It gives the type, and must go on passing whatever has been stored. */
  isValue(value: unknown): value is Value;
  /** From the text of a flag or a link. A text that gives nothing is refused if there is a `refusal`. */
  read(text: string): Value | undefined;
  refusal?(text: string): string;
  /** For a link, where `String` would not do. */
  write?(value: Value): string;
  /** How the user is told of the reading that a reader returns under the option's key. `textOf` is for a choice that `read` does not take. */
  told?: Telling & { about: string; textOf?(choice: string): string };
}

const TEXT_FORMS: Record<string, string> = {
  lines: "one to a line",
  "import file": "after a name and a label on each line",
  "import file with header": "after a name and a label on each line, below a header",
  files: "one to a file",
};

/** Their names, which are their keys in a link. They are listed apart since the start page has room for nothing more. */
export const OPTION_KEYS = ["encoding", "topicColumns", "layout", "normalise", "headerRow", "textColumn"] as const;
export type OptionKey = (typeof OPTION_KEYS)[number];

const RECORDS = {
  /** For text that is not UTF-8, such as "windows-1252". */
  encoding: {
    flag: "encoding",
    takes: "NAME",
    help: "for a file that is not UTF-8: meta.csv=windows-1252; repeat it for others, or give NAME alone for all such files",
    canBeOfFile: true,
    isValue: isText,
    read(name) {
      try {
        return new TextDecoder(name).encoding;
      } catch {
        return;
      }
    },
    refusal: (name) => `“${name}” is not a known encoding. Try windows-1252, utf-16le or shift_jis.`,
  },
  /** Which columns of a table are topics, where that is unclear: headers, or positions from 1 such as "3-12". */
  topicColumns: {
    flag: "topic-columns",
    takes: "LIST",
    help: "which columns are topics: headers, or positions (3-12)",
    isValue: isTexts,
    read: (list) => list.split(",").map((column) => column.trim()),
  },
  /** What a table holds, where its cells leave that open. The error lists the names that fit. */
  layout: {
    flag: "layout",
    takes: "NAME",
    help: "what a table holds; NAME alone is for all that it fits",
    canBeOfFile: true,
    isValue: isText,
    read: (name) => (isLayoutName(name) ? name : undefined),
    refusal: (name) => `“${name}” is not a layout. Use one of: ${Object.keys(LAYOUTS).join(", ")}.`,
    told: {
      about: "kind",
      wording: (choice) => (isLayoutName(choice) ? LAYOUTS[choice] : choice),
      says: (file) => `${file} is taken to hold`,
    },
  },
  /** Divides each document's weights by their sum, for a table that does not hold shares. */
  normalise: {
    flag: "normalise",
    help: "divide each document's weights by their sum",
    isValue: isBoolean,
    read: (text) => text === "1" || text === "true" || undefined,
    write: (isOn) => (isOn ? "1" : "0"),
  },
  /** The line of a table's header, or 0 if it has none. */
  headerRow: {
    flag: "header-row",
    takes: "N",
    help: "the line of a table's header, or 0 for none",
    canBeOfFile: true,
    isValue: isCount,
    read: (line) => (/^\d{1,4}$/.test(line) ? Number(line) : undefined),
    refusal: (line) => `A header's row is a line number, or 0 for none, and not “${line}”.`,
    told: {
      about: "header",
      wording: (choice) => (choice === "0" ? "no header" : `its header in line ${choice}`),
      says: (file) => `${file} is read with`,
    },
  },
  /** The column of a table that holds the texts. */
  textColumn: {
    flag: "text-column",
    takes: "NAME",
    help: "the column that holds the texts; FILE= may be left out",
    canBeOfFile: true,
    isValue: isText,
    read: (name) => name,
    // Only a run can tell where the texts are, so this reading is the corpus's and no reader's.
    told: {
      about: "texts",
      wording: (choice) => TEXT_FORMS[choice] ?? `in the column ${quote(columnIn(choice))}`,
      says: (file) => `The texts are taken from ${file},`,
      textOf: (form) => columnIn(form),
    },
  },
} as const satisfies Record<OptionKey, ReadOption>;

/** What the readings of options are called. */
export type ToldOption = Extract<(typeof RECORDS)[OptionKey], { told: object }>["told"]["about"];

export const READ_OPTIONS: Record<OptionKey, ReadOption & { told?: { about: ToldOption } }> = RECORDS;

/** The user's answers about how a file is to be read. */
export type ChosenOptions = ValuesBy<typeof RECORDS>;

export interface ReadOptions extends ChosenOptions {
  /** Its text was taken out of markup or records. Older studies hold Markdown, RTF, RIS and the like as plain text. */
  isExtracted?: boolean;
  /** It is a tool's own table in another container. Older studies hold such a file as an ordinary table. */
  isResaved?: boolean;
}

/** What a reader took each option to be, with its evidence. */
export type OptionReadings = { [Key in OptionKey]?: Reading<NonNullable<ChosenOptions[Key]>> };

export const optionText = (key: OptionKey, value: unknown): string => READ_OPTIONS[key].write?.(value) ?? String(value);

/** The option that a text gives. */
export function optionIn(key: OptionKey, text: string, errorOf: (message: string) => Error): ChosenOptions {
  const option = READ_OPTIONS[key];
  const value = option.read(text);
  if (value === undefined && option.refusal) throw errorOf(option.refusal(text));
  return { [key]: value };
}

/** Of something that has other fields too, those that are named after options. */
export const underOptionKeys = <Some extends Partial<Record<OptionKey, unknown>>>(some: Some): Pick<Some, OptionKey> =>
  Object.fromEntries(OPTION_KEYS.map((key) => [key, some[key]])) as Pick<Some, OptionKey>;
