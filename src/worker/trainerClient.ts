import { proxy, transfer, wrap } from "comlink";
import { helperCountOf } from "../core/train/cost.ts";
import { failureIn } from "./client.ts";
import type { Trainer } from "./trainer.ts";
import TrainerThread from "./trainer.worker.ts?worker&inline";
import type { RemoteTrainer } from "./workers.ts";

/** The threads of one run, which is one of so many. The page starts them all, since WebKit may not let a worker do so. */
export function connectTrainer(runs: number): RemoteTrainer {
  const threads = [new TrainerThread({ name: "trainer" })];
  const remote = wrap<Trainer>(threads[0]);

  function startHelper(): MessagePort {
    const thread = new TrainerThread({ name: "helper" });
    threads.push(thread);
    const { port1, port2 } = new MessageChannel();
    void wrap<Trainer>(thread).help(transfer(port1, [port1]));
    return port2;
  }

  return {
    train(job, onGlimpse, onCheckpoint) {
      const length = helperCountOf(job.corpus.words.length, navigator.hardwareConcurrency, runs);
      const ports = Array.from({ length }, startHelper);
      void remote.takeHelpers(transfer(ports, ports));
      return Promise.race([remote.train(job, proxy(onGlimpse), proxy(onCheckpoint)), ...threads.map(failureIn)]);
    },
    stop: () => void remote.stop(),
    end() {
      for (const thread of threads) thread.terminate();
    },
  };
}
