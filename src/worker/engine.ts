// Holds the files that have been read and the models made of them. The page only ever gets small, plain answers.
import { askInSteps, type Question, type Reply } from "../core/answers/questions.ts";
import { summarise, type Summary } from "../core/answers/summary.ts";
import { scoreRun, Surveyor, type ScoredRun } from "../core/answers/surveyor.ts";
import { poolOf } from "../core/corpus/apply.ts";
import type { Donor } from "../core/corpus/inherit.ts";
import { inUse, type InUse } from "../core/corpus/inUse.ts";
import { isOffered, type Candidate } from "../core/corpus/offers.ts";
import { withStoredCorpus } from "../core/corpus/revise.ts";
import { fingerprints } from "../core/join/fingerprint.ts";
import type { Agreement } from "../core/join/match.ts";
import { groupIntoRuns } from "../core/join/runs.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { sharesOf } from "../core/measures/seedShares.ts";
import type { CorpusContents } from "../core/model/corpus.ts";
import { InputError } from "../core/model/errors.ts";
import type { Repair } from "../core/model/repairs.ts";
import type { Settings } from "../core/model/settings.ts";
import type { FlowLink, Pairing, Survey } from "../core/model/survey.ts";
import type { Theme } from "../core/model/themes.ts";
import { TEXTS_FILE } from "../core/model/training.ts";
import type { Model, Part, SeedShares } from "../core/model/types.ts";
import type { ReadFiles } from "../core/read/platform.ts";
import { halvesOf, type Split } from "../core/repair/halves.ts";
import { outcomeOf, type Outcome } from "../core/repair/outcome.ts";
import { parentOf, type Parent } from "../core/repair/parent.ts";
import { repairsFor, type Suggestion } from "../core/repair/suggest.ts";
import { bundleOf } from "../core/stored/bundle.ts";
import { writeLink, type LinkOptions } from "../core/stored/link.ts";
import type { View } from "../core/stored/record.ts";
import { writeProject } from "../core/stored/writeProject.ts";
import type { Fitting } from "../core/study/arrival.ts";
import { compareWithRun, describeRun, joinStoredRun } from "../core/study/examine.ts";
import { fitCompanions, type FittingTerms } from "../core/study/fitting.ts";
import { contentId } from "../core/study/identify.ts";
import type { ExportPlan } from "../core/study/plan.ts";
import type { Run, Source, StudyFile } from "../core/study/types.ts";
import { hash } from "../core/text/hash.ts";
import { corpusOfState, materialOfState, sizeOfState, type Material } from "../core/train/corpus.ts";
import type { CorpusSize } from "../core/train/cost.ts";
import { textsOfRun } from "../core/train/texts/fromRun.ts";
import { readTokens, writeTokens } from "./keptTokens.ts";
import { borrow, type ReadLent } from "./lentFiles.ts";
import { messageFor, type Handle, type Received } from "./protocol.ts";
import type { TextsChoice } from "../core/train/texts/prepared.ts";
import type { Preview } from "../core/train/texts/preview.ts";
import type { MaterialOfTexts, PreviewChoice, Texts } from "../core/train/texts/texts.ts";
import { documentTopicsCsv } from "../core/write/documentTopics.ts";
import { tokensText, type TOKENS_FILE } from "../core/write/malletCommands.ts";
import { furtherRepairs } from "./remedies.ts";
import { takingTurns, turnsEnded } from "./turns.ts";

export type Opening = { summary: Summary } | { failure: string; isOfSettings: boolean };

/** A run's own files, and its corpus with the files of that. */
export interface RunFiles extends Pick<Run, "files" | "firstTopic"> {
  corpus?: CorpusContents;
  corpusFiles: StudyFile[];
}

export interface HomeFiles extends RunFiles {
  /** Those of its own files that have just come. */
  arriving: StudyFile[];
  donors: Donor[];
}

export interface ViewToSend extends Omit<View, "other"> {
  handle: Handle;
  other?: Handle;
}

export class Engine {
  private readonly parts = new Map<string, Part>();
  private readonly models = new Map<string, Model>();
  /** Of the other seeds of the models, by their keys in the survey. */
  private readonly shares = new Map<string, SeedShares>();
  private readonly surveyor = new Surveyor();
  private texts?: { key: string; texts: Texts };

  private partsOf(files: StudyFile[]): Part[] {
    return files.flatMap(({ id, name, added }) =>
      this.parts.has(id) ? [{ ...this.parts.get(id)!, id, file: name, added }] : [],
    );
  }

  private runOf({ files, firstTopic }: RunFiles): Model {
    const parts = this.partsOf(files);
    const proven = parts.find(({ id }) => files.some((file) => file.id === id && file.isChecked));
    return joinStoredRun(parts, proven, firstTopic);
  }

  private withCorpus(run: RunFiles): Model {
    return withStoredCorpus(this.runOf(run), run.corpus, poolOf(this.partsOf(run.corpusFiles)));
  }

