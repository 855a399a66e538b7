import { group } from "d3";
import type { ScoredRuns } from "../../core/model/scoredRuns.ts";
import { compareFingerprints } from "../../core/study/fingerprints.ts";
import {
  corpusFilesOf,
  corpusOf,
  filesOfRun,
  placesOf,
  type PlacedRun,
  type Source,
  type StudyFile,
} from "../../core/study/study.ts";
import { counted } from "../../core/text/counts.ts";
import type { RunFiles } from "../../worker/holdings.ts";
import type { Handle, Received, SourceChoice, SourceToRead } from "../../worker/protocol.ts";
import type { SessionEvent, TaskResult } from "../types.ts";
import type { Ports, Watch } from "./ports.ts";

export const runFilesOf = (placed: PlacedRun): RunFiles => ({
  files: placed.run.files,
  firstTopic: placed.run.firstTopic,
  corpus: corpusOf(placed),
  corpusFiles: corpusFilesOf(placed),
});

/** Gets files' bytes from wherever they are, and has the worker read them. */
export class FileLoader {
  constructor(
    private readonly ports: Ports,
    /** By the source's id: all that this tab has seen, whether or not storage has it. */
    readonly blobs = new Map<string, Blob>(),
  ) {}

  /** Gives new bytes an id, by which they can arrive. */
  add(name: string, blob: Blob): SourceChoice {
    const id = this.ports.newId();
    this.blobs.set(id, blob);
    return { source: { kind: "file", id, name }, options: {} };
  }

  async blobOf({ kind, id }: Source, watch: Watch): Promise<Blob | undefined> {
    const blob =
      this.blobs.get(id) ?? (await (kind === "url" ? this.ports.download(id, watch) : this.ports.storage.blob(id)));
    if (blob) this.blobs.set(id, blob);
    return blob;
  }

  async read(sources: SourceToRead[], { signal, show }: Watch): Promise<Received> {
    const label = `Reading ${sources.length === 1 ? sources[0].source.name : counted(sources.length, "file")}`;
    show(label, 0);
    const received = await this.ports.read(sources, signal, (share) => show(label, share));
    show("Computing the measures", 1);
    return received;
  }

  /** Has the worker hold some stored files. Returns those that are gone, or no longer what they were. */
  async load(files: StudyFile[], watch: Watch, onFailure?: (error: unknown) => void): Promise<StudyFile[]> {
    const states = files.filter(({ kind, source }) => kind === "state" && source.kind === "file");
    await this.ports.engine("restoreTokens", states);
    const lacking = await this.ports.engine("lacking", files);
    const sources: SourceToRead[] = [];
    for (const within of group(lacking.flatMap(placesOf), ({ source }) => source.id).values()) {
      const [{ source }] = within;
      // A host that fails costs only its own files.
      const blob = await this.blobOf(source, watch).catch((error: unknown) => {
        onFailure?.(error);
        return undefined;
      });
      const inner = Object.fromEntries(within.map(({ name, options }) => [name, options]));
      if (blob) sources.push({ source, blob, options: {}, inner, only: Object.keys(inner), isHeld: true });
    }
    watch.signal.throwIfAborted();
    if (sources.length === 0) return lacking;
    const received = await this.read(sources, watch);
    const read = new Map(received.files.map((file) => [`${sources[file.input].source.id} ${file.name}`, file]));
    const found = lacking.flatMap(({ id, source, name, fingerprints }): [string, string][] => {
      const file = read.get(`${source.id} ${name}`);
      return file && compareFingerprints(file.fingerprints, fingerprints) !== false ? [[file.id, id]] : [];
    });
    await this.ports.engine("rename", found);
    return this.ports.engine("lacking", lacking);
  }

  async open(placed: PlacedRun, handle: Handle, watch: Watch, scoredRuns?: ScoredRuns): Promise<TaskResult> {
    const { run } = placed;
    const failures: unknown[] = [];
    const missing = await this.load(filesOfRun(placed), watch, (error) => failures.push(error));
    if (run.files.every(({ id }) => missing.some((file) => file.id === id))) {
      if (failures.length > 0) throw failures[0];
      return { type: "opened", run: { handle, missing } };
    }
    const opening = await this.ports.engine("open", handle, { ...runFilesOf(placed), id: run.id }, scoredRuns);
    return "summary" in opening
      ? { type: "opened", run: { handle, summary: opening.summary, missing } }
      : { type: "failed", message: opening.failure, isOfSettings: opening.isOfSettings };
  }
}

/** What the parts of the runtime have of it. */
export interface Edge {
  ports: Ports;
  loader: FileLoader;
  dispatch(event: SessionEvent): void;
}
