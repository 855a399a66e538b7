// Runs the session's effects, and feeds what comes of them back in as events.
import { messageOf } from "../../core/model/errors.ts";
import type { ReadOptions } from "../../core/model/readOptions.ts";
import type { Findings, ScoredRuns } from "../../core/model/scoredRuns.ts";
import { findRun, type RunId, type Study, type StudyFile, type StudyId } from "../../core/study/study.ts";
import type { Report } from "../progress.ts";
import { reduce } from "../reduce.ts";
import type { DropPurpose, Effect, RepairOrder, Session, SessionEvent, Task, TaskResult } from "../types.ts";
import { FileLoader } from "./fileLoader.ts";
import { LargeFiles } from "./largeFiles.ts";
import { UNWATCHED, type Ports, type Watch } from "./ports.ts";
import type { Trainers } from "./trainers.ts";
import { Unfiled } from "./unfiled.ts";

const REDRAW_MS = 200;

export class Runtime {
  readonly loader: FileLoader;

  private trainers?: Promise<Trainers>;
  private readonly largeFiles: LargeFiles;
  private readonly unfiled: Unfiled;
  private controller = new AbortController();
  private scoringController = new AbortController();
  private repairController = new AbortController();
  private readonly findings = new Map<StudyId, Findings>();

  constructor(
    public session: Session,
    readonly ports: Ports,
    private readonly onChange: (session: Session) => void,
  ) {
    this.loader = new FileLoader(ports);
    this.largeFiles = new LargeFiles(this);
    this.unfiled = new Unfiled(ports.unfiled, this.loader.blobs, this.largeFiles);
  }

  /** Takes up what the last page left unfinished, and reads the studies. */
  async start(): Promise<void> {
    const texts = await this.unfiled.restore();
    this.dispatch(texts ? { type: "texts-restored", texts } : { type: "changed", changes: [] });
  }

  private loadTrainers(): Promise<Trainers> {
    return (this.trainers ??= import("./trainers.ts").then(({ Trainers }) => new Trainers(this)));
  }

  /** Goes on with the runs that other pages began, each as soon as no tab has it. */
  async resumeTrainings(): Promise<void> {
    await (await this.loadTrainers()).kept.resume();
  }

  dispatch(event: SessionEvent): void {
    const { session, effects } = reduce(this.session, event);
    this.session = session;
    for (const effect of effects) this.run(effect);
    const next = this.unfiled.follow(this.session);
    void this.largeFiles.keepIfIdle(this.session);
    void this.trainers?.then(
      (trainers) => {
        if (!this.largeFiles.isKeeping) trainers.follow(this.session);
      },
      () => {},
    );
    this.onChange(this.session);
    if (next) this.dispatch(next);
  }

  drop(files: { name: string; blob: Blob }[], purpose: DropPurpose, revises?: RunId): void {
    const sources = files.map(({ name, blob }) => this.loader.add(name, blob));
    this.dispatch({ type: "dropped", sources, purpose, revises });
    this.unfiled.dropped({ purpose, sources: sources.map(({ source }) => source) });
  }

  /** Reads one of a run's files again in another way. The other runs keep the reading that they have. */
  async reread(run: RunId, { id, name, source, options }: StudyFile, answer: ReadOptions): Promise<void> {
    const blob = await this.loader.blobOf(source, UNWATCHED);
    if (!blob) throw new Error(`This browser no longer holds ${source.name}. Drop it again.`);
    const sources = [
      { ...this.loader.add(source.name, blob), inner: { [name]: { ...options, ...answer } }, only: [name] },
    ];
    this.dispatch({ type: "asked", run, origin: { kind: "sources", sources, replaces: id } });
  }

  /** The worker keeps all that is read or opened meanwhile. */
  whileHolding<Result>(work: () => Promise<Result>): Promise<Result> {
    this.dispatch({ type: "holding", change: 1 });
    return work().finally(() => this.dispatch({ type: "holding", change: -1 }));
  }

