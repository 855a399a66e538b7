import { SAMPLER_VERSION, settlingWindowOf, topicsAfter, warmsUp } from "../model/schedule.ts";
import type { Training } from "../model/training.ts";
import type { TrainingCorpus } from "../train/trainingCorpus.ts";
import { pruned } from "../train/warmUp.ts";
import { endingOf } from "../train/samplings.ts";
import type { TrainingStep } from "../train/train.ts";
import { stateBytes } from "./state.ts";
import { trainingJson } from "./training.ts";

/** The state, in pieces, and the settings of a run that ends with this step, whether or not that was to be its last. */
export function filesOfRun(
  corpus: TrainingCorpus,
  training: Omit<Training, "release">,
  { iteration, sampler, end }: TrainingStep,
) {
  // A run that is stopped early may still have its spare topics.
  const { topics, priors } = pruned(corpus, sampler, training.topics);
  const sizes = new Uint32Array(training.topics);
  for (let token = 0; token < topics.length; token++) sizes[topics[token]]++;
  const record = {
    ...training,
    sampler: SAMPLER_VERSION,
    iterations: iteration,
    ...(warmsUp(training) && { firstTopics: topicsAfter(0, training) }),
    isStopped: end === undefined,
    ...(training.settles && { isSettled: end === "settled" }),
    ...(end === "settled" && { settledOver: settlingWindowOf(topics.length) }),
  };
  return { state: stateBytes(corpus, topics, priors), settings: trainingJson(record, sizes), ending: endingOf(record) };
}
