// Runs the session's effects, and feeds what comes of them back in as events.
import { messageOf } from "../../core/model/errors.ts";
import type { ReadOptions } from "../../core/model/settings.ts";
import type { Findings, Survey } from "../../core/model/survey.ts";
import { findRun, type RunId, type Study, type StudyFile, type StudyId } from "../../core/study/types.ts";
import type { SourceChoice } from "../../worker/protocol.ts";
import { reduce } from "../reduce.ts";
import type { DropPurpose, Effect, Session, SessionEvent, Task, TaskResult } from "../types.ts";

import { FileLoader } from "./files.ts";
import { UNWATCHED, type Ports, type Watch } from "./ports.ts";
import { LargeFiles } from "./largeFiles.ts";
import { Unfiled } from "./unfiled.ts";
import type { Trainers } from "./trainers.ts";

const REDRAW_MS = 200;

export class Runtime {
  session: Session;
  readonly ports: Ports;
  readonly loader: FileLoader;
  private readonly onChange: (session: Session) => void;
  private trainers?: Promise<Trainers>;
  readonly largeFiles: LargeFiles;
  private readonly unfiled: Unfiled;
  private controller = new AbortController();
  private surveyController = new AbortController();
  private repairController = new AbortController();
  private readonly findings = new Map<StudyId, Findings>();

  constructor(session: Session, ports: Ports, onChange: (session: Session) => void) {
    this.session = session;
    this.ports = ports;
    this.loader = new FileLoader(ports);

    this.largeFiles = new LargeFiles(ports, this.loader.blobs, (event) => this.dispatch(event));
    this.unfiled = new Unfiled(ports.unfiled, this.loader.blobs, this.largeFiles);
    this.onChange = onChange;
  }

  /** Takes up what the last page left unfinished, and reads the studies. */
  async start(): Promise<void> {
    const texts = await this.unfiled.restore();
    this.dispatch(texts ? { type: "texts-restored", texts } : { type: "changed", changes: [] });
  }

  private loadTrainers(): Promise<Trainers> {
    return (this.trainers ??= import("./trainers.ts").then(
      ({ Trainers }) => new Trainers(this.ports, this.loader, (event) => this.dispatch(event)),
    ));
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
      (trainers) => this.largeFiles.isKeeping || trainers.follow(this.session),
      () => {},
    );
    this.onChange(this.session);
    if (next) this.dispatch(next);
  }

  drop(files: { name: string; blob: Blob }[], purpose: DropPurpose, revises?: RunId): void {
    const sources = files.map(({ name, blob }): SourceChoice => {
      const id = this.ports.newId();
      this.loader.blobs.set(id, blob);
      return { source: { kind: "file", id, name }, options: {} };
    });
    this.dispatch({ type: "dropped", sources, purpose, revises });
    this.unfiled.dropped({ purpose, sources: sources.map(({ source }) => source) });
  }

  /** Reads one of a run's files again in another way. The other runs keep the reading that they have. */
  async reread(run: RunId, { id, name, source, options }: StudyFile, answer: ReadOptions): Promise<void> {
    const blob = await this.loader.blobOf(source, UNWATCHED);
    if (!blob) throw new Error(`This browser no longer holds ${source.name}. Drop it again.`);
    const copy = { kind: "file", id: this.ports.newId(), name: source.name } as const;
    this.loader.blobs.set(copy.id, blob);
    const sources = [{ source: copy, options: {}, inner: { [name]: { ...options, ...answer } }, only: [name] }];
    this.dispatch({ type: "asked", run, origin: { kind: "sources", sources, replaces: id } });
  }

  /** The worker keeps all that is read or opened meanwhile. */
  whileHolding<Result>(work: () => Promise<Result>): Promise<Result> {
    this.dispatch({ type: "packing", change: 1 });
    return work().finally(() => this.dispatch({ type: "packing", change: -1 }));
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
      case "survey":
        return void this.surveyAndTell(effect, (this.surveyController = new AbortController()).signal);
      case "stop-survey":
        return this.surveyController.abort();
      case "gather-tokens":
      case "train":
      case "stop-training":
      case "cancel-training":
        return void this.loadTrainers().then((trainers) => trainers.run(effect));
      case "repair": {
        this.repairController.abort();
        const { signal } = (this.repairController = new AbortController());
        const { order } = effect;
        if (!order) return;
        // The tokens are asked for at once, since their run may be closed before the code has come.
        return void Promise.all([ports.engine("parentToRepair", order.handle, order.repairs), import("./repairs.ts")])
          .then(([parent, { repairedRun }]) => repairedRun(this, parent, order, signal))
          .then(
            (job) => this.dispatch({ type: "repair-ended", order, job }),
            (error: unknown) => this.dispatch({ type: "repair-ended", order, failure: messageOf(error) }),
          );
      }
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

  async survey(study: Study, watch: Watch, isOfSome?: boolean): Promise<Survey> {
    const { ports, loader, findings } = this;
    const { surveyStudy } = await import("./surveyStudy.ts");
    return surveyStudy(study, { ports, blobs: loader.blobs, findings, watch, isOfSome });
  }

  private async surveyAndTell({ key, study }: Effect & { type: "survey" }, signal: AbortSignal): Promise<void> {
    const result = await this.survey(study, this.watch({ type: "survey-progressed", key }, signal)).then(
      (survey) => ({ survey }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    if (!signal.aborted) this.dispatch({ type: "survey-finished", key, ...result });
  }

  private watch(
    event: { type: "progressed"; task: number } | { type: "survey-progressed"; key: string },
    signal: AbortSignal,
  ): Watch {
    let last = { label: "", time: 0 };
    const show = (label: string, share: number): void => {
      const time = this.ports.now();
      if (label === last.label && time - last.time < REDRAW_MS) return;
      last = { label, time };
      this.dispatch({ ...event, label, share, time });
    };
    return { signal, show };
  }

  private async perform({ id, job }: Task, studies: Study[], signal: AbortSignal): Promise<TaskResult> {
    const { ports, loader } = this;
    const watch = this.watch({ type: "progressed", task: id }, signal);
    if (job.kind === "open") return loader.open(findRun(studies, job.run)!, job.handle, watch, job.survey);
    if (job.kind === "arrive") {
      watch.show("Opening", 0);
      const { examineArrival } = await import("./examineArrival.ts");
      return { type: "examined", arrival: await examineArrival(job, { ports, loader, studies, watch }) };
    }
    const { readLabels } = await import("../../core/stored/labelLink.ts");
    try {
      return { type: "labels-read", ...readLabels(job.payload) };
    } catch (error) {
      return { type: "failed", message: `The labels in the link could not be read. ${messageOf(error)}` };
    }
  }
}