  private viewOf({ handle, other, ...view }: ViewToSend): View & { analysis: Analysis } {
    return { ...view, analysis: this.analysisOf(handle), other: other && this.analysisOf(other) };
  }

  private analysisOf({ model, settings }: Handle): Analysis {
    const joined = this.models.get(model);
    if (!joined) throw new InputError("The model has been closed.");
    return analyse(joined, settings);
  }

  receive({ parts, skipped }: ReadFiles): Received {
    const files = new Map<string, Received["files"][number]>();
    for (const part of parts) {
      const { file: name, options = {}, input = 0, pieces } = part;
      const kind = part.kind as StudyFile["kind"];
      let id = contentId(part);
      // Two documents in different folders may have one name and one text. Two projects may differ only in decisions.
      if (files.has(id) && (kind === "text" || part.saved)) id = hash(id + name + input);
      const copies = files.has(id) ? [...this.parts.get(id)!.copies!, name] : [name];
      this.parts.set(id, { ...part, copies });
      if (!files.has(id))
        files.set(id, {
          id,
          name,
          kind,
          options,
          input,
          pieces,
          fingerprints: part.topicIds ? fingerprints(part) : [],
        });
    }
    return { files: [...files.values()], skipped };
  }

  /** Holds a part under the id that a study knows it by. */
  rename(ids: [received: string, stored: string][]): void {
    for (const [received, stored] of ids) this.parts.set(stored, this.parts.get(received)!);
  }

  /** Stores the tokens of a state whose file is too large to keep. */
  async keepTokens(file: StudyFile): Promise<void> {
    await writeTokens(file, this.parts.get(file.id)!);
  }

  async restoreTokens(files: StudyFile[]): Promise<void> {
    for (const file of this.lacking(files)) {
      const part = await readTokens(file).catch(() => undefined);
      if (part) this.parts.set(file.id, part);
    }
  }

  lacking(files: StudyFile[]): StudyFile[] {
    return files.filter(({ id }) => !this.parts.has(id));
  }

  /** Lets go of everything else. */
  keepOnly(files: string[], models: string[]): void {
    const kept = new Set([...files, ...models]);
    for (const held of [this.parts, this.models]) for (const id of held.keys()) if (!kept.has(id)) held.delete(id);
    const surveyed = [...this.models.values()].flatMap(({ study }) => study?.survey.members ?? []);
    for (const key of this.shares.keys()) if (!surveyed.some((run) => run.key === key)) this.shares.delete(key);
    if (this.texts?.key.split(",").some((id) => !kept.has(id))) this.texts = undefined;
  }

  findRuns(files: StudyFile[]): ReturnType<typeof describeRun>[] {
    const byId = new Map(files.map((file) => [file.id, file]));
    return groupIntoRuns(this.partsOf(files)).map((run) => describeRun(run, ({ id }) => byId.get(id!)!));
  }

  compare(run: StudyFile[], arriving: StudyFile[]): Agreement {
    const proven = (files: StudyFile[], isProven = true): Part[] =>
      this.partsOf(files.filter(({ isChecked }) => isChecked === isProven));
    return compareWithRun(proven(run), proven(run, false), proven(arriving));
  }

  fit(arriving: StudyFile[], homes: HomeFiles[], terms: FittingTerms): Fitting {
    const held = new Map(homes.flatMap(({ corpusFiles }) => corpusFiles).map((file) => [file.id, file]));
    const pool = poolOf(this.partsOf([...held.values(), ...arriving]));
    const joined = homes.map((home) => ({ ...home, run: this.runOf(home), arriving: this.partsOf(home.arriving) }));
    return fitCompanions(
      arriving.flatMap(({ id }) => pool.get(id) ?? []),
      joined,
      pool,
      terms,
    );
  }

  /** `files` are those of the candidates. */
  offered(handle: Handle, run: RunFiles, candidates: Candidate[], files: StudyFile[]): Candidate[] {
    const [model, pool] = [this.runOf(run), poolOf(this.partsOf([...run.corpusFiles, ...files]))];
    return candidates.filter((candidate) => isOffered(model, this.analysisOf(handle), candidate, pool));
  }

  inUse(handle: Handle): InUse {
    return inUse(this.analysisOf(handle));
  }

  open(handle: Handle, run: RunFiles & { id: string }, survey?: Survey): Opening {
    try {
      if (!this.models.has(handle.model)) {
        const model = this.withCorpus(run);
        this.models.set(handle.model, { ...model, study: survey && { survey, run: run.id, shares: this.shares } });
      }
      return { summary: summarise(this.analysisOf(handle)) };
    } catch (error) {
      return { failure: messageFor(error), isOfSettings: error instanceof InputError && this.models.has(handle.model) };
    }
  }

