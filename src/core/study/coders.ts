// Several people's decisions on one run, side by side.
import { agreementOf, sharedTopics, type VerdictAgreement } from "../measures/agreement.ts";
import { FIELDS, type Field, type TopicDecisions } from "../model/decisions.ts";
import { personsAmong } from "../model/persons.ts";
import { currentCodings, fieldKey, openDifferences, othersCodings } from "./codings.ts";
import { ownVerdicts } from "./freezing.ts";
import { distinctName } from "./naming.ts";
import { senderName, type PlacedRun, type ReceivedCoding } from "./study.ts";

export type NamedCoding = ReceivedCoding & { name: string };

export function namedCodings({ study, run }: PlacedRun): NamedCoding[] {
  const named: NamedCoding[] = [];
  for (const coding of currentCodings(run)) {
    named.push({ ...coding, name: distinctName(senderName(study, coding), named) });
  }
  return named;
}

const othersIn = (placed: PlacedRun) => personsAmong(othersCodings(placed).filter(({ isCopy }) => !isCopy));

/** The codings that show, but are no further coder's. */
export const copiesIn = (placed: PlacedRun): ReceivedCoding[] => [
  ...othersCodings(placed).filter(({ isCopy }) => isCopy),
  ...othersIn(placed).flatMap(({ copies }) => copies),
];

export interface CodersAgreement extends VerdictAgreement {
  /** Those who judged a topic that another judged too. */
  coders: number;
  /** The topics on which their verdicts differed, and how many of those the user has settled. */
  differing: number;
  settled: number;
  /** One of the codings could still be edited after its coder had seen another. */
  isFrozenLate: boolean;
}

/** Nothing, unless two people have judged one topic, each alone. */
export function agreementIn(placed: PlacedRun): CodersAgreement | undefined {
  const { run } = placed;
  const persons = [{ coding: run, verdicts: ownVerdicts(run) }, ...othersIn(placed)];
  const all = persons.map(({ verdicts }) => verdicts);
  const shared = sharedTopics(all);
  if (shared.length === 0) return;
  const coders = persons.filter(({ verdicts }) => shared.some(([id]) => verdicts[id]));
  const differing = shared.filter(([, verdicts]) => new Set(verdicts).size > 1).map(([id]) => id);
  const open = openDifferences(run).flatMap(({ topic, field }) => (field === "verdict" ? topic : []));
  return {
    ...agreementOf(all),
    coders: coders.length,
    differing: differing.length,
    settled: differing.filter((id) => run.own[id]?.verdict && !open.includes(id)).length,
    isFrozenLate: coders.some(({ coding }) => coding.frozen === "late"),
  };
}

export interface ComparedTopic {
  id: string;
  /** Those that anyone has filled in. With `isShared`, several people have filled it in or cleared it. `isOpen` is a difference that the user has yet to settle. */
  fields: { field: Field; isShared: boolean; differs: boolean; isOpen: boolean }[];
}

/** Open differences come first, then settled ones, and within each those of verdicts. */
export function comparedTopics({ run }: PlacedRun): ComparedTopic[] {
  const all: TopicDecisions[] = [run.own, ...currentCodings(run).map(({ topics }) => topics)];
  const open = new Set(openDifferences(run).map(({ topic, field }) => fieldKey(topic, field)));
  const topics = Array.from(new Set(all.flatMap((decisions) => Object.keys(decisions))), (id): ComparedTopic => ({
    id,
    fields: FIELDS.flatMap((field) => {
      const values = all.flatMap((decisions) => decisions[id]?.[field] ?? []);
      const [isShared, differs] = [values.length > 1, new Set(values).size > 1];
      return isShared || values[0] ? [{ field, isShared, differs, isOpen: open.has(fieldKey(id, field)) }] : [];
    }),
  }));
  const urgency = ({ fields }: ComparedTopic): number =>
    4 * Number(fields.some(({ isOpen }) => isOpen)) +
    2 * Number(fields.some(({ differs, field }) => differs && field === "verdict")) +
    Number(fields.some(({ differs }) => differs));
  return topics
    .filter(({ fields }) => fields.length > 0)
    .sort((a, b) => urgency(b) - urgency(a) || Number(a.id) - Number(b.id));
}
