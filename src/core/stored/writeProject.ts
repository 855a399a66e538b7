import { strToU8, zipSync, type Zippable } from "fflate";
import type { Analysis } from "../measures/analysis.ts";
import { NO_CORPUS } from "../model/corpus.ts";
import { withFiles } from "../model/corpusVersions.ts";
import { checkLimit } from "../model/limits.ts";
import { rowCount, rowOf } from "../model/sparse.ts";
import type { TopicWords } from "../model/contents.ts";
import { startsWith } from "../read/input.ts";
import type { ExportPlan, PlannedRun } from "../study/plan.ts";
import type { Bundle, BundledFile } from "./bundle.ts";
import { Concealer } from "./conceal.ts";
import { MANIFEST } from "./marks.ts";
import { forEveryTopic, forTheGame, namedResults, record, type View } from "./record.ts";
import { topWordsSetting } from "./upgrade.ts";
import type { Project } from "../schemas/v3/project.ts";

export interface RunToSave extends View {
  analysis: Analysis;
}

type StoredRun = Project["runs"][number];

/** Beyond this the word weights would make the file too large to mail, and the results stand without them. */
const MOST_WEIGHTS = 5_000_000;

const storedWords = ({ kind, vocabulary, rows }: TopicWords): StoredRun["words"] => ({
  kind,
  vocabulary,
  topics: Array.from({ length: rowCount(rows) }, (_, topic) => {
    const { columns, values } = rowOf(rows, topic);
    return { steps: Array.from(columns, (word, i) => word - (columns[i - 1] ?? 0)), weights: [...values] };
  }),
});

function essentials(run: PlannedRun, analysis: Analysis): StoredRun {
  const { id, name, codings } = run;
  const results = namedResults(analysis, run);
  return { id, name, results, answers: {}, codings, settings: topWordsSetting(results.facts), files: [] };
}

function storedRun(plan: ExportPlan, run: PlannedRun, { analysis, ...view }: RunToSave, hasFiles: boolean): StoredRun {
  const { model, settings, recording } = analysis;
  const holdsState = model.tokens !== undefined && hasFiles;
  const questions = [
    ...forEveryTopic(analysis, "topicWords"),
    ...(holdsState ? [] : forEveryTopic(analysis, "wordPairs")),
    ...(["workings", "likelihood", "sizes"] as const).map((question) => ({ name: question, choice: {} })),
    ...forTheGame(analysis),
    ...view.questions,
  ];
  // Estimated results would not agree with the weights that they were drawn from.
  const hasWords =
    model === analysis.given && model.words && model.words.rows.values.length <= MOST_WEIGHTS && !holdsState;
  const stored = essentials(run, analysis);
  const isBlind = plan.isBlind || (plan.isBackup && settings.isBlind) || undefined;
  // The keys of joins are in the corpus.
  const chosen = { ...settings, ...stored.settings, joinBy: undefined, isBlind };
  const concealment = plan.holds.documents ? undefined : view.concealment;
  return {
    ...stored,
    answers: record(analysis, plan, { ...view, questions }, model.tokens ? {} : recording?.answers),
    ...run.values,
    settings: concealment ? new Concealer(concealment).columnsIn(chosen) : chosen,
    words: hasWords ? storedWords(model.words!) : undefined,
  };
}

function zipped(project: Project, entries: Zippable = {}): Uint8Array<ArrayBuffer> {
  const manifest = strToU8(JSON.stringify(project));
  checkLimit("project", manifest.length);
  return zipSync({ [MANIFEST]: manifest, ...entries });
}

/** `views` has one for each run of the plan. In a published folder the bundle's files lie beside the project. */
export async function writeProject(
  plan: ExportPlan,
  views: RunToSave[],
  bundle: Bundle,
  place: "within" | "beside" = "within",
): Promise<Uint8Array<ArrayBuffer>> {
  const entries: Zippable = {};
  let [count, size] = [0, 0];
  async function listing(files: BundledFile[]): Promise<Project["files"]> {
    const listed: Project["files"] = [];
    for (const file of place === "within" ? files : []) {
      checkLimit("bundle", (size += file.size));
      const bytes = await file.read(0, file.size);
      const entry = `files/${count++}`;
      entries[entry] = [bytes, { level: startsWith(bytes, 0x1f, 0x8b) ? 0 : 4 }];
      listed.push({ entry, name: file.name, options: file.options });
    }
    return listed;
  }
  const project: Project = {
    version: 3,
    study: { ...plan.study, ...plan.studyValues },
    isBackup: plan.isBackup || undefined,
    files: await listing(bundle.shared),
    runs: [],
  };
  for (const [index, run] of plan.runs.entries()) {
    project.runs.push({
      ...storedRun(plan, run, views[index], bundle.own[index].length > 0),
      corpus: plan.holds.documents ? withFiles(run.corpus ?? NO_CORPUS, (id) => bundle.names.get(id)) : undefined,
      files: await listing(bundle.own[index]),
    });
  }
  return zipped(project, entries);
}

/** A project with only the decisions, and the results by which their runs are known. */
export const writeDecisions = ({ study, runs }: ExportPlan, views: RunToSave[]): Uint8Array<ArrayBuffer> =>
  zipped({ version: 3, study, files: [], runs: runs.map((run, index) => essentials(run, views[index].analysis)) });
