// Makes a repaired run again from the record of its repairs, and the state of any run that it came from.
import { analyse, type Analysis } from "../measures/analysis.ts";
import { InputError } from "../model/errors.ts";
import type { Lineage, Round } from "../model/repairs.ts";
import { SAMPLER_VERSION } from "../model/schedule.ts";
import type { Training } from "../model/training.ts";
import { checkRepairs } from "./checkRepairs.ts";
import { groupingOf, groupsIn, parentOf, type Grouping, type Parent } from "./parent.ts";
import { childOf, fingerprintOf, sizesOf } from "./repair.ts";
import type { Watching } from "./settle.ts";

export interface RepairRecord {
  lineage: Lineage;
  training?: Training;
  topicSizes: number[];
}

function groupingsOf(ancestor: Analysis, { corpus }: Parent, { repairs, works }: Round): Grouping[] {
  const analysis = analyse(ancestor.given, { ...ancestor.settings, works });
  return repairs.flatMap((repair) => {
    if (repair.kind !== "thin") return [];
    const grouping = groupingOf(analysis, repair.column);
    return { ...grouping, groupOf: groupsIn(corpus.numbers, analysis, grouping) };
  });
}

export async function replay(ancestor: Analysis, record: RepairRecord, watching: Watching = {}): Promise<Parent> {
  const { lineage, training, topicSizes } = record;
  let run = parentOf(ancestor, []);
  const fingerprint = fingerprintOf(run);
  const first = lineage.rounds.findIndex(({ parent }) => parent === fingerprint);
  if (first < 0)
    throw new InputError("These repairs did not begin from this state and its priors. Give the run that was repaired.");
  const rounds = lineage.rounds.slice(first);
  const other = rounds.find(({ sampler }) => sampler !== SAMPLER_VERSION);
  if (other)
    throw new InputError(
      `These repairs used another version of the sampler. Replay them in topicscope ${other.release}.`,
    );

  run = {
    ...run,
    training,
    lineage: { ...lineage, rounds: lineage.rounds.slice(0, first), retired: run.lineage.retired },
  };
  for (const round of rounds) {
    const { repairs, seed, sweeps } = round;
    checkRepairs(run, repairs);
    const groupings = groupingsOf(ancestor, run, round);
    run = await childOf({ ...run, groupings }, repairs, { ...watching, seed, sweeps });
  }
  if (sizesOf(run).join() !== topicSizes.join())
    throw new InputError(
      "The replay gave another state than the recorded one. It needs the same metadata and the same release of topicscope.",
    );
  return run;
}
