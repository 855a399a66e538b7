// What a study does with a repaired run: hands it the parent's decisions, and then keeps or discards it.
import { someFields, type TopicDecisions } from "../model/decisions.ts";
import type { Repair } from "../model/repairs.ts";
import { counted } from "../text/counts.ts";
import { setRun, type Change } from "./changes.ts";
import { borrow, ownDecisions } from "./codings.ts";
import type { PlacedRun, Repaired, Run } from "./study.ts";

/** The same for two repairs of which the second can only take the place of the first. */
export function repairKey(repair: Repair): string {
  switch (repair.kind) {
    case "split":
    case "dissolve":
      return `${repair.kind} ${repair.topic}`;
    case "merge":
      return `merge ${repair.topics.toSorted((a, b) => a - b).join()}`;
    case "takeOut":
      return `takeOut ${repair.topic} ${repair.word}`;
    case "start":
      return `start ${repair.words.toSorted().join(" ")}`;
    case "thin":
      return `thin ${JSON.stringify(repair.column)}`;
  }
}

/** It holds no word or column of the user's, since a run's name goes wherever the run is shared. */
function shortName(repair: Repair): string {
  switch (repair.kind) {
    case "split":
      return `topic ${repair.topic} split`;
    case "merge":
      return `topics ${repair.topics.join(" + ")} merged`;
    case "dissolve":
      return `topic ${repair.topic} dissolved`;
    case "takeOut":
      return "a word taken out";
    case "start":
      return "one started";
    case "thin":
      return "thinned";
  }
}

export const repairedName = (topics: number, repairs: Repair[]): string =>
  `${counted(topics, "topic")}, ${repairs.length === 1 ? shortName(repairs[0]) : counted(repairs.length, "repair")}`;

export const parentRun = ({ study, run }: PlacedRun): PlacedRun | undefined => {
  const parent = study.runs.find(({ id }) => id === run.repaired?.parent);
  return parent && { study, run: parent };
};

export const isUndecided = ({ repaired }: Run): boolean => repaired !== undefined && !repaired.isKept;

const isInBoth = ({ newIds, retiredIds }: Repaired, id: string): boolean =>
  !newIds.includes(Number(id)) && !retiredIds.includes(Number(id));

/** Verdicts that were reached on another run's topics are borrowed, so agreement never counts them. */
export const copyDecisions = (to: PlacedRun, topics: TopicDecisions): Change[] =>
  Object.keys(topics).length > 0 ? borrow(to, topics) : [];

/** The user's own decisions on the parent's topics that live on, wherever the child has none. */
function inherit(parent: PlacedRun, child: PlacedRun, repaired: Repaired): Change[] {
  const { topics } = ownDecisions(parent);
  const isLacking = (id: string, field: keyof TopicDecisions[string]): unknown =>
    isInBoth(repaired, id) && topics[id][field] && child.run.own[id]?.[field] === undefined;
  return copyDecisions(child, someFields(topics, isLacking));
}

/** The parent may have been judged further meanwhile. Its list loses the repairs that are now made. */
export function keep(child: PlacedRun): Change[] {
  const repaired = child.run.repaired!;
  const parent = parentRun(child);
  const kept = setRun(child, { repaired: { ...repaired, isKept: true } });
  if (!parent) return [kept];
  const made = new Set(repaired.repairs.map(repairKey));
  const left = parent.run.collected?.filter((repair) => !made.has(repairKey(repair)));
  return [kept, ...inherit(parent, child, repaired), ...(left ? [setRun(parent, { collected: left })] : [])];
}

/** To repair a repaired run is to keep it. A topic that drifted then, and has not been looked at, stays marked. */
export function adopt(parent: PlacedRun, child: PlacedRun, outcome: Repaired): Change[] {
  const earlier = parent.run.repaired?.drifted.filter((id) => isInBoth(outcome, String(id))) ?? [];
  const repaired = { ...outcome, drifted: [...new Set([...earlier, ...outcome.drifted])].sort((a, b) => a - b) };
  return [
    ...(isUndecided(parent.run) ? keep(parent) : []),
    setRun(child, { repaired }),
    ...inherit(parent, child, repaired),
  ];
}

/** What the user has decided in the child, on topics that the parent has too, and would lose by discarding it. */
export function decidedSince(parent: PlacedRun, { run: { own, repaired } }: PlacedRun): TopicDecisions {
  const before = ownDecisions(parent).topics;
  return someFields(
    own,
    (id, field) => isInBoth(repaired!, id) && own[id][field] && own[id][field] !== before[id]?.[field],
  );
}

export function lookedAt(placed: PlacedRun, topic: number): Change {
  const repaired = placed.run.repaired!;
  return setRun(placed, { repaired: { ...repaired, drifted: repaired.drifted.filter((id) => id !== topic) } });
}
