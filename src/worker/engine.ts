// All that the page can ask of the model's worker. The page only ever gets small, plain answers.
import { releaseProxy, type ProxyMethods } from "comlink";
import { askInSteps, type Question, type Reply } from "../core/answers/questions.ts";
import { summarise, type Summary } from "../core/answers/summary.ts";
import { scoreRun, RunScorer } from "../core/answers/runScorer.ts";
import { poolOf } from "../core/corpus/apply.ts";
import type { Donor } from "../core/corpus/inherit.ts";
import { inUse } from "../core/corpus/inUse.ts";
import { isOffered, type Candidate } from "../core/corpus/offers.ts";
import { fingerprints } from "../core/join/fingerprint.ts";
import { groupIntoRuns } from "../core/join/runs.ts";
import { analyse } from "../core/measures/analysis.ts";
import { sharesOf } from "../core/measures/seedShares.ts";
import { InputError } from "../core/model/errors.ts";
import type { Settings } from "../core/model/settings.ts";
import type { ScoredRuns } from "../core/model/scoredRuns.ts";
import type { Theme } from "../core/model/themes.ts";
import type { Model, Part } from "../core/model/contents.ts";
import type { ReadFiles } from "../core/read/platform.ts";
import { bundleOf } from "../core/stored/bundle.ts";
import { writeLink, type LinkOptions } from "../core/stored/link.ts";
import type { View } from "../core/stored/record.ts";
import { writeProject } from "../core/stored/writeProject.ts";
import { compareWithRun, describeRun } from "../core/study/examine.ts";
import { fitCompanions, type FittingTerms } from "../core/study/fitting.ts";
import { contentId } from "../core/study/identify.ts";
import type { ExportPlan } from "../core/study/plan.ts";
import type { Source, StudyFile } from "../core/study/study.ts";
import { hash } from "../core/text/hash.ts";
import { documentTopicsCsv } from "../core/write/documentTopics.ts";
import { Holdings, type RunFiles } from "./holdings.ts";
import { readTokens, writeTokens } from "./keptTokens.ts";
import { borrow, type ReadLent } from "./lentFiles.ts";
import { messageFor, type Handle, type Received } from "./protocol.ts";
import { repairMethods } from "./repairMethods.ts";
import { textMethods } from "./textMethods.ts";
import { takingTurns, turnsEnded } from "./turns.ts";

type Opening = { summary: Summary } | { failure: string; isOfSettings: boolean };

export interface HomeFiles extends RunFiles {
  /** Those of its own files that have just come. */
  arriving: StudyFile[];
  donors: Donor[];
}

export interface ViewToSend extends Omit<View, "other"> {
  handle: Handle;
  other?: Handle;
}

/** Takes in what was read, and gives the evidence by which the session files it. */
const fileMethods = (held: Holdings) => ({
  receive({ parts, skipped }: ReadFiles): Received {
    const files = new Map<string, Received["files"][number]>();
    for (const part of parts) {
      const { file: name, options = {}, input = 0, pieces } = part;
      const kind = part.kind as StudyFile["kind"];
      let id = contentId(part);
      // Two documents in different folders may have one name and one text. Two projects may differ only in decisions.
      if (files.has(id) && (kind === "text" || part.saved)) id = hash(id + name + input);
      const copies = files.has(id) ? [...held.parts.get(id)!.copies!, name] : [name];
      held.parts.set(id, { ...part, copies });
      if (files.has(id)) continue;
      files.set(id, { id, name, kind, options, input, pieces, fingerprints: part.topicIds ? fingerprints(part) : [] });
    }
    return { files: [...files.values()], skipped };
  },

  /** Holds a part under the id that a study knows it by. */
  rename(ids: [received: string, stored: string][]): void {
    for (const [received, stored] of ids) held.parts.set(stored, held.parts.get(received)!);
  },

  lacking: (files: StudyFile[]) => held.lacking(files),
  keepOnly: (files: string[], models: string[]) => held.keepOnly(files, models),

  /** Stores the tokens of a state whose file is too large to keep. */
  keepTokens: (file: StudyFile) => writeTokens(file, held.parts.get(file.id)!),

  async restoreTokens(files: StudyFile[]): Promise<void> {
    for (const file of held.lacking(files)) {
      const part = await readTokens(file).catch(() => undefined);
      if (part) held.parts.set(file.id, part);
    }
  },

  findRuns(files: StudyFile[]) {
    const byId = new Map(files.map((file) => [file.id, file]));
    return groupIntoRuns(held.partsOf(files)).map((run) => describeRun(run, ({ id }) => byId.get(id!)!));
  },

  compare(run: StudyFile[], arriving: StudyFile[]) {
    const proven = (files: StudyFile[], isProven = true): Part[] =>
      held.partsOf(files.filter(({ isChecked }) => isChecked === isProven));
    return compareWithRun(proven(run), proven(run, false), proven(arriving));
  },

  fit(arriving: StudyFile[], homes: HomeFiles[], terms: FittingTerms) {
    const known = new Map(homes.flatMap(({ corpusFiles }) => corpusFiles).map((file) => [file.id, file]));
    const pool = poolOf(held.partsOf([...known.values(), ...arriving]));
    const joined = homes.map((home) => ({ ...home, run: held.runOf(home), arriving: held.partsOf(home.arriving) }));
    const companions = arriving.flatMap(({ id }) => pool.get(id) ?? []);
    return fitCompanions(companions, joined, pool, terms);
  },

  /** `files` are those of the candidates. */
  offered(handle: Handle, run: RunFiles, candidates: Candidate[], files: StudyFile[]): Candidate[] {
    const [model, pool] = [held.runOf(run), poolOf(held.partsOf([...run.corpusFiles, ...files]))];
    return candidates.filter((candidate) => isOffered(model, held.analysisOf(handle), candidate, pool));
  },
});

