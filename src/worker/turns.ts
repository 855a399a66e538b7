import type { Steps } from "../core/model/steps.ts";

const TURN_MS = 25;
/** Drawing the progress more often would take the processor from the work. */
const TURNS_FOR_EACH_REPORT = 8;

/** Lets the thread take the messages that have come. A timer would add a wait of its own. */
const takeMessages = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

async function inTurns<Result>(steps: Steps<Result>, onProgress?: (share: number) => void): Promise<Result> {
  for (let turn = 0, turnEnd = performance.now() + TURN_MS; ;) {
    const next = steps.next();
    if (next.done) return next.value;
    if (performance.now() < turnEnd) continue;
    if (turn++ % TURNS_FOR_EACH_REPORT === 0) onProgress?.(next.value);
    await takeMessages();
    turnEnd = performance.now() + TURN_MS;
  }
}

const underWay = new Set<Promise<unknown>>();

/** Runs long work so that the questions which come meanwhile are answered first. */
export function takingTurns<Result>(steps: Steps<Result>, onProgress?: (share: number) => void): Promise<Result> {
  const work = inTurns(steps, onProgress).finally(() => underWay.delete(work));
  underWay.add(work);
  return work;
}

/** Waits for the work that is taking turns now, but not for any that begins later. */
export async function turnsEnded(): Promise<void> {
  await Promise.allSettled(underWay);
}
