// What the model's worker holds: the files that have been read, and what was made of them.
import { poolOf } from "../core/corpus/apply.ts";
import { withStoredCorpus } from "../core/corpus/revise.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import type { CorpusContents } from "../core/model/corpus.ts";
import { InputError } from "../core/model/errors.ts";
import type { Model, Part, SeedShares } from "../core/model/contents.ts";
import { joinStoredRun } from "../core/study/examine.ts";
import type { Run, StudyFile } from "../core/study/study.ts";
import type { Texts } from "../core/train/texts/texts.ts";
import type { Handle } from "./protocol.ts";

/** A run's own files, and its corpus with the files of that. */
export interface RunFiles extends Pick<Run, "files" | "firstTopic"> {
  corpus?: CorpusContents;
  corpusFiles: StudyFile[];
}

/** All that a run's model is made from. */
function keyOf({ files, firstTopic, corpus, corpusFiles }: RunFiles): string {
  const named = [...files, ...corpusFiles].map(({ id, name, added, isChecked }) => [id, name, added, isChecked]);
  return JSON.stringify([named, firstTopic, corpus]);
}

export class Holdings {
  readonly parts = new Map<string, Part>();
  readonly models = new Map<string, Model>();
  /** Of the other seeds of the models, by their keys among the scored runs. */
  readonly shares = new Map<string, SeedShares>();
  /** Those that the training form last asked about. */
  texts?: { ids: string[]; texts: Texts };
  /** A repaired run is measured for its outcome before it is opened. Its model is kept, so that this is done only once. */
  repaired?: { run: RunFiles; model: Model };

  partsOf(files: StudyFile[]): Part[] {
    return files.flatMap(({ id, name, added }) =>
      this.parts.has(id) ? [{ ...this.parts.get(id)!, id, file: name, added }] : [],
    );
  }

  lacking(files: StudyFile[]): StudyFile[] {
    return files.filter(({ id }) => !this.parts.has(id));
  }

  runOf({ files, firstTopic }: RunFiles): Model {
    const parts = this.partsOf(files);
    const proven = parts.find(({ id }) => files.some((file) => file.id === id && file.isChecked));
    return joinStoredRun(parts, proven, firstTopic);
  }

  withCorpus(run: RunFiles): Model {
    if (this.repaired && keyOf(this.repaired.run) === keyOf(run)) return this.repaired.model;
    return withStoredCorpus(this.runOf(run), run.corpus, poolOf(this.partsOf(run.corpusFiles)));
  }

  analysisOf({ model, settings }: Handle): Analysis {
    const joined = this.models.get(model);
    if (!joined) throw new InputError("The model has been closed.");
    return analyse(joined, settings);
  }

  /** Lets go of everything else. */
  keepOnly(files: string[], models: string[]): void {
    const kept = new Set([...files, ...models]);
    for (const held of [this.parts, this.models]) for (const id of held.keys()) if (!kept.has(id)) held.delete(id);
    const scored = [...this.models.values()].flatMap(({ study }) => study?.scoredRuns.members ?? []);
    for (const key of this.shares.keys()) if (!scored.some((run) => run.key === key)) this.shares.delete(key);
    if (this.texts?.ids.some((id) => !kept.has(id))) this.texts = undefined;
    if (this.repaired?.run.files.some(({ id }) => !kept.has(id))) this.repaired = undefined;
  }
}
