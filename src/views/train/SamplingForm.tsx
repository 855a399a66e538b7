import { range } from "d3";
import { LIMITS } from "../../core/model/limits.ts";
import type { Sampling } from "../../core/model/training.ts";
import { whole } from "../../core/text/numbers.ts";
import type { CorpusSize } from "../../core/train/trainingCorpus.ts";
import { LARGEST_SEED, samplingsOf, tooManyTopics, wholeNumbersIn } from "../../core/train/samplings.ts";
import { MOST_ITERATIONS } from "../../core/model/schedule.ts";
import type { TrainingOrder, TrainingSource } from "../../session/trainingOrders.ts";
import { isPastLimit, orderTraining, useIsOrdered } from "../../state/training.ts";
import { useTrainingForm, type SamplingField } from "../../state/trainingForm.ts";
import { Form, TextInput } from "../../ui/controls.tsx";
import { Cost } from "./Cost.tsx";
import { Refusal } from "./Refusal.tsx";

interface Props {
  source: TrainingSource;
  /** Absent while it is being worked out. */
  size?: CorpusSize;
  defaults: Sampling;
}

function opensOf(source: TrainingSource, samplings: Sampling[]): TrainingOrder["opens"] {
  if (samplings.length > 1) return "runs";
  return source.kind === "state" || source.from ? "compare" : "topics";
}

/** What stands in the fields, or why it cannot be trained. */
function samplingsIn(fields: Record<SamplingField, string>): Sampling[] | string {
  const sizes = wholeNumbersIn(fields.topics, 2, LIMITS.topics.most);
  const seedCount = wholeNumbersIn(fields.seedCount, 1, LIMITS.runs.most);
  const first = wholeNumbersIn(fields.seed, 0, LARGEST_SEED + 1 - (seedCount?.[0] ?? 1));
  const iterations = wholeNumbersIn(fields.iterations.replace(/[\s,](?=\d{3})/g, ""), 1, MOST_ITERATIONS);
  if (!sizes) return `Topics must be a whole number from 2 to ${LIMITS.topics.most}, or several, such as 25, 50.`;
  if (seedCount?.length !== 1) return `Say how many seeds, as one whole number from 1 to ${LIMITS.runs.most}.`;
  if (first?.length !== 1) return "The first seed must be one whole number. The others follow it.";
  const seeds = range(first[0], first[0] + seedCount[0]);
  if (fields.iterations.trim() === "") return samplingsOf(sizes, seeds);
  if (iterations?.length !== 1)
    return `Iterations must be one whole number from 1 to ${whole(MOST_ITERATIONS)}, or blank.`;
  return samplingsOf(sizes, seeds, iterations[0]);
}

const FIELDS = [
  ["topics", "Topics"],
  ["seedCount", "How many seeds"],
  ["seed", "First seed"],
  ["iterations", "Iterations"],
] as const;

export function SamplingForm({ source, size, defaults }: Props) {
  const form = source.kind === "state" ? source.run : "texts";
  const typed = useTrainingForm((state) => state.typed[form]);
  const setTyped = (next: typeof typed): void =>
    useTrainingForm.setState((state) => ({ typed: { ...state.typed, [form]: next } }));
  const fields = {
    topics: String(defaults.topics),
    seedCount: "1",
    seed: String(defaults.seed),
    iterations: defaults.settles ? "" : String(defaults.iterations),
    ...typed,
  };
  const samplings = size?.tokens === 0 ? "No token is left to train on." : samplingsIn(fields);
  const job = size && typeof samplings !== "string" ? { size, samplings } : undefined;
  const isRefused = job && isPastLimit(job.size, job.samplings);
  const isOrdered = useIsOrdered(source, job?.samplings ?? []);
  const canTrain = job && !isRefused && !isOrdered;
  const tooMany = job && tooManyTopics(job.size, job.samplings);
  function train(): void {
    if (canTrain) orderTraining({ source, samplings: job.samplings, opens: opensOf(source, job.samplings) }, job.size);
  }
  return (
    <Form onSubmit={train}>
      <div className="controls sampling">
        {FIELDS.map(([key, label]) => (
          <TextInput
            key={key}
            label={label}
            value={fields[key]}
            placeholder={key === "iterations" ? "until settled" : undefined}
            onChange={(text) => setTyped({ ...typed, [key]: text })}
          />
        ))}
        <button className="primary" disabled={!canTrain}>
          Train
        </button>
        {typeof samplings === "string" && <span role="alert">{samplings}</span>}
        {canTrain && <Cost {...job} />}
        {isOrdered && <span className="soft">This is being trained.</span>}
      </div>
      {tooMany && <p className="notice warning">{tooMany}</p>}
      {isRefused && <Refusal {...job} source={source} />}
    </Form>
  );
}
