import type { Sampling } from "../../core/model/training.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import type { CorpusSize } from "../../core/train/trainingCorpus.ts";
import { MOST_KEPT_BYTES } from "../../state/storage/studies.ts";
import { estimateOf } from "../../state/training.ts";
import { duration } from "../../ui/timeLeft.ts";

/** A state takes about this many bytes for each token. */
const STATE_BYTES = 6;

const memory = (bytes: number): string =>
  bytes < 1e9 ? `${10 * Math.ceil(bytes / 1e7)} MB` : `${fixed(bytes / 1e9, 1)} GB`;

export function Cost({ size, samplings }: { size: CorpusSize; samplings: Sampling[] }) {
  const { seconds, bytes } = estimateOf(size, samplings);
  return (
    <span className="soft">
      {counted(samplings.length, "run")}: about {duration(seconds)} and {memory(bytes)} of memory.
      {size.tokens * STATE_BYTES > MOST_KEPT_BYTES &&
        " The browser will keep this run but not its state file, so download that when it is done."}
    </span>
  );
}
