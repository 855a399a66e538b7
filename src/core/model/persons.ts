// Tells how many people some codings stand for.
import { sort } from "d3";
import type { Coding, FirstVerdicts } from "./decisions.ts";
import { contentMark, hasVerdicts, independentVerdicts, isSigned } from "./independence.ts";

interface Person<Some extends Coding> {
  coding: Some;
  /** The other codings that repeat it, or go on from the same saved copy. */
  copies: Some[];
  verdicts: FirstVerdicts;
}

const marksOf = ({ coder, continues = [] }: Coding): (string | undefined)[] => [coder, ...continues];

/** Two people who sign their work are two, however well they agree. */
const repeats = (coding: Coding, first: Coding): boolean =>
  isSigned(coding)
    ? marksOf(coding).some((mark) => marksOf(first).includes(mark))
    : contentMark(coding) === contentMark(first);

/** Of one person's verdicts on a topic, the earliest counts. */
export function personsAmong<Some extends Coding>(codings: Some[]): Person<Some>[] {
  const persons: Person<Some>[] = [];
  for (const coding of sort(codings.filter(hasVerdicts), ({ made = Number.MAX_VALUE }) => made)) {
    const known = persons.find((each) => [each.coding, ...each.copies].some((first) => repeats(coding, first)));
    if (!known) persons.push({ coding, copies: [], verdicts: independentVerdicts(coding) });
    else {
      known.copies.push(coding);
      if (isSigned(coding)) known.verdicts = { ...independentVerdicts(coding), ...known.verdicts };
    }
  }
  return persons;
}