/** Opens a run, and answers for it. */
function runMethods(held: Holdings) {
  const viewOf = ({ handle, other, ...view }: ViewToSend) => ({
    ...view,
    analysis: held.analysisOf(handle),
    other: other && held.analysisOf(other),
  });

  return {
    open(handle: Handle, run: RunFiles & { id: string }, scoredRuns?: ScoredRuns): Opening {
      const { models, shares } = held;
      try {
        if (!models.has(handle.model)) {
          const model = held.withCorpus(run);
          models.set(handle.model, scoredRuns ? { ...model, study: { scoredRuns, run: run.id, shares } } : model);
        }
        return { summary: summarise(held.analysisOf(handle)) };
      } catch (error) {
        return { failure: messageFor(error), isOfSettings: error instanceof InputError && models.has(handle.model) };
      }
    },

    async ask(
      handle: Handle,
      question: Question,
      other?: Handle,
      onProgress?: ((share: number) => void) & Partial<ProxyMethods>,
    ): Promise<Reply<unknown>> {
      try {
        const steps = askInSteps(held.analysisOf(handle), question, { other: other && held.analysisOf(other) });
        return await takingTurns(steps, onProgress);
      } catch (error) {
        return { unavailable: { message: messageFor(error), needs: [] } };
      } finally {
        onProgress?.[releaseProxy]?.();
      }
    },

    /** Lets work that no one is watching wait for the long answers that someone is. */
    whenAnswered: turnsEnded,
    inUse: (handle: Handle) => inUse(held.analysisOf(handle)),
    documentTopics: (handle: Handle, themes: Theme[]) => [...documentTopicsCsv(held.analysisOf(handle), themes)],

    link(plan: ExportPlan, view: ViewToSend, options: Omit<LinkOptions, keyof View>): string {
      const { analysis, ...rest } = viewOf(view);
      return writeLink(analysis, plan, { ...rest, ...options });
    },

    /** `views` has one for each run of the plan, and `lent` the sources that `read` reads. */
    async project(plan: ExportPlan, views: ViewToSend[], lent: (Source & { size: number })[], read: ReadLent) {
      const sources = new Map(lent.map(({ id, name, size }, index) => [id, borrow(read, index, name, size)]));
      return writeProject(plan, views.map(viewOf), await bundleOf(plan, sources));
    },
  };
}

/** Scores a study's runs, and sets them side by side. */
function scoringMethods(held: Holdings) {
  const runScorer = new RunScorer();
  return {
    score: (handle: Handle) => scoreRun(held.analysisOf(handle)),
    hold: (key: string, slim: Model) => runScorer.hold(key, slim),
    pair: (a: string, b: string) => runScorer.pair(a, b),
    flow: (smaller: string, larger: string) => runScorer.flow(smaller, larger),
    hasShares: (key: string) => held.shares.has(key),

    /** A run whose files are gone is held without shares, and counts as not checked. */
    holdShares(key: string, run: RunFiles, settings: Settings): void {
      const isWhole = held.lacking(run.files).length === 0;
      held.shares.set(key, isWhole ? sharesOf(analyse(held.runOf(run), settings)) : { topicIds: [] });
    },
  };
}

export function newEngine() {
  const held = new Holdings();
  return {
    ...fileMethods(held),
    ...runMethods(held),
    ...scoringMethods(held),
    ...textMethods(held),
    ...repairMethods(held),
  };
}

export type Engine = ReturnType<typeof newEngine>;
