import type { Coding } from "../model/decisions.ts";
import { InputError } from "../model/errors.ts";
import { noteFiles } from "../model/fileNotes.ts";
import type { Model, Part, SavedRun, SkippedFile } from "../model/contents.ts";
import type { ReadFiles } from "../read/platform.ts";
import { codingsIn, labelsFor } from "./labels.ts";
import { groupIntoRuns } from "./runs.ts";
import { numbered, withCompanions } from "./withCompanions.ts";

const NOT_A_MODEL =
  "This is not a state, diagnostics or a table of topics. If it holds texts, metadata or labels, give it together with its model, or use “Add files”.";

/** A table that could be a model's, once the user says which of its columns are topics. */
export function unclearColumns({ file, unclearColumns: remedy }: Part): SkippedFile {
  const names =
    remedy?.kind === "columns"
      ? remedy.suggested.slice(0, 12).map((column) => `${column + 1} (${remedy.header[column]})`)
      : [];
  return { file, remedy, reason: `It is unclear which columns are topics. These could be: ${names.join(", ")}.` };
}

function notAModelBut(format: string): string {
  const advice =
    format === "HTML" ? " If this web page was saved in a file's place, download the raw file instead." : "";
  return `This is a document (${format}), not a model's output such as MALLET's state or diagnostics.${advice} If it is a text, give it together with its model, or train on it.`;
}

export const notAModel = ({ file, whyNoTable, lines, extraction }: Part): SkippedFile => ({
  file,
  reason: whyNoTable ?? (lines && extraction ? notAModelBut(extraction.format) : NOT_A_MODEL),
});

const refusal = ({ reason, ...place }: SkippedFile): InputError => new InputError(reason, place);

export interface JoinedRun {
  model: Model;
  parts: Part[];
  /** What a link or a project among the files says of the run. */
  saved?: SavedRun;
  codings: Coding[];
  /** Those that came from files of labels, by the file's name. */
  labels: Map<string, Coding>;
}

/** The model in some files, which must all come from one run. */
export function joinOneRun(read: ReadFiles, joinBy?: string[]): JoinedRun {
  const { skipped } = read;
  const parts = numbered(read.parts);
  const runs = groupIntoRuns(parts);
  const corpus = parts.filter(({ topicIds }) => !topicIds);
  if (runs.length > 1) {
    const list = runs.map((run, index) => `  ${index + 1}. ${run.parts.map(({ file }) => file).join(", ")}`).join("\n");
    throw new InputError(
      `These files come from ${runs.length} different runs. ${runs[1].difference} Open the files of one:\n${list}`,
    );
  }
  const model = runs.length > 0 ? withCompanions(runs[0], { parts, skipped, joinBy }) : undefined;
  const unclear = corpus.find((part) => part.unclearColumns);
  if (unclear && !model?.documents) throw refusal(unclearColumns(unclear));
  if (!model) {
    const meant = skipped.find(({ cause }) => cause !== "system");
    throw refusal(meant ?? notAModel(parts[0] ?? skipped[0] ?? {}));
  }
  const saved = runs[0].parts.flatMap((part) => part.saved ?? []);
  const labelFiles = corpus.filter(({ kind }) => kind === "labels");
  for (const part of labelFiles) noteFiles(model, [part], part.kind, ["decisions"]);
  const labels = new Map(labelFiles.map((part) => [part.file, labelsFor(model, part)]));
  const own = [...codingsIn(runs[0].parts, model.topicIds[0]), ...saved.flatMap(({ codings }) => codings)];
  return { model, parts, saved: saved[0], codings: [...own, ...labels.values()], labels };
}