  async ask(
    handle: Handle,
    question: Question,
    other?: Handle,
    onProgress?: (share: number) => void,
  ): Promise<Reply<unknown>> {
    try {
      return await takingTurns(
        askInSteps(this.analysisOf(handle), question, { other: other && this.analysisOf(other) }),
        onProgress,
      );
    } catch (error) {
      return { unavailable: { message: messageFor(error), needs: [] } };
    }
  }

  /** Lets work that no one is watching wait for the long answers that someone is. */
  whenAnswered(): Promise<void> {
    return turnsEnded();
  }

  documentTopics(handle: Handle, themes: Theme[]): string[] {
    return [...documentTopicsCsv(this.analysisOf(handle), themes)];
  }

  sizeOfState(handle: Handle, stoplist: string[]): CorpusSize {
    return sizeOfState(this.analysisOf(handle).given, stoplist);
  }

  tokensOfState(handle: Handle, stoplist: string[]): Material {
    return materialOfState(this.analysisOf(handle).given, stoplist);
  }

  tokensFileOfState(handle: Handle, stoplist: string[]): string[] {
    return [...tokensText(corpusOfState(this.analysisOf(handle).given, stoplist))];
  }

  remediesOf(handle: Handle, topic: number): Suggestion[] {
    return repairsFor(this.analysisOf(handle), topic);
  }

  suggestRepairs(handle: Handle, collected: Repair[]): Repair[] {
    return furtherRepairs(this.analysisOf(handle), collected);
  }

  halvesOfSplit(handle: Handle, split: Split): [string[], string[]] {
    return halvesOf(this.parentToRepair(handle, [split]), split);
  }

  checkRepairs(handle: Handle, repairs: Repair[]): void {
    this.parentToRepair(handle, repairs);
  }

  parentToRepair(handle: Handle, repairs: Repair[]): Parent {
    return parentOf(this.analysisOf(handle), repairs);
  }

  /** The parent may have been closed since the repair began, and the child is not open yet. */
  outcomeOfRepair(handle: Handle, parent: RunFiles, child: RunFiles, settings: Settings): Outcome {
    const before = this.models.get(handle.model) ?? this.withCorpus(parent);
    return outcomeOf(analyse(before, handle.settings), analyse(this.withCorpus(child), settings));
  }

  textsOfRun(handle: Handle): ReturnType<typeof textsOfRun> {
    const analysis = this.analysisOf(handle);
    return textsOfRun(analysis, this.parts.get(analysis.given.corpus.texts?.file ?? ""));
  }

  private async textsIn(files: StudyFile[]): Promise<Texts> {
    const parts = this.partsOf(files);
    const key = parts.map(({ id }) => id).join();
    const { Texts } = await import("../core/train/texts/texts.ts");
    if (this.texts?.key !== key) this.texts = { key, texts: new Texts(parts) };
    return this.texts.texts;
  }

  async previewTexts(files: StudyFile[], choice: PreviewChoice): Promise<Preview> {
    return (await this.textsIn(files)).preview(choice);
  }

  async tokensOfTexts(files: StudyFile[], choice: TextsChoice): Promise<MaterialOfTexts> {
    return (await this.textsIn(files)).material(choice);
  }

  async preparedFile(
    file: typeof TOKENS_FILE | typeof TEXTS_FILE,
    files: StudyFile[],
    choice: TextsChoice,
  ): Promise<string[]> {
    const texts = await this.textsIn(files);
    return file === TEXTS_FILE ? texts.table(choice) : [...tokensText(await texts.tokens(choice))];
  }

  score(handle: Handle): ScoredRun {
    return scoreRun(this.analysisOf(handle));
  }

  hasShares(key: string): boolean {
    return this.shares.has(key);
  }

  /** A run whose files are gone is held without shares, and counts as not checked. */
  holdShares(key: string, run: RunFiles, settings: Settings): void {
    const isWhole = this.lacking(run.files).length === 0;
    this.shares.set(key, isWhole ? sharesOf(analyse(this.runOf(run), settings)) : { topicIds: [] });
  }

  hold(key: string, slim: Model): void {
    this.surveyor.hold(key, slim);
  }

  pair(a: string, b: string): Pairing | null {
    return this.surveyor.pair(a, b);
  }

  flow(smaller: string, larger: string): FlowLink[] | null {
    return this.surveyor.flow(smaller, larger);
  }

  link(plan: ExportPlan, view: ViewToSend, options: Omit<LinkOptions, keyof View>): string {
    const { analysis, ...rest } = this.viewOf(view);
    return writeLink(analysis, plan, { ...rest, ...options });
  }

  /** `views` has one for each run of the plan, and `lent` the sources that `read` reads. */
  async project(
    plan: ExportPlan,
    views: ViewToSend[],
    lent: (Source & { size: number })[],
    read: ReadLent,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const toSave = views.map((view) => this.viewOf(view));
    const sources = new Map(lent.map(({ id, name, size }, index) => [id, borrow(read, index, name, size)]));
    return writeProject(plan, toSave, await bundleOf(plan, sources));
  }
}
