import { greatest } from "d3";
import { InputError } from "../model/errors.ts";
import type { SparseRows } from "../model/sparse.ts";
import type { Model, Part, SkippedFile } from "../model/types.ts";
import type { ReadFiles } from "../read/files.ts";
import { counted, listed } from "../write/numbers.ts";
import { NO_WORK, overlay } from "../work/work.ts";
import { labelsFor } from "./labels.ts";
import { indexByNumber } from "./match.ts";
import { NameIndex } from "./names.ts";
import { filesOfRun, groupIntoRuns, type Run } from "./runs.ts";
import { isImportFile, splitImportLine } from "./texts.ts";

const NOT_A_MODEL =
  "This is not a state, diagnostics or a table of topics. If it holds texts, metadata or labels, give it together with its model, or use “Add files”.";
const NOT_USED = "It is not a model's output, and matches no document by name or line by line.";

/** A file that shows only some of the topics leaves the last rows empty. */
function withRows(rows: SparseRows, count: number): SparseRows {
  const offsets = new Uint32Array(count + 1).fill(rows.columns.length);
  offsets.set(rows.offsets);
  return { ...rows, offsets };
}

/** Takes from a file whatever no better one has supplied, and says what that was. */
function takeContents(model: Model, part: Part): string[] {
  const added: string[] = [];
  const topicCount = model.topicIds.length;
  const hadWords = model.words ?? model.reported ?? model.keys;
  if (part.tokens && !model.tokens) added.push("every measure and token");
  else {
    if (part.reported && !model.reported && !model.tokens)
      added.push(part.snapshot ? "saved measures" : "MALLET's twelve measures");
    if (part.documents && !model.documents)
      added.push(part.documents.complete ? "r, w, p and their ratios" : "r and p");
    if (part.words && !model.words) added.push(`word ${part.words.kind}`);
    if (part.keys && !hadWords) added.push("top words");
  }
  model.tokens ??= part.tokens;
  model.documents ??= part.documents;
  model.words ??= part.words && { ...part.words, rows: withRows(part.words.rows, topicCount) };
  model.keys ??= part.keys && model.topicIds.map((_, topic) => part.keys![topic] ?? []);
  model.reported ??= part.reported;
  model.snapshot ??= part.snapshot;
  model.alpha ??= part.alpha;
  model.beta ??= part.beta;
  if (part.work && !model.work) added.push("decisions");
  model.work ??= part.work;
  model.settings ??= part.settings;

  if (part.names && part.documents && !model.names) {
    const { names, documents } = part;
    const rowFor = (number: number): number => indexByNumber(documents).get(number) ?? -1;
    model.names =
      documents === model.documents
        ? names
        : Array.from(model.documents!.numbers, (number) => names[rowFor(number)] ?? "");
    added.push("document names");
  }
  if (part.metadata) {
    model.metadata.push({ ...part.metadata, file: part.file });
    added.push("metadata");
  }
  return added;
}

function takeImportFile(model: Model, { file, lines }: Part): string[] {
  const { numbers } = model.documents!;
  const rows = Array.from(numbers, (number) => splitImportLine(lines![number]));
  const added = ["texts"];
  model.texts = rows.map(([, , text]) => text);
  if (!model.names) added.push("document names");
  model.names ??= rows.map(([name]) => name);
  const labels = rows.map(([, label]) => label);
  if (new Set(labels).size === 1) return added;
  model.metadata.push({ file, numbers, columns: [{ name: "label", cells: labels }] });
  return [...added, "labels"];
}

/** A file whose name is a document's is that document's text. */
function takeNamedTexts(model: Model, parts: Part[]): Part[] {
  if (!model.names || parts.length === 0) return [];
  const index = new NameIndex(parts.map(({ file, lines }) => (lines ? file : "")));
  const matches = model.names.map((name) => parts[index.find(name) ?? -1] as Part | undefined);
  const used = [...new Set(matches)].filter((part) => part !== undefined);
  if (used.length > 0)
    model.texts = matches.map((part, document) => part?.lines?.join("\n") ?? model.texts?.[document]);
  return used;
}

function unclearColumns({ file, unclearColumns: remedy }: Part): InputError {
  const names =
    remedy?.kind === "columns"
      ? remedy.suggested.slice(0, 12).map((column) => `${column + 1} (${remedy.header[column]})`)
      : [];
  const advice = "Choose them (on the command line, --topic-columns 2-9 or a list of headers).";
  return new InputError(`It is unclear which columns are topics. These could be: ${names.join(", ")}. ${advice}`, {
    file,
    remedy,
  });
}

/** One model from the files of one run. */
export function joinRun({ parts, notices }: Run, skipped: SkippedFile[]): Model {
  const topicIds = greatest(parts, (part) => part.topicIds?.length ?? 0)!.topicIds!;
  const model: Model = { topicIds, metadata: [], files: [], skipped: [...skipped], notices: [...notices] };
  const note = (files: Part[], takenFor: string, added: string[]): void => {
    model.files.push({ files: files.map(({ file }) => file), takenFor, added: listed(added) || "nothing new" });
    for (const { file, notices: own = [] } of files) model.notices.push(...own.map((notice) => `${file}: ${notice}`));
  };

  for (const part of parts.filter((each) => each.topicIds)) note([part], part.kind, takeContents(model, part));
  for (const part of parts.filter(({ kind }) => kind === "labels")) {
    model.work = overlay(model.work ?? NO_WORK, labelsFor(model, part));
    note([part], part.kind, ["decisions"]);
  }
  const companions = parts.filter((part) => !part.topicIds && part.kind !== "labels");
  const importFile = companions.find(({ lines }) => lines && isImportFile(model, lines));
  if (importFile) note([importFile], "import file", takeImportFile(model, importFile));
  const texts = takeNamedTexts(
    model,
    companions.filter((part) => part !== importFile),
  );
  if (texts.length > 0) note(texts, counted(texts.length, "text file"), ["texts"]);

  const used = new Set([importFile, ...texts]);
  for (const part of companions.filter((each) => !used.has(each))) {
    if (part.unclearColumns && !model.documents) throw unclearColumns(part);
    if (part.metadata) note([part], part.kind, takeContents(model, part));
    else model.skipped.push({ file: part.file, reason: part.whyNoTable ?? NOT_USED });
  }
  return model;
}

/** The runs among some files. Throws if there is none. */
export function findRuns({ parts, skipped, refusal }: ReadFiles): Run[] {
  const runs = groupIntoRuns(parts);
  if (runs.length > 0) return runs;
  const unclear = parts.find((part) => part.unclearColumns);
  if (unclear) throw unclearColumns(unclear);
  throw refusal ?? new InputError(parts[0]?.whyNoTable ?? NOT_A_MODEL, { file: (parts[0] ?? skipped[0])?.file });
}

/** The model in some files, which must all come from one run. */
export function joinFiles(files: ReadFiles): Model {
  const runs = findRuns(files);
  if (runs.length === 1) return joinRun(runs[0], files.skipped);
  const list = runs.map((run, index) => `  ${index + 1}. ${filesOfRun(run).join(", ")}`).join("\n");
  throw new InputError(
    `These files come from ${runs.length} different runs. ${runs[1].difference} Open the files of one:\n${list}`,
  );
}
