// Gives a run the texts and metadata of its corpus, as they were read on arrival. Nothing is guessed here.
import { greatest, group, range } from "d3";
import { NO_CORPUS, type ContentId, type CorpusContents, type TextForm, type TextSource } from "../model/corpus.ts";
import { NO_READINGS, noteFiles } from "../model/fileNotes.ts";
import { memo } from "../model/memo.ts";
import type { Model, Part } from "../model/contents.ts";
import { AMBIGUOUS, areRowNumbers, NameIndex, readableName } from "../text/names.ts";
import { counted } from "../text/counts.ts";
import { baseName } from "../text/paths.ts";
import { alignTexts, type Alignment } from "./align.ts";
import { fitOfText } from "./textFit.ts";
import { textTableIn, type TextTable } from "./textTables.ts";

/** The files that are at hand. */
export type Pool = Map<ContentId, Part>;

export const poolOf = (parts: Part[]): Pool => new Map(parts.map((part) => [part.id!, part]));

export const partsIn = (pool: Pool, ids: ContentId[]): Part[] => ids.flatMap((id) => pool.get(id) ?? []);

export const wholeTextOf = ({ lines }: Part): string => lines!.join("\n");

/** A corpus is applied several times while it is read, and memos elsewhere depend on getting the same arrays each time. */
function remembering<Result>(compute: (run: Model, part: Part, form: TextForm) => Result): typeof compute {
  const known = memo<Model, [], Map<string, Result>>(() => new Map());
  return (run, part, form) => {
    const key = `${part.id} ${form}`;
    if (!known(run).has(key)) known(run).set(key, compute(run, part, form));
    return known(run).get(key)!;
  };
}

export const alignmentOf = remembering((run, part, form): Alignment => {
  const table = textTableIn(part, form);
  return table && alignTexts(run, table);
});

/** A file's texts in the order of the run's documents, or why they cannot be had. */
const alignedTable = remembering((run, part, form): (TextTable & { notice?: string }) | string => {
  const table = textTableIn(part, form);
  if (table && !run.documents) return table;
  const alignment = alignmentOf(run, part, form);
  if (!table || !alignment) return "Its texts do not fit this run.";
  if ("fault" in alignment) return alignment.fault;
  const { rows, notice } = alignment;
  const pick = (cells: string[]): string[] => rows.map((row) => cells[row] ?? "");
  return {
    ...table,
    texts: rows.map((row) => table.texts[row]),
    names: table.names && pick(table.names),
    columns: table.columns.map(({ name, cells }) => ({ name, cells: pick(cells) })),
    notice,
  };
});

function takeTable(run: Model, model: Model, part: Part, { choice }: TextSource): void {
  const table = alignedTable(run, part, choice);
  if (typeof table === "string") {
    model.skipped.push({ file: part.file, id: part.id, reason: table });
    return;
  }
  model.texts = table.texts;
  if (!run.documents) return noteFiles(model, [part], "texts", ["NPMI and word pairs"]);
  const added = ["texts"];
  if (table.names && (!run.names || areRowNumbers(run.names))) {
    model.names = table.names;
    added.push("document names");
  }
  if (table.columns.length > 0) {
    model.metadata.push({ file: part.file, numbers: run.documents.numbers, columns: table.columns });
    added.push("metadata");
  }
  // An import file's lines are no table's rows, whatever a reader of tables made of them.
  if (table.isColumn) noteFiles(model, [part], "table of texts", added);
  else noteFiles(model, [{ ...part, ...NO_READINGS }], "import file", added);
  if (table.notice) model.notices.push(`${part.file}: ${table.notice}`);
}

const documentsByName = memo((names: string[]) => {
  const byName = group(range(names.length), (document) => names[document]);
  const stemOf = (name: string): string =>
    baseName(readableName(name))
      .toLowerCase()
      .replace(/\.\w+$/, "");
  const byStem = group(range(names.length), (document) => stemOf(names[document]));
  return {
    index: new NameIndex([...byName.keys()]),
    named: [...byName.values()],
    alike: (file: string) => byStem.get(stemOf(file)) ?? [],
  };
});

/** For each document, the last file that has its name. Of several documents that a file's name fits, its words tell which. */
export function filesByDocument(model: Model, files: Part[]): (Part | undefined)[] {
  const { names, tokens } = model;
  if (files.length === 0 || !names) return [];
  const { index, named, alike } = documentsByName(names);
  const matches = names.map((): Part | undefined => undefined);
  index.findAll(files.map(({ file }) => file)).forEach((found, at) => {
    const part = files[at];
    const fit = (document: number): number => fitOfText(model, document, wholeTextOf(part));
    const fittest = (): number[] => [greatest(tokens ? alike(part.file) : [], fit) ?? []].flat();
    for (const document of found === undefined ? [] : found === AMBIGUOUS ? fittest() : named[found])
      matches[document] = part;
  });
  return matches;
}

function takeFiles(model: Model, files: Part[]): void {
  if (!model.documents) {
    model.texts = files.map(wholeTextOf);
    return noteFiles(model, files, "texts", ["NPMI and word pairs"]);
  }
  const before = model.texts;
  const matches = filesByDocument(model, files);
  if (matches.some(Boolean)) model.texts = matches.map((part, at) => (part ? wholeTextOf(part) : before?.[at]));
  noteFiles(model, files, counted(files.length, "text file"), ["texts"]);
}

/** `run` is a model of the run's own files alone. It stays as it is. */
export function withCorpus(run: Model, corpus: CorpusContents = NO_CORPUS, pool: Pool = new Map()): Model {
  const copies = { metadata: [...run.metadata], files: [...run.files], skipped: [...run.skipped] };
  const model = { ...run, ...copies, notices: [...run.notices], corpus };
  const held = (file: ContentId): Part[] => partsIn(pool, [file]);
  if (corpus.texts) for (const part of held(corpus.texts.file)) takeTable(run, model, part, corpus.texts);
  const textFiles = partsIn(pool, corpus.textFiles);
  if (textFiles.length > 0) takeFiles(model, textFiles);
  // The latest table comes first, and so keeps its columns' plain names.
  for (const join of corpus.metadata.toReversed()) {
    for (const part of held(join.file).filter((each) => each.metadata)) {
      model.metadata.push({ ...part.metadata!, file: part.file, join });
      noteFiles(model, [part], "metadata", join.footing === "open" ? [] : ["metadata"]);
    }
  }
  for (const { file, reason } of corpus.waiting)
    for (const part of held(file)) model.skipped.push({ file: part.file, id: file, reason });
  return model;
}
