// Joins the session to the browser.
import { create } from "zustand";
import type { Ports } from "../session/edge/ports.ts";
import { Runtime } from "../session/edge/runtime.ts";
import { isRepairing } from "../session/repairing.ts";
import { hasUnkeptTraining } from "../session/training.ts";
import { newSession, type Session, type SessionEvent } from "../session/types.ts";
import { workersOnDemand } from "../worker/workers.ts";
import { OUT_OF_MEMORY } from "../worker/protocol.ts";
import { embedded } from "./embedded.ts";
import { writeAddress } from "./history.ts";
import { newId } from "./newId.ts";
import { hasCheckpoints } from "./storage/checkpointMarks.ts";
import { markLoading } from "./storage/crashMark.ts";
import { leaveEdits } from "./storage/lastEdits.ts";
import { useAuthor } from "./storage/preferences.ts";
import { BrowserStorage } from "./storage/studies.ts";
import { isKeepingUnfiled, unfiled } from "./storage/unfiled.ts";

if (location.hash === "" && embedded.view) history.replaceState(null, "", `#${embedded.view}`);

export const useSession = create<Session>(() => newSession(location.hash, embedded.project !== undefined));

const otherTabs = new BroadcastChannel("topicscope-studies");
const storage = new BrowserStorage();

const ports: Ports = {
  ...workersOnDemand((message) => dispatch({ type: "worker-ended", message })),
  moreWorkers: () => workersOnDemand(() => {}),
  newTrainer: async (runs) => (await import("../worker/trainerClient.ts")).connectTrainer(runs),
  checkpoints: async () => (await import("./storage/checkpoints.ts")).connectCheckpoints(),
  storage: {
    findings: (study) => storage.findings(study),
    keepFindings: (study, findings) => storage.keepFindings(study, findings),
    blob: (id) => storage.blob(id),
    keepLargeFile: (id, blob) => storage.keepLargeFile(id, blob),
    keptSources: () => storage.keptSources(),
    async sync(changes, blobs) {
      const result = await storage.sync(changes, blobs);
      if (changes.length > 0) otherTabs.postMessage(null);
      return result;
    },
  },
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
    const { storage: state, studies } = runtime.session;
    const isUnsaved = state.hasFailed && studies.some(({ hasNewWork }) => hasNewWork);
    if (isUnsaved || isKeepingUnfiled() || hasUnkeptTraining(runtime.session)) event.preventDefault();
  });
  if (markLoading(false)) {
    // The files that ended the last page are not tried again by themselves.
    unfiled.keepDrop(undefined, runtime.loader.blobs);
    dispatch({ type: "worker-ended", message: OUT_OF_MEMORY });
  }
  addEventListener("beforeunload", (event) => isRepairing(runtime.session) && event.preventDefault());
  useSession.subscribe(({ task }, before) => task?.id !== before.task?.id && markLoading(task !== undefined));
  const started = runtime.start();
  if (hasCheckpoints())
    started
      .then(() => runtime.resumeTrainings())
      .catch(() => showError("A run that was interrupted could not be taken up. Reload the page to try again."));
}
