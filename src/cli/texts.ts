import type { Part } from "../core/model/types.ts";
import { counted } from "../core/text/numbers.ts";
import type { Material } from "../core/train/corpus.ts";
import { textColumnsOf } from "../core/train/texts/collection.ts";
import { LANGUAGES } from "../core/train/texts/languages.ts";
import { Texts } from "../core/train/texts/texts.ts";
import { preparationSentence } from "../core/write/methodsCorpus.ts";
import { UsageError, wholeNumber, type Call } from "./arguments.ts";
import { say } from "./messages.ts";

function chosen(flag: string, value: string | undefined, among: string[]): string | undefined {
  if (value === undefined || among.includes(value)) return value;
  throw new UsageError(`--${flag} must be one of ${among.join(", ") || "a table's columns of texts"}, not “${value}”.`);
}

/** What the flags leave open is guessed from the texts, and the user is told. */
export function materialOfTexts(
  parts: Part[],
  { flags, options, ofFiles }: Call,
  stoplist: string[],
): Material & { table: string[] } {
  const code = chosen("language", flags.language, ["none", ...LANGUAGES.map((each) => each.code)]);
  const { textColumn } = ofFiles.find(({ key }) => key === "textColumn")?.options ?? options;
  const texts = new Texts(parts, chosen("text-column", textColumn, textColumnsOf(parts)));
  const { guessed } = texts;
  const preparation = {
    textColumn: guessed.textColumn,
    passageWords: wholeNumber("passage-words", flags["passage-words"], 0, 1_000_000) ?? guessed.passageWords,
    language: code === "none" ? "" : (code ?? guessed.language),
    leastLength: wholeNumber("least-length", flags["least-length"], 1, 20) ?? guessed.leastLength,
    leastCount: wholeNumber("least-count", flags["least-count"], 1, 10_000) ?? guessed.leastCount,
  };
  const { warnings, ...material } = texts.material(preparation, stoplist);
  say(
    `Read ${counted(material.prepared!.texts, "text")}. ${preparationSentence(material.prepared!, `Node.js ${process.versions.node}`)}`,
  );
  for (const warning of warnings) say(warning);
  return material;
}
