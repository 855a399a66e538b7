import { max } from "d3";
import { useCallback } from "react";
import { LIMITS } from "../core/model/limits.ts";
import type { Sampling } from "../core/model/training.ts";
import type { StudyFile } from "../core/study/study.ts";
import { costOf, helperCountOf } from "../core/train/cost.ts";
import type { CorpusSize } from "../core/train/trainingCorpus.ts";
import { iterationsAfter, samplingOf } from "../core/train/samplings.ts";
import type { PreviewChoice } from "../core/train/texts/texts.ts";
import { UNWATCHED } from "../session/edge/ports.ts";
import { sourceKey, type TrainingOrder, type TrainingSource } from "../session/trainingOrders.ts";
import { newId } from "./newId.ts";
import { rememberSeeds } from "./seeds.ts";
import { dispatch, runtime, showError, useSession } from "./session.ts";
import { useOpenRun, usePlacedRun, useSummary } from "./study.ts";
import { useReply } from "./useReply.ts";

/** What browsers give a tab before they end it, less room for the open run. */
const MEMORY = 3e9;
/** A further thread adds this much of the first one's speed. */
const HELPER_GAIN = 0.6;

interface Estimate {
  seconds: number;
  bytes: number;
  atOnce: number;
}

export function estimateOf(size: CorpusSize, samplings: Sampling[]): Estimate {
  const costs = samplings.map((sampling) => costOf(size, sampling));
  const bytes = max(costs, (cost) => cost.bytes)!;
  const atOnce = Math.max(1, Math.min(navigator.hardwareConcurrency, Math.floor(MEMORY / bytes)));
  const cores = Array.from({ length: atOnce }, () => 0);
  for (const { seconds } of costs) cores[cores.indexOf(Math.min(...cores))] += seconds;
  const helpers = helperCountOf(size.tokens, navigator.hardwareConcurrency, Math.min(atOnce, costs.length));
  return {
    seconds: Math.max(...cores) / (1 + HELPER_GAIN * helpers),
    bytes: bytes * Math.min(atOnce, costs.length),
    atOnce,
  };
}

export const isPastLimit = (size: CorpusSize, samplings: Sampling[]): boolean =>
  size.tokens > LIMITS.trainedTokens.most || samplings.some((sampling) => costOf(size, sampling).bytes > MEMORY);

export function orderTraining(order: Omit<TrainingOrder, "atOnce">, size: CorpusSize): void {
  const { source, samplings } = order;
  const { studies, trainings } = runtime.session;
  const held = studies.find(({ id }) => id === source.study)?.runs.length ?? 0;
  if (held + trainings.length + samplings.length > LIMITS.runs.most)
    return showError(`A study holds at most ${LIMITS.runs.most} runs. Train fewer, or remove some under Files.`);
  if (source.kind === "state") rememberSeeds(source.study, samplings);
  // The runs of one order make one study, whichever of them is done first.
  const withStudy = { ...source, study: source.study ?? `s${newId()}` };
  dispatch({
    type: "training-ordered",
    order: { ...order, source: withStudy, atOnce: estimateOf(size, samplings).atOnce },
  });
  scrollTo(0, 0);
}

/** The open state, less some words, and how to train on it. `size` is absent until it is known. */
export function useStateSource(stoplist: string[]): { source: TrainingSource; size?: CorpusSize } {
  const { study, run } = usePlacedRun();
  const { handle } = useOpenRun();
  const { reply, isStale } = useReply(
    useCallback(() => runtime.ports.engine("sizeOfState", handle, stoplist), [handle, stoplist]),
  );
  return {
    source: { kind: "state", study: study.id, run: run.id, handle, stoplist },
    size: isStale ? undefined : reply,
  };
}

export function usePreview(files: StudyFile[], choice: PreviewChoice) {
  return useReply(
    useCallback(async () => {
      // The worker lets go of the texts when the user leaves the form.
      await runtime.loader.load(files, UNWATCHED);
      return runtime.ports.engine("previewTexts", files, choice);
    }, [files, choice]),
  );
}

const jobKey = (source: TrainingOrder["source"], sampling: Sampling): string =>
  JSON.stringify([sourceKey(source), sampling.topics, sampling.seed, sampling.iterations, sampling.settles]);

/** A second press of a button must not train the same runs twice. */
export const useIsOrdered = (source: TrainingSource, samplings: Sampling[]): boolean =>
  useSession(({ trainings }) => {
    const ordered = new Set(trainings.map(({ order, sampling }) => jobKey(order.source, sampling)));
    return samplings.length > 0 && samplings.every((sampling) => ordered.has(jobKey(source, sampling)));
  });

/** The open run's own settings, as far as they are known. */
export function useSampling(): Sampling {
  const { topics, facts } = useSummary();
  const { run } = usePlacedRun();
  return samplingOf(Math.max(2, topics.length), facts.training?.seed ?? 1, iterationsAfter(facts, run.name));
}
