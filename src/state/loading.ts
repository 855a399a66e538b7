import { OUT_OF_MEMORY } from "../worker/protocol.ts";
import { messageOf, report, useModels } from "./models.ts";
import type { Task } from "./sources.ts";

const CRASH_MARK = "topicscope-loading";
const REDRAW_MS = 200;

/** A tab that runs out of memory is killed with no warning. The mark that it leaves tells the next page why. */
function crashMark(action: "setItem" | "removeItem" | "getItem"): unknown {
  try {
    return sessionStorage[action](CRASH_MARK, "1");
  } catch {
    return undefined;
  }
}

addEventListener("pagehide", () => crashMark("removeItem"));

export function reportCrash(): boolean {
  if (!crashMark("getItem")) return false;
  crashMark("removeItem");
  report(OUT_OF_MEMORY);
  return true;
}

let latest: AbortController | undefined;

/** Runs a load with a progress bar, in place of any earlier one. `onFail` is for an error or the Cancel button. */
export async function runLoad(work: (task: Task) => Promise<void>, onFail: () => void): Promise<void> {
  latest?.abort();
  const controller = (latest = new AbortController());
  const { signal } = controller;
  const finish = (): void => {
    if (latest !== controller) return;
    crashMark("removeItem");
    useModels.setState({ loading: undefined });
  };
  const cancel = (): void => {
    controller.abort();
    finish();
    onFail();
  };
  let drawnAt = 0;
  const show = (label: string, share: number): void => {
    const { loading } = useModels.getState();
    const now = performance.now();
    const isSameStep = loading?.label === label && share > 0;
    if (signal.aborted || (isSameStep && now - drawnAt < REDRAW_MS)) return;
    drawnAt = now;
    useModels.setState({
      loading: { label, share, cancel, shownAt: now, startedAt: isSameStep ? loading.startedAt : now },
    });
  };
  crashMark("setItem");
  useModels.setState({ problem: undefined });
  show("Opening", 0);
  try {
    await work({ signal, show });
  } catch (error) {
    if (signal.aborted) return;
    report(messageOf(error));
    onFail();
  } finally {
    finish();
    controller.abort();
  }
}

export const abortLoad = (): void => {
  latest?.abort();
  useModels.setState({ loading: undefined });
};
