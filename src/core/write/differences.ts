// What a comparison of two groups says of itself, on the page and on the command line.
import { format, sum } from "d3";
import type { Design, Differences } from "../answers/differenceTypes.ts";
import { quote } from "../model/errors.ts";
import { FALSE_DISCOVERIES } from "../model/claims.ts";
import { endsOf, RANGE, splitCondition } from "../text/conditions.ts";
import { countOf, type Noun, nounOf } from "../text/nouns.ts";
import { fixed, percent, whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { listingSentence, mergedSentence } from "./valueSentences.ts";

type Row = Differences["topics"][number];

export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

export const groupName = (value: string): string =>
  value.includes(RANGE)
    ? endsOf(value)
        .map((end) => end || "…")
        .join("–")
    : value;

export function conditionName(condition: string): string {
  const [column, value] = splitCondition(condition, []);
  return `${column} ${groupName(value)}`;
}

export const unitNoun = ({ design, unit }: Differences): Noun => design?.unit ?? nounOf(unit);

/** Such as “Whig (2 presidents)”. */
export const groupsOf = (answer: Differences): string[] =>
  answer.groups.map(({ name, title, n }) => `${title ?? groupName(name)} (${countOf(n, unitNoun(answer))})`);

/** A share in percentage points, with as many decimals as it takes not to round to zero, up to four. */
export function points(share: number): string {
  const decimals = [1, 2, 3, 4].find((each) => Number((100 * share).toFixed(each)) !== 0);
  return decimals ? format(`+.${decimals}f`)(100 * share) : "0.0";
}

/** Rounding never takes q across the threshold. */
function qText(q: number): string {
  if (q < 0.001) return "q < 0.001";
  return q < FALSE_DISCOVERIES && q >= 0.0495 ? `q < ${FALSE_DISCOVERIES}` : `q = ${fixed(q, 3)}`;
}

export function groupsSentence(answer: Differences): string {
  const [a, b] = groupsOf(answer);
  return `A difference is the mean share in ${a}, less that in ${b}.`;
}

/** Why a comparison could not find a difference, or could only find several together. */
export function smallnessSentence({ design, topics }: Differences): string | undefined {
  if (!design || design.leastP * topics.length < FALSE_DISCOVERIES) return;
  const which = design.leastP < FALSE_DISCOVERIES ? "one topic alone" : "any topic";
  return `The groups are too small for ${which} to reach q < ${FALSE_DISCOVERIES}: their ${design.unit.many} can be shuffled in only ${counted(design.shuffles, "way")}.`;
}

export function findingSentence(answer: Differences): string {
  const clear = answer.topics.filter(({ q }) => q < FALSE_DISCOVERIES).length;
  if (clear === 0) return smallnessSentence(answer) ?? "No topic differs by more than chance could explain.";
  return `${whole(clear)} of ${counted(answer.topics.length, "topic")} ${clear === 1 ? "differs" : "differ"} by more than chance would explain.`;
}

function testName({ design }: Differences): string {
  if (!design) return "Welch’s test";
  return design.isExact ? "exact permutation test" : `permutation test with ${counted(design.shuffles, "shuffle")}`;
}

export function assumptionSentence(answer: Differences): string {
  const { design, inBoth } = answer;
  const noun = unitNoun(answer);
  return (
    `The 95% intervals and q (${testName(answer)}) take the topics as given and the ${noun.many} as independent of each other` +
    (inBoth > 0 ? `, but ${countOf(inBoth, noun)} ${inBoth === 1 ? "is" : "are"} in both groups.` : ".") +
    (design ? "" : " An earlier release made this test, which finds differences that are not there too often.")
  );
}

/** Warns of a unit that is finer than the one by which the groups differ, such as speeches where parties belong to presidents. */
export const finerUnitSentence = ({ design }: Differences): string | undefined =>
  design?.assigned &&
  `Counting ${design.unit.many} assumes that those of one ${design.assigned.one} are no more alike than any others. If they are, chance will pass for a difference: these come from ${countOf(design.assigned.count, design.assigned)}.`;

export function dominanceSentence({ design, groups, unit }: Differences): string {
  const each = design?.dominance.map(({ side, authors, count, share, about }) => {
    const names = about ? ` (${listed(about)})` : "";
    return `In ${groups[side].title ?? groupName(groups[side].name)}, ${percent(share)} of the ${unit}s come from ${countOf(count, authors)}${names}.`;
  });
  return sentences(...(each ?? []));
}

function leftOutSentence({ documents: { compared, ...out }, within, unit }: Design): string | undefined {
  const reasons: [number, string][] = [
    [out.filtered, "by the filter"],
    [out.inNeither, "in neither group"],
    [out.listingBoth ?? 0, "with the values of both groups"],
    [out.unmatched, `in no ${within?.one} that has both groups`],
    [out.elsewhere, `outside the main ${within?.one} of their ${unit.one}`],
  ];
  const total = sum(reasons, ([count]) => count);
  const given = reasons.filter(([count]) => count > 0).map(([count, reason]) => `${whole(count)} ${reason}`);
  if (total > 0) return `Of ${counted(compared + total, "document")}, this leaves out ${listed(given)}.`;
}

/** How the cells became the values that sorted the documents. */
const valuesSentence = ({ values = [] }: Design): string =>
  sentences(
    ...values.flatMap((each) => [mergedSentence(each.column, each), listingSentence(each.column, each, each.isAsOne)]),
  );

export function mentionSentence({ design }: Differences): string | undefined {
  if (!design?.mentioning) return;
  return `Cells that name a group among others, as part of a longer value, put ${counted(design.mentioning, "document")} in neither group. Semicolons would mark them as lists.`;
}

export const filterSentence = (where?: string[]): string | undefined =>
  where && `Only documents with ${where.map(conditionName).join(", ")} are counted.`;

/** Which documents a result speaks for. */
export function scopeSentence({ design, unit }: Differences, where?: string[]): string {
  const within = design?.within;
  return sentences(
    filterSentence(where),
    within &&
      `The groups are compared within each ${within.one}, and the means are weighted over the ${countOf(within.strata, within)} with both.`,
    design &&
      design.unnamed > 0 &&
      `Each ${unit} with no ${design.unit.one} counts as one (${whole(design.unnamed)} in all).`,
    design && valuesSentence(design),
    design && leftOutSentence(design),
  );
}

/** For a sentence or a caption that is read apart from the page. */
export const independenceSentence = ({ design }: Differences): string | undefined =>
  design?.assigned &&
  `The ${design.unit.many} are taken as independent, though they come from ${countOf(design.assigned.count, design.assigned)}.`;

export const TOO_NARROW =
  "The groups vary so unequally that the size of the difference is less certain than its interval shows.";

/** One topic's difference in brief. */
export function differenceSentence(row: Row, answer: Differences, name: string): string {
  const [a, b] = groupsOf(answer).map((group, side) => `${percent(row.means[side])} in ${group}`);
  const sole = row.about ? `, ${quote(row.title ?? row.about)}` : "";
  return sentences(
    `The mean share of ${name} is ${a} and ${b}, a difference of ${points(row.difference)} percentage points (95% interval ${points(row.low)} to ${points(row.high)}, ${qText(row.q)}, ${testName(answer)}).`,
    row.restsOnOne && `The difference rests on one ${unitNoun(answer).one}${sole}.`,
    row.isTooNarrow && TOO_NARROW,
  );
}

/** One topic's difference as it could stand in a paper, with all that a reader must know of it. */
export function claimSentence(row: Row, answer: Differences, name: string, where?: string[]): string {
  return sentences(
    differenceSentence(row, answer, name),
    row.q >= FALSE_DISCOVERIES && smallnessSentence(answer),
    independenceSentence(answer),
    scopeSentence(answer, where),
  );
}
