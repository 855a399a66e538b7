// Which of a person's verdicts they reached alone. Agreement counts only those.
import { hash } from "../text/hash.ts";
import type { Coding, Decisions, FirstVerdicts } from "./decisions.ts";

type Judged = Pick<Coding, "topics" | "firstVerdicts" | "frozen" | "earlierVerdicts">;

const given = (verdicts: FirstVerdicts): FirstVerdicts =>
  Object.fromEntries(Object.entries(verdicts).filter(([, verdict]) => verdict));

export const verdictsIn = ({ topics }: Pick<Decisions, "topics">): FirstVerdicts =>
  given(Object.fromEntries(Object.entries(topics).map(([id, { verdict = "" }]) => [id, verdict])));

export const hasVerdicts = (decisions: Pick<Decisions, "topics">): boolean =>
  Object.values(decisions.topics).some(({ verdict }) => verdict);

export const independentVerdicts = (coding: Judged): FirstVerdicts =>
  given({ ...(!coding.frozen && verdictsIn(coding)), ...coding.firstVerdicts, ...coding.earlierVerdicts });

/** A link or a project says who made it and when. A file of labels does not, and can be known only by what it says. */
export const isSigned = ({ made }: Coding): boolean => made !== undefined;

const plain = (text = ""): string => text.replace(/\s+/g, " ").trim();

/**
 * The same for two codings that have the same independent verdicts, with the same labels and notes beside them.
 * One that has none goes by the verdicts that it states.
 */
export function contentMark({ topics, firstVerdicts, frozen }: Judged): string {
  const independent = Object.entries(independentVerdicts({ topics, firstVerdicts, frozen }));
  const verdicts = independent.length > 0 ? independent : Object.entries(verdictsIn({ topics }));
  return hash(
    JSON.stringify(verdicts.map(([id, verdict]) => [id, verdict, plain(topics[id]?.label), plain(topics[id]?.note)])),
  );
}
