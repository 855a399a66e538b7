// How to read files, as a flag or a link says it: VALUE for all of them, or FILE=VALUE for one.
import {
  OPTION_KEYS,
  optionIn,
  optionText,
  READ_OPTIONS,
  type OptionKey,
  type ReadOptions,
} from "../model/readOptions.ts";
import { liesIn } from "../text/paths.ts";
import type { FileToRead } from "./platform.ts";

export interface OptionOfFile {
  file: string;
  key: OptionKey;
  options: ReadOptions;
}

/** Where FILE ends, or -1. A name and a value may both hold a `=`, so the name of a known file goes first. */
function endOfFile(text: string, key: OptionKey, known?: Set<string>): number {
  const signs = Array.from(text.matchAll(/=/g), ({ index }) => index);
  const afterKnown = signs.findLast((sign) => known?.has(text.slice(0, sign)));
  return afterKnown ?? (READ_OPTIONS[key].canBeOfFile ? text.lastIndexOf("=") : -1);
}

/** Splits texts into the options of all files and those of single ones. One of the `known` files may be given any option. */
export function splitOptions(
  textsOf: (key: OptionKey) => string[],
  errorOf: (message: string) => Error,
  known?: Set<string>,
): { options: ReadOptions; ofFiles: OptionOfFile[] } {
  const all = OPTION_KEYS.flatMap((key) =>
    textsOf(key)
      .filter(Boolean)
      .map((text): OptionOfFile => {
        const end = endOfFile(text, key, known);
        return { file: text.slice(0, Math.max(0, end)), key, options: optionIn(key, text.slice(end + 1), errorOf) };
      }),
  );
  return { options: together({}, all, ""), ofFiles: all.filter(({ file }) => file) };
}

const together = (first: ReadOptions, more: OptionOfFile[], file: string): ReadOptions =>
  more.filter((each) => each.file === file).reduce((all, { options }) => ({ ...all, ...options }), first);

/** The options for a file, or for files within it, that has some of its own. */
export function innerOptions(name: string, ofFiles: OptionOfFile[], options: ReadOptions): FileToRead["inner"] {
  const own = ofFiles.filter(({ file }) => liesIn(file, name));
  if (own.length === 0) return;
  return Object.fromEntries(own.map(({ file }) => [file, together(options, own, file)]));
}

type LinkKey = [key: OptionKey, text: string];

/** The keys of a link that have all files, or one, read with these options. */
export const optionKeys = (options: ReadOptions, file?: string): LinkKey[] =>
  OPTION_KEYS.filter((key) => options[key] !== undefined).map((key) => {
    const text = optionText(key, options[key]);
    return [key, file ? `${file}=${text}` : text];
  });

/** The keys of a link that have each file read with its own options. What a flag gave to them all is said once. */
export function keysForFiles(files: { name: string; options: ReadOptions }[]): LinkKey[] {
  const forAll = optionKeys(files[0]?.options ?? {}).filter(
    ([key, text]) =>
      !READ_OPTIONS[key].canBeOfFile && files.every(({ options }) => optionText(key, options[key]) === text),
  );
  const isOwn = ([key]: LinkKey): boolean => !forAll.some(([shared]) => shared === key);
  return [...files.flatMap(({ name, options }) => optionKeys(options, name).filter(isOwn)), ...forAll];
}
