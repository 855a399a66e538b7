import type { ReadOptions } from "../core/read/input.ts";
import { modelWorker, readInWorker } from "../worker/client.ts";
import { comesFrom, type Failure, type SourceFile } from "../worker/protocol.ts";
import { install, type Opening } from "./installing.ts";
import { runLoad } from "./loading.ts";
import { report, useModels, type Problem, type Slot } from "./models.ts";
import { currentParams, FRESH_ROUTE, go, SETTING_KEYS, SOURCE_KEYS, type Changes } from "./route.ts";
import { settingsIn } from "./settings.ts";
import { EMBEDDED, sourceIn, type Task } from "./sources.ts";

let lastId = 0;

export function sourceChanges(source: string): Changes {
  const params = new URLSearchParams(source === EMBEDDED ? "" : source);
  return Object.fromEntries(SOURCE_KEYS.map((key) => [key, params.getAll(key)]));
}

export function openSource(source: string, settings = ""): void {
  const saved = new URLSearchParams(settings);
  const changes = {
    ...sourceChanges(source),
    ...Object.fromEntries(SETTING_KEYS.map((key) => [key, saved.getAll(key)])),
  };
  if (sourceIn(currentParams(), "main") !== source) return go({ ...FRESH_ROUTE, ...changes });
  // Asking again for what has just failed must try again, so the route first names nothing.
  go(FRESH_ROUTE, "replace");
  queueMicrotask(() => go(changes, "replace"));
}

/** After a load that failed or was cancelled, the route names the open model again. */
export function restoreRoute(slot: Slot): void {
  const open = useModels.getState()[slot];
  if (slot === "other") go({ with: open?.source }, "replace");
  else if (open && sourceIn(currentParams(), slot) !== "") go(sourceChanges(open.source), "replace");
}

const startLoad = (slot: Slot, work: (task: Task) => Promise<void>): void =>
  void runLoad(work, () => restoreRoute(slot));

/** What was read stays with the worker until the user has answered. */
function pose(problem: Problem, { slot }: Opening, id: number): void {
  const dismiss = (): void => {
    void modelWorker().release(id);
    restoreRoute(slot);
  };
  useModels.setState({ problem: { ...problem, dismiss } });
}

function fail(opening: Opening, id: number, failure: Failure): void {
  void modelWorker().release(id);
  // The answer is about the one file: its neighbours may well be UTF-8.
  const retry = (options: ReadOptions): void => {
    const files = opening.files.map((file) =>
      comesFrom(failure.file ?? "", file.name) ? { ...file, options: { ...file.options, ...options } } : file,
    );
    startLoad(opening.slot, (task) => open({ ...opening, files }, task));
  };
  pose({ kind: "failure", failure, retry }, opening, id);
}

async function join(opening: Opening, id: number, { signal, show }: Task): Promise<void> {
  const { slot, base, only, files, source } = opening;
  show("Computing the measures", 1);
  const keepsSettings = slot === "main" && (base ?? source ?? useModels.getState().missing) !== undefined;
  const settings = settingsIn(keepsSettings ? currentParams() : new URLSearchParams());
  const outcome = await modelWorker().join(
    { id, settings },
    { only, replaces: files.map(({ name }) => name) },
    base?.id,
  );
  const again = (changes: Partial<Opening>): void =>
    startLoad(changes.slot ?? slot, (task) => join({ ...opening, ...changes }, id, task));

  if (signal.aborted) void modelWorker().release(id);
  else if ("joined" in outcome) install(opening, id, settings, outcome.joined);
  else if ("failure" in outcome) fail(opening, id, outcome.failure);
  else if (base)
    pose({ ...outcome, kind: "conflict", openIn: (own) => again({ slot: own, base: undefined }) }, opening, id);
  else pose({ ...outcome, kind: "runs", choose: (run) => again({ only: run.only, source: undefined }) }, opening, id);
}

export async function open(opening: Opening, task: Task): Promise<void> {
  const { files } = opening;
  const id = ++lastId;
  const label = `Reading ${files.length === 1 ? files[0].name : `${files.length.toLocaleString("en-US")} files`}`;
  task.show(label, 0);
  const { failure } = await readInWorker(id, files, task.signal, (share) => task.show(label, share));
  if (failure) fail(opening, id, failure);
  else await join(opening, id, task);
}

/** The open model, unless the start screen is showing. */
export function shownModel(): ReturnType<typeof useModels.getState>["main"] {
  const { main, missing } = useModels.getState();
  return missing || currentParams().get("view") === "start" || sourceIn(currentParams(), "main") === ""
    ? undefined
    : main;
}

/** Files are added to the model that is showing, if they belong to it. */
export function openFiles(files: SourceFile[], slot: Slot = "main"): void {
  if (files.length === 0) return report("There is no file in that. Drop a file, several files or a folder.");
  startLoad(slot, (task) => open({ slot, files, base: slot === "main" ? shownModel() : undefined }, task));
}

export function removeFiles(names: string[]): void {
  const base = useModels.getState().main!;
  const removed = new Set(names);
  const only = base.only.filter((name) => !removed.has(name));
  startLoad("main", (task) => join({ slot: "main", files: [], base, only }, ++lastId, task));
}
