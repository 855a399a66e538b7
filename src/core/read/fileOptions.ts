// How to read files, as a flag or a link says it: VALUE for all of them, or FILE=VALUE for one.
import { isLayoutName, unknownLayout } from "../model/layouts.ts";
import type { ReadOptions } from "../model/settings.ts";
import { liesIn } from "../text/paths.ts";
import type { FileToRead } from "./platform.ts";

function knownEncoding(name: string): ReadOptions | string {
  try {
    return { encoding: new TextDecoder(name).encoding };
  } catch {
    return `“${name}” is not a known encoding. Try windows-1252, utf-16le or shift_jis.`;
  }
}

/** By its key in a link. `read` gives the option, or says what is wrong with the value. */
export const FILE_OPTIONS = {
  encoding: { flag: "encoding", read: knownEncoding },
  layout: { flag: "layout", read: (layout) => (isLayoutName(layout) ? { layout } : unknownLayout(layout)) },
  headerRow: {
    flag: "header-row",
    read: (line) =>
      /^\d{1,4}$/.test(line)
        ? { headerRow: Number(line) }
        : `A header's row is a line number, or 0 for none, and not “${line}”.`,
  },
  textColumn: { flag: "text-column", read: (textColumn) => ({ textColumn }) },
} as const satisfies Record<string, { flag: string; read: (value: string) => ReadOptions | string }>;

export type FileOptionKey = keyof typeof FILE_OPTIONS;
export const FILE_OPTION_KEYS = Object.keys(FILE_OPTIONS) as FileOptionKey[];

export interface OptionOfFile {
  file: string;
  key: FileOptionKey;
  options: ReadOptions;
}

/** Splits values into the options of all files and those of single ones. A file's name may itself hold a `=`. */
export function splitOptions(
  valuesOf: (key: FileOptionKey) => string[],
  refusal: (message: string) => Error,
): { options: ReadOptions; ofFiles: OptionOfFile[] } {
  const all = FILE_OPTION_KEYS.flatMap((key) =>
    valuesOf(key)
      .filter(Boolean)
      .map((value): OptionOfFile => {
        const sign = value.lastIndexOf("=");
        const options = FILE_OPTIONS[key].read(value.slice(sign + 1));
        if (typeof options === "string") throw refusal(options);
        return { file: value.slice(0, Math.max(0, sign)), key, options };
      }),
  );
  return {
    options: together(
      {},
      all.filter(({ file }) => !file),
    ),
    ofFiles: all.filter(({ file }) => file),
  };
}

const together = (first: ReadOptions, more: OptionOfFile[]): ReadOptions =>
  more.reduce((all, { options }) => ({ ...all, ...options }), first);

/** The options for a file, or for files within it, that has some of its own. */
export function innerOptions(name: string, ofFiles: OptionOfFile[], options: ReadOptions): FileToRead["inner"] {
  const own = ofFiles.filter(({ file }) => liesIn(file, name));
  if (own.length === 0) return;
  return Object.fromEntries(
    own.map(({ file }) => [
      file,
      together(
        options,
        own.filter((each) => each.file === file),
      ),
    ]),
  );
}

/** The keys of a link that have a file read with these options. */
export const keysForFile = (file: string, options: ReadOptions): [key: string, value: string][] =>
  FILE_OPTION_KEYS.flatMap((key) => (options[key] === undefined ? [] : [[key, `${file}=${options[key]}`]]));
