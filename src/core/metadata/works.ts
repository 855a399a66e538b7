// Long texts are cut into passages before training. A work is the text that some passages came from.

import { median, min, rollup } from "d3";
import { quote } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import type { Reading } from "../model/readings.ts";
import type { WorkRule } from "../model/settings.ts";
import type { MetadataTable, Model } from "../model/contents.ts";
import { isMissing } from "../text/cells.ts";
import { readableName, sharedFolders } from "../text/names.ts";
import { counted } from "../text/counts.ts";
import { baseName, folderOf } from "../text/paths.ts";

export interface Works {
  rule: WorkRule;
  names: string[];
  /** For each document. */
  workOf: Uint32Array;
}

/** The documents of each work, in the model's order. */
export const passagesOf = memo(({ names, workOf }: Works): number[][] => {
  const passages = names.map((): number[] => []);
  workOf.forEach((work, document) => passages[work].push(document));
  return passages;
});

/** Such as `_052`, `-part3` or ` ch 12`, before any extension. */
const PASSAGE_NUMBER =
  /(?:[\s_.#-]+(?:p|pg|page|part|passage|ch|chap|chapter|chunk|seg|segment|section)[\s_.-]?|[\s_.#-]*)(\d{1,9})$/i;
const SAMPLED_NAMES = 2_000;

const pathOf = (name: string): string => readableName(name).replace(/\.[a-z]\w{0,4}$/i, "");

function splitName(name: string): { work: string; number?: number } {
  const path = pathOf(name);
  const found = PASSAGE_NUMBER.exec(baseName(path).slice(-40));
  const work = found && path.slice(0, -found[0].length).replace(/[/\\]$/, "");
  return work ? { work, number: Number(found[1]) } : { work: path };
}

/** A document with a blank key is a work by itself. */
function grouped(rule: WorkRule, keys: string[], nameOf: (document: number) => string): Works {
  const indexOf = new Map<string, number>();
  const names: string[] = [];
  const workOf = Uint32Array.from(keys, (key, document) => {
    if (key === "") return names.push(nameOf(document)) - 1;
    if (!indexOf.has(key)) indexOf.set(key, names.push(key) - 1);
    return indexOf.get(key)!;
  });
  return { rule, names, workOf };
}

/** The works' names lose the folders that all of them share. */
const worksByPath = (rule: WorkRule, keyOf: (name: string) => string) =>
  memo((names: string[]): Works => {
    const works = grouped(rule, names.map(keyOf), (document) => readableName(names[document]));
    const { length } = sharedFolders(works.names);
    return { ...works, names: works.names.map((path) => path.slice(length)) };
  });

const BY_PATH = {
  names: worksByPath("names", (name) => splitName(name).work),
  folders: worksByPath("folders", (name) => folderOf(readableName(name))),
};

/** Nothing, if the rule does not gather the documents into two or more works. */
export function worksBy(
  { names, documents }: Model,
  columns: MetadataTable["columns"],
  rule: WorkRule,
): Works | undefined {
  const keys = columns
    .find(({ name }) => rule === `column:${name}`)
    ?.cells.map((cell) => (isMissing(cell) ? "" : cell));
  const nameOf = (document: number): string =>
    readableName(names?.[document] || `Document ${documents!.numbers[document]}`);
  const isByPath = rule === "names" || rule === "folders";
  const works = keys ? grouped(rule, keys, nameOf) : isByPath ? names && BY_PATH[rule](names) : undefined;
  return works && works.names.length > 1 && works.names.length < works.workOf.length ? works : undefined;
}

/** Passages are counted from the start of each work, as years and catalogue numbers are not. */
function arePassages(names: string[]): boolean {
  const split = names.map(splitName);
  const numbered = split.filter(({ number }) => number !== undefined);
  const firsts = rollup(
    numbered,
    (passages) => min(passages, ({ number }) => number)!,
    ({ work }) => work,
  );
  return numbered.length >= split.length / 2 && numbered.length >= 2 * firsts.size && median(firsts.values())! <= 1;
}

function worksOfNames(model: Model): Works | undefined {
  const { names } = model;
  const step = Math.ceil((names?.length ?? 0) / SAMPLED_NAMES);
  const mayBe = names?.some(
    (name, index) =>
      index % step === 0 && splitName(name).number !== undefined && splitName(name).work !== splitName(names[0]).work,
  );
  const works = mayBe && arePassages(names!) ? worksBy(model, [], "names") : undefined;
  // In Emma/chapter-1.txt it is the folder that names the work.
  const folders = works && worksBy(model, [], "folders");
  return folders && folders.names.length === works.names.length ? folders : works;
}

const MOST_WORKS = 0.9;

const isBareNumber = (name: string): boolean => /^\d+$/.test(baseName(pathOf(name)));

const reading = (choice: WorkRule, footing: "proved" | "likely", evidence: string): Reading<WorkRule> => ({
  choice,
  footing,
  evidence,
  alternatives: (["none", "names", "folders"] as const).filter((other) => other !== choice),
});

/** `joined` are the works that a table has a row for. */
export function readWorks(model: Model, columns: MetadataTable["columns"], joined?: Works): Reading<WorkRule> {
  const column = columns.find(({ name }) => /^work$/i.test(name));
  if (column && worksBy(model, columns, `column:${column.name}`))
    return reading(`column:${column.name}`, "proved", `The column ${quote(column.name)} names them.`);
  const prepared = model.training?.prepared;
  const isUncut = prepared && prepared.passages === prepared.texts;
  const named = isUncut ? undefined : worksOfNames(model);
  // In sport/001.txt the folder may as well be a subject or a source.
  const isByFolderAlone = named && model.names!.every(isBareNumber);
  if (named && !isByFolderAlone) {
    const evidence = `The documents’ names count passages within ${counted(named.names.length, "work")}, such as ${quote(named.names[0])}.`;
    return reading(named.rule, prepared ? "proved" : "likely", evidence);
  }
  // A title that two documents happen to share does not make the others passages.
  if (joined && !isUncut && joined.names.length < MOST_WORKS * joined.workOf.length)
    return reading(joined.rule, "likely", `The rows of a table name ${counted(joined.names.length, "work")}.`);
  if (isByFolderAlone)
    return reading("none", "likely", "They are numbered within folders, which may be subjects as well as works.");
  return reading("none", "proved", isUncut ? "The texts were not cut." : "No name or column marks them as passages.");
}

/** The folder of each document, if their names have two or more. */
export function foldersOf(model: Model): string[] | undefined {
  const { names = [] } = model;
  const step = Math.ceil(names.length / SAMPLED_NAMES);
  const differ = names.some((name, index) => index % step === 0 && folderOf(name) !== folderOf(names[0]));
  const folders = differ ? worksBy(model, [], "folders") : undefined;
  return (
    folders &&
    Array.from(folders.workOf, (folder, document) => (folderOf(names[document]) ? folders.names[folder] : ""))
  );
}
