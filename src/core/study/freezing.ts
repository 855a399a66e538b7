// The user's coding is frozen when another person's verdicts first show. What they decide afterwards only settles.
import type { Coding, Frozen } from "../model/decisions.ts";
import { contentMark, hasVerdicts, independentVerdicts, isSigned } from "../model/independence.ts";
import { isOwnCoding, type PlacedRun, type Run, type Study } from "./study.ts";

export const ownVerdicts = ({ own: topics, firstVerdicts, frozen }: Run) =>
  independentVerdicts({ topics, firstVerdicts, frozen });

export const holdsOthersVerdicts = (study: Study, coding: Coding): boolean =>
  !coding.isCopy && !isOwnCoding(study, coding) && hasVerdicts(coding);

/** Every change to a run passes through this, so that no way of showing a coding can leave the user's unfrozen. */
export const frozenIfSeen = ({ study, run }: PlacedRun, frozen: Frozen = "on sight"): Run =>
  !run.frozen && run.received.some((coding) => !coding.isSealed && holdsOthersVerdicts(study, coding))
    ? { ...run, frozen, firstVerdicts: ownVerdicts(run) }
    : run;

/** Whether it is the user's own work that has come back, as a file of labels or from a browser that restored it. */
export function isOwnCopy({ study, run }: PlacedRun, coding: Coding): boolean {
  if (!hasVerdicts(coding) || isOwnCoding(study, coding)) return false;
  const { coder, continues = [] } = coding;
  if (isSigned(coding))
    return [study.coder, ...(run.continues ?? [])].some((mark) => mark === coder || continues.includes(mark));
  const mark = contentMark(coding);
  // Taking all of a coder's decisions does not make their file a copy of one's own.
  const known = run.received.find((each) => contentMark(each) === mark);
  if (known) return Boolean(known.isCopy) || isOwnCoding(study, known);
  return [contentMark({ ...run, topics: run.own }), ...(run.exported ?? [])].includes(mark);
}
