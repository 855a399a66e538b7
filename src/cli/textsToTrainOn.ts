import { CLEANINGS, KEEPS } from "../core/model/recipe.ts";
import type { Preparation } from "../core/model/training.ts";
import type { Part } from "../core/model/contents.ts";
import { phrasesIn } from "../core/read/phrases.ts";
import { replacementsIn } from "../core/read/replacements.ts";
import { stoplistIn } from "../core/read/stoplist.ts";
import { LANGUAGE_CODES } from "../core/recipe/languages.ts";
import { counted } from "../core/text/counts.ts";
import { textColumnsOf } from "../core/train/texts/collection.ts";
import { FOR_ALL_TEXTS } from "../core/train/texts/defaults.ts";
import { pathColumnsNamed } from "../core/train/texts/sources/pathColumns.ts";
import { Texts, type MaterialOfTexts } from "../core/train/texts/texts.ts";
import { preparationSentence } from "../core/write/methodsRecipe.ts";
import type { Call } from "./call.ts";
import { readList } from "./disk.ts";
import { oneOf, refuse } from "./flag.ts";

/** A list such as `digits,no-underscores` changes the defaults, and `none` drops them. */
function switched<Key extends string>(keys: readonly Key[], defaults: Key[], items: string[] = []): Key[] {
  const isDefault = (key: Key): boolean => defaults.includes(key) && !items.includes("none");
  return keys.filter((key) => items.includes(key) || (isDefault(key) && !items.includes(`no-${key}`)));
}

function textColumnAmong(columns: string[], name: string): string {
  if (columns.length === 0) refuse("--text-column", "must be one of a table's columns of texts", name);
  return oneOf(columns)(name, "--text-column");
}

/** The flags, as the library's options of the same meaning. */
async function changesOf(parts: Part[], call: Call): Promise<Partial<Preparation>> {
  const { flags, options, ofFiles } = call;
  const { textColumn } = ofFiles.find(({ key }) => key === "textColumn")?.options ?? options;
  const { language, lines, phrases } = flags;
  if (language !== undefined) oneOf(["none", ...LANGUAGE_CODES])(language, "--language");
  return {
    textColumn: textColumn && textColumnAmong(textColumnsOf(parts), textColumn),
    pathColumns: pathColumnsNamed({ nameParts: flags["name-parts"], folderLevels: flags["folder-levels"] }),
    isTextPerLine: lines && lines === "apart",
    keepsSideFiles: flags["side-files"],
    passageWords: flags["passage-words"],
    language: language === "none" ? "" : language,
    leastLength: flags["least-length"],
    leastCount: flags["least-count"],
    leastWorks: flags["least-works"],
    mostShare: flags["most-share"],
    cleaning: switched(CLEANINGS, FOR_ALL_TEXTS.cleaning, flags.clean),
    keeps: switched(KEEPS, FOR_ALL_TEXTS.keeps, flags.keep),
    findsPhrases: phrases && phrases === "find",
    addedPhrases: await readList(flags["add-phrases"], phrasesIn, call),
    refusedPhrases: await readList(flags["not-phrases"], phrasesIn, call),
    stems: flags.stem,
    replacements: await readList(flags.replace, replacementsIn, call),
    removesNames: flags["remove-names"],
    keptNames: await readList(flags["keep-names"], stoplistIn, call),
  };
}

/** What the flags leave open is chosen to suit the texts, and the user is told. */
export async function materialOfTexts(parts: Part[], call: Call, stoplist: string[]): Promise<MaterialOfTexts> {
  const material = await new Texts(parts).material({ changes: await changesOf(parts, call), stoplist });
  const { prepared, report, warnings } = material;
  const recipe = preparationSentence(prepared!, { runtime: `Node.js ${process.versions.node}`, cite: () => "" });
  call.say(`Read ${counted(prepared!.texts, "text")}. ${recipe}`);
  [...report, ...warnings].forEach(call.say);
  return material;
}