  private run(effect: Effect): void {
    const { ports } = this;
    switch (effect.type) {
      case "navigate":
        return ports.navigate(effect);
      case "persist":
        return ports.persist();
      case "abort":
        return this.controller.abort();
      case "score-runs":
        return void this.scoreAndTell(effect, (this.scoringController = new AbortController()).signal);
      case "stop-scoring":
        return this.scoringController.abort();
      case "gather-tokens":
      case "train":
      case "stop-training":
      case "cancel-training":
        return void this.loadTrainers().then((trainers) => trainers.run(effect));
      case "repair":
        this.repairController.abort();
        return effect.order && void this.repair(effect.order, (this.repairController = new AbortController()).signal);
      case "release":
        // A worker that has ended holds nothing.
        return void ports.engine("keepOnly", effect.files, effect.models).catch(() => {});
      case "sync":
        return void ports.storage.sync(effect.changes, this.loader.blobs).then(
          ({ studies, unkept }) => {
            this.largeFiles.waiting.push(...unkept);
            this.dispatch({ type: "synced", studies });
          },
          () => this.dispatch({ type: "sync-failed" }),
        );
      case "start":
        // Waiting a moment keeps events in order: the task's first must not arrive within the one that started it.
        return void Promise.resolve((this.controller = new AbortController()))
          .then(({ signal }) => this.perform(effect.task, effect.studies, signal))
          .catch((error: unknown): TaskResult => ({ type: "failed", message: messageOf(error) }))
          .then((result) => this.dispatch({ type: "finished", task: effect.task.id, result }));
    }
  }

  async score(study: Study, watch: Watch, isOfSome?: boolean): Promise<ScoredRuns> {
    const { ports, loader, findings } = this;
    const { scoreStudy } = await import("./scoreStudy.ts");
    return scoreStudy(study, { ports, blobs: loader.blobs, findings, watch, isOfSome });
  }

  private async scoreAndTell({ key, study }: Effect & { type: "score-runs" }, signal: AbortSignal): Promise<void> {
    const watch = this.watch(signal, (report) => ({ type: "scoring-progressed", key, ...report }));
    const result = await this.score(study, watch).then(
      (scoredRuns) => ({ scoredRuns }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    if (!signal.aborted) this.dispatch({ type: "scoring-finished", key, ...result });
  }

  private async repair(order: RepairOrder, signal: AbortSignal): Promise<void> {
    const watch = this.watch(signal, (report) => ({ type: "repair-progressed", order, ...report }));
    // The tokens are asked for at once, since their run may be closed before the code has come.
    const result = await Promise.all([
      this.ports.engine("parentToRepair", order.handle, order.repairs),
      import("./repairs.ts"),
    ])
      .then(([parent, { repairedRun }]) => repairedRun(this, this.session.studies, parent, order, watch))
      .then(
        (job) => ({ job }),
        (error: unknown) => ({ failure: messageOf(error) }),
      );
    this.dispatch({ type: "repair-ended", order, ...result });
  }

  private watch(signal: AbortSignal, eventOf: (report: Report) => SessionEvent): Watch {
    let last = { label: "", time: 0 };
    const show = (label: string, share: number): void => {
      const time = this.ports.now();
      if (label === last.label && time - last.time < REDRAW_MS) return;
      last = { label, time };
      this.dispatch(eventOf({ label, share, time }));
    };
    return { signal, show };
  }

  private async perform({ id, job }: Task, studies: Study[], signal: AbortSignal): Promise<TaskResult> {
    const { ports, loader } = this;
    const watch = this.watch(signal, (report) => ({ type: "progressed", task: id, ...report }));
    if (job.kind === "open") return loader.open(findRun(studies, job.run)!, job.handle, watch, job.scoredRuns);
    if (job.kind === "arrive") {
      watch.show("Opening", 0);
      const { examineArrival } = await import("./examineArrival.ts");
      return { type: "examined", arrival: await examineArrival(job, { ports, loader, studies, watch }) };
    }
    const { unpackCodings } = await import("../../core/stored/linkedCodings.ts");
    try {
      return { type: "codings-read", ...unpackCodings(job.payload) };
    } catch (error) {
      return { type: "failed", message: `The labels in the link could not be read. ${messageOf(error)}` };
    }
  }
}
