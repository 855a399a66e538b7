import { CLEANINGS, KEEPS, NAME_RULES } from "../core/model/recipe.ts";
import type { Preparation } from "../core/model/training.ts";
import type { Part } from "../core/model/types.ts";
import { phrasesIn } from "../core/read/phrases.ts";
import { replacementsIn } from "../core/read/replacements.ts";
import { stoplistIn } from "../core/read/stoplist.ts";
import { LANGUAGE_CODES } from "../core/recipe/languages.ts";
import { counted } from "../core/text/numbers.ts";
import { textColumnsOf } from "../core/train/texts/collection.ts";
import { FOR_ALL_TEXTS } from "../core/train/texts/defaults.ts";
import { pathColumnsNamed } from "../core/train/texts/sources/pathColumns.ts";
import { Texts, type MaterialOfTexts } from "../core/train/texts/texts.ts";
import { preparationSentence } from "../core/write/methodsRecipe.ts";
import { UsageError, wholeNumber, type Call } from "./arguments.ts";
import { readList } from "./lists.ts";
import { say } from "./messages.ts";

function chosen<Value extends string>(
  flag: string,
  value: string | undefined,
  among: readonly Value[],
): Value | undefined {
  const found = among.find((each) => each === value);
  if (value === undefined || found !== undefined) return found;
  throw new UsageError(`--${flag} must be one of ${among.join(", ") || "a table's columns of texts"}, not “${value}”.`);
}

/** A list such as `digits,no-underscores` changes the defaults, and `none` drops them. */
function switched<Key extends string>(
  flag: string,
  list: string | undefined,
  keys: readonly Key[],
  defaults: Key[],
): Key[] {
  const allowed = ["none", ...keys, ...keys.map((key) => `no-${key}`)];
  const items = list?.split(",").map((item) => chosen(flag, item.trim(), allowed)) ?? [];
  const isDefault = (key: Key): boolean => defaults.includes(key) && !items.includes("none");
  return keys.filter((key) => items.includes(key) || (isDefault(key) && !items.includes(`no-${key}`)));
}

function share(flag: string, text: string | undefined): number | undefined {
  if (text === undefined || (Number(text) > 0 && Number(text) <= 1)) return text === undefined ? text : Number(text);
  throw new UsageError(`--${flag} must be a number above 0 and at most 1, such as 0.5, not “${text}”.`);
}

async function changesOf(parts: Part[], { flags, options, ofFiles }: Call): Promise<Partial<Preparation>> {
  const { textColumn } = ofFiles.find(({ key }) => key === "textColumn")?.options ?? options;
  const code = chosen("language", flags.language, ["none", ...LANGUAGE_CODES]);
  const lines = chosen("lines", flags.lines, ["apart", "together"]);
  const phrases = chosen("phrases", flags.phrases, ["find", "none"]);
  const listAt = async <Item>(path: string | undefined, read: (bytes: Uint8Array, file: string) => Promise<Item[]>) =>
    path === undefined ? undefined : readList(path, read);
  return {
    textColumn: textColumn && chosen("text-column", textColumn, textColumnsOf(parts)),
    pathColumns: pathColumnsNamed({ nameParts: flags["name-parts"], folderLevels: flags["folder-levels"] }),
    isTextPerLine: lines && lines === "apart",
    keepsSideFiles: flags["side-files"],
    passageWords: wholeNumber("passage-words", flags["passage-words"], 0, 1_000_000),
    language: code === "none" ? "" : code,
    leastLength: wholeNumber("least-length", flags["least-length"], 1, 20),
    leastCount: wholeNumber("least-count", flags["least-count"], 1, 10_000),
    leastWorks: wholeNumber("least-works", flags["least-works"], 1, 10_000),
    mostShare: share("most-share", flags["most-share"]),
    cleaning: switched("clean", flags.clean, CLEANINGS, FOR_ALL_TEXTS.cleaning),
    keeps: switched("keep", flags.keep, KEEPS, FOR_ALL_TEXTS.keeps),
    findsPhrases: phrases && phrases === "find",
    addedPhrases: await listAt(flags["add-phrases"], phrasesIn),
    refusedPhrases: await listAt(flags["not-phrases"], phrasesIn),
    stems: flags.stem,
    replacements: await listAt(flags.replace, replacementsIn),
    removesNames: chosen("remove-names", flags["remove-names"], NAME_RULES),
    keptNames: await listAt(flags["keep-names"], stoplistIn),
  };
}

/** What the flags leave open is chosen to suit the texts, and the user is told. */
export async function materialOfTexts(parts: Part[], call: Call, stoplist: string[]): Promise<MaterialOfTexts> {
  const material = await new Texts(parts).material({ changes: await changesOf(parts, call), stoplist });
  const { prepared, report, warnings } = material;
  const recipe = preparationSentence(prepared!, { runtime: `Node.js ${process.versions.node}`, cite: () => "" });
  say(`Read ${counted(prepared!.texts, "text")}. ${recipe}`);
  for (const sentence of [...report, ...warnings]) say(sentence);
  return material;
}
