import { SAMPLER_VERSION } from "../model/schedule.ts";
import type { Training } from "../model/training.ts";
import type { TrainingCorpus } from "../train/corpus.ts";
import { endingOf } from "../train/samplings.ts";
import type { TrainingStep } from "../train/train.ts";
import { stateText } from "./state.ts";
import { trainingJson } from "./training.ts";

/** The state, in pieces, and the settings of a run that ends with this step, whether or not that was to be its last. */
export function filesOfRun(
  corpus: TrainingCorpus,
  training: Omit<Training, "release">,
  { iteration, sampler, end }: TrainingStep,
) {
  const record = {
    ...training,
    sampler: SAMPLER_VERSION,
    iterations: iteration,
    isStopped: end === undefined,
    ...(training.settles && { isSettled: end === "settled" }),
  };
  return {
    state: stateText(corpus, sampler.topics(), sampler.priors),
    settings: trainingJson(record, sampler.sizes),
    ending: endingOf(record),
  };
}
