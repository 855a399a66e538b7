// Keeps the open models, their settings and a link's labels in step with the route.

import { NO_WORK } from "../core/work/work.ts";
import { modelWorker } from "../worker/client.ts";
import { embedded } from "./embedded.ts";
import { abortLoad, reportCrash, runLoad } from "./loading.ts";
import { handleOf, messageOf, report, useModels, whilePending, type Slot } from "./models.ts";
import { open, restoreRoute, sourceChanges } from "./opening.ts";
import { currentParams, go, SETTING_KEYS, useRoute } from "./route.ts";
import { settingsIn, settingsText } from "./settings.ts";
import { gather, sourceIn, storedName, type Task } from "./sources.ts";
import { recentModels, rememberSettings, touch } from "./storage/recent.ts";
import { showShared, swapDesks } from "./work.ts";

/** What each slot was last asked to open, so that a load that failed is not tried over and over. */
const asked: Record<Slot, string> = { main: "", other: "" };
let isLoadingSource = false;

async function fetchAndOpen(source: string, slot: Slot, task: Task): Promise<void> {
  const name = storedName(source, slot);
  if (name === undefined) return open({ slot, source, ...(await gather(source, slot, task)) }, task);
  const recent = (await recentModels()).find(({ fingerprints }) => fingerprints.includes(name));
  if (recent?.source) return open({ slot, source, ...(await gather(recent.source, "main", task)) }, task);
  if (recent?.files) {
    touch(recent).catch(() => {});
    return open({ slot, source, files: recent.files, only: recent.only }, task);
  }
  if (slot === "main") useModels.setState({ missing: { name: recent?.name } });
}

function followSource(slot: Slot): void {
  const source = sourceIn(currentParams(), slot);
  const { [slot]: model, missing } = useModels.getState();
  if (source === asked[slot]) return;
  asked[slot] = source;
  const name = storedName(source, slot);
  if (slot === "main" && missing) useModels.setState({ missing: undefined });
  if (slot === "main" && isLoadingSource) abortLoad();
  if (source === "" && slot === "other" && model) {
    void modelWorker().release(model.id);
    useModels.setState({ other: undefined });
  }
  if (source === "" || source === model?.source) return;
  if (model && name && model.summary.fingerprints.includes(name))
    return useModels.setState({ [slot]: { ...model, source } });
  isLoadingSource = true;
  const work = (task: Task): Promise<void> =>
    fetchAndOpen(source, slot, task).finally(() => (isLoadingSource &&= task.signal.aborted));
  void runLoad(work, () => restoreRoute(slot));
}

let appliedSettings = "";
let workingParams = currentParams();

async function followSettings(id: number): Promise<void> {
  const params = currentParams();
  const settings = settingsIn(params);
  const key = JSON.stringify([id, settings]);
  if (key === appliedSettings) return;
  appliedSettings = key;
  const isInForce = JSON.stringify(settings) === JSON.stringify(useModels.getState().main!.settings);
  const reply = isInForce ? undefined : await whilePending(modelWorker().summarise(handleOf({ id, settings })));
  const { main } = useModels.getState();
  if (key !== appliedSettings || main?.id !== id) return;
  if (reply?.failure) {
    report(reply.failure.message);
    return go(Object.fromEntries(SETTING_KEYS.map((name) => [name, workingParams.getAll(name)])), "replace");
  }
  workingParams = params;
  if (!reply?.summary) return;
  useModels.setState({ main: { ...main, settings, summary: reply.summary } });
  rememberSettings(reply.summary.fingerprints[0], settingsText(params)).catch(() => {});
}

let shownLabels = "";

async function followLabels(fingerprint: string): Promise<void> {
  const payload = currentParams().get("labels");
  const [key, before] = [payload === null ? "" : `${fingerprint} ${payload}`, shownLabels];
  if (key === before) return;
  shownLabels = key;
  if (payload === null) return before.startsWith(fingerprint) ? showShared("main", NO_WORK) : undefined;
  try {
    const { readLabels } = await whilePending(import("../core/stored/labelLink.ts"));
    showShared("main", readLabels(payload));
  } catch (error) {
    report(`The labels in the link could not be read. ${messageOf(error)}`);
  }
}

function follow(): void {
  followSource("main");
  const { main, loading } = useModels.getState();
  if (main?.source !== sourceIn(currentParams(), "main")) return;
  void followSettings(main.id);
  void followLabels(main.summary.fingerprints[0]);
  if (!loading) followSource("other");
}

/** Goes on with the second model, and compares it with the first. */
export function swapModels(): void {
  const { main, other } = useModels.getState();
  if (!main || !other) return;
  const [ours, theirs] = [main, other].map(({ summary }) => summary.fingerprints[0]);
  useModels.setState({ main: { ...other, source: `model=${theirs}` }, other: { ...main, source: ours } });
  swapDesks();
  const cleared = Object.fromEntries([...SETTING_KEYS, "topic", "ids", "labels"].map((key) => [key, undefined]));
  go({ ...cleared, ...sourceChanges(`model=${theirs}`), with: ours });
}

export function startFollowing(): void {
  if (location.hash === "" && embedded.view) go(Object.fromEntries(new URLSearchParams(embedded.view)), "replace");
  if (reportCrash()) asked.main = sourceIn(currentParams(), "main");
  // A model and its route are set one after the other, so this waits until both are.
  const soon = (): void => queueMicrotask(follow);
  useRoute.subscribe(soon);
  useModels.subscribe(soon);
  follow();
}
