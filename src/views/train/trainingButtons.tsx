import { LIMITS } from "../../core/model/limits.ts";
import { whole } from "../../core/text/numbers.ts";
import { listed } from "../../core/text/counts.ts";
import { fixedPriorsOf } from "../../core/train/samplings.ts";
import { useDecisions } from "../../state/decisions.ts";
import { useNewSeeds } from "../../state/seeds.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { useSampling } from "../../state/training.ts";
import { reviseTexts } from "../../state/trainingForm.ts";
import { OneStep } from "./OneStep.tsx";

export const NO_WORDS: string[] = [];
const MORE_SEEDS = 4;

export const useNextSeed = (): number => useNewSeeds(1)[0];

export function MoreSeeds({ className, stays }: { className?: string; stays?: boolean }) {
  const { facts } = useSummary();
  const sampling = { ...useSampling(), fixedPriors: fixedPriorsOf(facts) };
  const seeds = useNewSeeds(MORE_SEEDS);
  if (facts.lineage)
    return <span className="soft">No seed repeats a repaired run. Train more seeds of the run that it came from.</span>;
  return (
    <OneStep
      stoplist={NO_WORDS}
      samplings={seeds.map((seed) => ({ ...sampling, seed }))}
      opens="runs"
      stays={stays}
      className={className}
    >
      Train {MORE_SEEDS} more seeds
    </OneStep>
  );
}

/** Half and twice the open run's size, or further out if the study has those. */
export function MoreSizes({ className }: { className?: string }) {
  const { study } = usePlacedRun();
  const sampling = useSampling();
  const isNew = (size: number): boolean =>
    size >= 2 && size <= LIMITS.topics.most && study.runs.every((run) => run.topics !== size);
  const sizes = [...new Set([1 / 2, 2, 3 / 2, 1 / 4, 3, 4].map((times) => Math.round(times * sampling.topics)))]
    .filter(isNew)
    .slice(0, 2)
    .sort((a, b) => a - b);
  return (
    sizes.length > 0 && (
      <OneStep
        stoplist={NO_WORDS}
        samplings={sizes.map((topics) => ({ ...sampling, topics }))}
        opens="sizes"
        className={className}
      >
        Train {listed(sizes.map(whole))} topics
      </OneStep>
    )
  );
}

export function RetrainButton() {
  const { stoplist } = useDecisions();
  const { has } = useSummary();
  const sampling = useSampling();
  return (
    has.state &&
    stoplist.length > 0 && (
      <OneStep stoplist={stoplist} samplings={[sampling]} opens="compare" className="primary">
        Train again without {stoplist.length === 1 ? "this word" : `these ${whole(stoplist.length)} words`}
      </OneStep>
    )
  );
}

export function ReviseTexts() {
  const { has } = useSummary();
  return has.texts && has.documents && <button onClick={reviseTexts}>Leave out texts, or cut them otherwise</button>;
}
