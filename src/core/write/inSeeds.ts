import { FALSE_DISCOVERIES, SAME_COURSE, type InSeeds } from "../model/claims.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";

const SHOWS = {
  difference: `differs in the same direction (q < ${FALSE_DISCOVERIES})`,
  trend: `follows the same course (a correlation of ${SAME_COURSE} or more over the bins)`,
};

/** Whether one topic's difference or trend holds, as it could stand in a paper. */
export function seedsSentence(answer: InSeeds | undefined, id: number, claim: keyof typeof SHOWS): string {
  const topic = answer?.topics.find((each) => each.id === id);
  if (!answer || !topic || answer.seeds === 0) return "";
  const { holds, unmatched } = topic;
  const seeds = counted(answer.seeds, "other seed");
  if (unmatched === answer.seeds)
    return `It has no matching topic in ${unmatched === 1 ? "the other seed" : `the ${seeds}`}.`;
  const lacking = unmatched > 0 ? `; in ${whole(unmatched)} it has no match` : "";
  return `Its matching topic ${SHOWS[claim]} in ${whole(holds)} of ${seeds}${lacking}.`;
}

/** The same for the few topics of one chart. */
export function coursesSentence(answer: InSeeds | undefined, nameOf: (id: number) => string, isSplit: boolean): string {
  if (!answer?.seeds) return "";
  const counts = answer.topics.map(
    ({ id, holds, unmatched }) =>
      `“${nameOf(id)}”, ${whole(holds)} of ${whole(answer.seeds)}${unmatched > 0 ? ` (no match in ${whole(unmatched)})` : ""}`,
  );
  return `The other seeds in which the matching topic ${SHOWS.trend}${isSplit ? ", taking its lines together" : ""}: ${counts.join("; ")}.`;
}

/** "2/3", for a row or a panel. */
export function seedsTally(answer: InSeeds | undefined, id: number): string {
  const topic = answer?.topics.find((each) => each.id === id);
  if (!answer || !topic || answer.seeds === 0) return "";
  if (topic.unmatched === answer.seeds) return "no match";
  return `${whole(topic.holds)}/${whole(answer.seeds)}${topic.unmatched > 0 ? "*" : ""}`;
}

/** Explains the tallies. */
export function tallySentence(answer: InSeeds | undefined, claim: keyof typeof SHOWS, shown: { id: number }[]): string {
  if (!answer?.seeds || shown.length === 0) return "";
  const { seeds } = answer;
  const isStarred = shown.some(({ id }) => seedsTally(answer, id).endsWith("*"));
  return `“${whole(seeds)}/${whole(seeds)}” means that the matching topic ${SHOWS[claim]} in ${whole(seeds)} of ${counted(seeds, "other seed")}.${isStarred ? " A star marks a topic that has no match in some of them." : ""}`;
}

export const seedsColumns = (answer: InSeeds | undefined): string[] =>
  answer?.seeds ? ["other seeds", "holds in", "no match in"] : [];

export function seedsCells(answer: InSeeds | undefined, id: number): (number | undefined)[] {
  const topic = answer?.topics.find((each) => each.id === id);
  return answer?.seeds ? [answer.seeds, topic?.holds, topic?.unmatched] : [];
}
