const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal to end aborts the work, and ends the process only once the work has cleared up. */
export async function withSignals(work: (interruption: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => controller.abort(signal);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    // A shell leaves its loop only if the command died of the signal.
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}
