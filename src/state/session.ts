// Joins the session to the browser.
import { create } from "zustand";
import type { Ports } from "../session/edge/ports.ts";
import { Runtime } from "../session/edge/runtime.ts";
import { isRepairing } from "../session/repairing.ts";
import { hasUnkeptTraining } from "../session/training.ts";
import { newSession, type Effect, type Session, type SessionEvent } from "../session/types.ts";
import { OUT_OF_MEMORY } from "../worker/protocol.ts";
import { workersOnDemand } from "../worker/workers.ts";
import { embedded } from "./embedded.ts";
import { newId } from "./newId.ts";
import { leaveEdits } from "./storage/lastEdits.ts";
import { useAuthor } from "./storage/preferences.ts";
import { hasCheckpoints, markLoading, wasLoading } from "./storage/startMarks.ts";
import { BrowserStorage } from "./storage/studies.ts";
import { isKeepingUnfiled, unfiled } from "./storage/unfiled.ts";

if (location.hash === "" && embedded.view) history.replaceState(null, "", `#${embedded.view}`);

export const useSession = create<Session>(() => newSession(location.hash, embedded.project !== undefined));

const otherTabs = new BroadcastChannel("topicscope-studies");

/** Each entry of the browser's history gets an id, by which its scroll position is kept. */
function writeAddress({ fragment, how, isNewView }: Effect & { type: "navigate" }): void {
  if (how === "push") history.pushState(newId(), "", fragment);
  else history.replaceState(history.state, "", fragment);
  if (isNewView) scrollTo(0, 0);
}

const ports: Ports = {
  ...workersOnDemand((message) => dispatch({ type: "worker-ended", message })),
  moreWorkers: () => workersOnDemand(() => {}),
  newTrainer: async (runs) => (await import("../worker/trainerClient.ts")).connectTrainer(runs),
  checkpoints: async () => (await import("./storage/checkpoints.ts")).connectCheckpoints(),
  storage: new BrowserStorage(() => otherTabs.postMessage(null)),
  unfiled,
  gather: async (...request) => (await import("./origins.ts")).gather(...request),
  download: async (url, watch) => (await import("./origins.ts")).downloadFile(url, watch),
  repair: async (...request) => (await import("../worker/repairerClient.ts")).repairOnThread(...request),
  navigate: writeAddress,
  // A page that is not served securely cannot ask.
  persist: () => void navigator.storage?.persist().catch(() => {}),
  author: () => useAuthor.getState().trim(),
  newId,
  now: Date.now,
};

export const runtime = new Runtime(useSession.getState(), ports, (session) => useSession.setState(session, true));

export const dispatch = (event: SessionEvent): void => runtime.dispatch(event);

export const showError = (text: string): void => dispatch({ type: "notified", notice: { tone: "error", text } });

export function startSession(): void {
  addEventListener("popstate", () => dispatch({ type: "navigated", fragment: location.hash }));
  otherTabs.addEventListener("message", () => dispatch({ type: "changed-elsewhere" }));
  addEventListener("pagehide", () => {
    markLoading(false);
    leaveEdits(runtime.session.unsaved);
  });
  addEventListener("beforeunload", (event) => {
    const { session } = runtime;
    const isUnsaved = session.storage.hasFailed && session.studies.some(({ hasNewWork }) => hasNewWork);
    if (isUnsaved || isKeepingUnfiled() || hasUnkeptTraining(session) || isRepairing(session)) event.preventDefault();
  });
  if (wasLoading()) {
    markLoading(false);
    // The files that ended the last page are not tried again by themselves.
    unfiled.keepDrop(undefined, runtime.loader.blobs);
    dispatch({ type: "worker-ended", message: OUT_OF_MEMORY });
  }

  useSession.subscribe(({ task }, before) => {
    if (task?.id !== before.task?.id) markLoading(task !== undefined);
  });
  const started = runtime.start();
  if (hasCheckpoints())
    started
      .then(() => runtime.resumeTrainings())
      .catch(() => showError("A run that was interrupted could not be taken up. Reload the page to try again."));
}
