// Several people's decisions on one run, side by side.
import { agreementOf, type VerdictAgreement } from "../measures/agreement.ts";
import { coderName, FIELDS, independentVerdicts, type Field, type TopicDecisions } from "../model/decisions.ts";
import { currentCodings, fieldKey, openDifferences, othersCodings } from "./codings.ts";
import { distinctName } from "./naming.ts";
import { isOwnCoding, type PlacedRun, type ReceivedCoding } from "./types.ts";

export type NamedCoding = ReceivedCoding & { name: string };

export function namedCodings({ study, run }: PlacedRun): NamedCoding[] {
  const named: NamedCoding[] = [];
  for (const coding of currentCodings(run)) {
    const name = isOwnCoding(study, coding) ? "you, earlier" : coderName(coding);
    named.push({ ...coding, name: distinctName(name, named) });
  }
  return named;
}

export interface CodersAgreement extends VerdictAgreement {
  coders: number;
}

/** Nothing, unless two people have judged one topic. */
export function agreementIn(placed: PlacedRun): CodersAgreement | undefined {
  const { own: topics, firstVerdicts } = placed.run;
  const coders = [{ topics, firstVerdicts }, ...othersCodings(placed)]
    .map(independentVerdicts)
    .filter((verdicts) => Object.values(verdicts).some(Boolean));
  const agreement = agreementOf(coders);
  return agreement.topics > 0 ? { ...agreement, coders: coders.length } : undefined;
}

export interface ComparedTopic {
  id: string;
  /** Those that anyone has filled in. `isOpen` is a difference that the user has yet to settle. */
  fields: { field: Field; differs: boolean; isOpen: boolean }[];
}

/** Open differences come first, then settled ones, and within each those of verdicts. */
export function comparedTopics({ run }: PlacedRun): ComparedTopic[] {
  const all: TopicDecisions[] = [run.own, ...currentCodings(run).map(({ topics }) => topics)];
  const open = new Set(openDifferences(run).map(({ topic, field }) => fieldKey(topic, field)));
  const topics = Array.from(new Set(all.flatMap((decisions) => Object.keys(decisions))), (id): ComparedTopic => ({
    id,
    fields: FIELDS.flatMap((field) => {
      const values = new Set(all.flatMap((decisions) => decisions[id]?.[field] || []));
      return values.size > 0 ? [{ field, differs: values.size > 1, isOpen: open.has(fieldKey(id, field)) }] : [];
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
