// A comparison of two groups, as the command prints it and the library returns it.
import { differences } from "../answers/differences.ts";
import type { Design, DifferenceChoice, Differences } from "../answers/differenceTypes.ts";
import { resultsOf, summarise, warningsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { withThemesMerged } from "../measures/mergedThemes.ts";
import { topicTitle, type Decisions } from "../model/decisions.ts";
import { finish } from "../model/steps.ts";
import { withThemes, type Theme } from "../model/themes.ts";
import { listed } from "../text/counts.ts";
import {
  assumptionSentence,
  dominanceSentence,
  finerUnitSentence,
  groupsSentence,
  mentionSentence,
  scopeSentence,
  sentences,
  smallnessSentence,
  TOO_NARROW,
  unitNoun,
} from "./differences.ts";

export interface GroupDifference {
  id: number;
  /** The mean share in the first group, less that in the second. */
  difference: number;
  low: number;
  high: number;
  q: number;
  restsOn: string | null;
  name: string;
  /** Of a theme: its name, and the ids of its topics. */
  theme?: string;
  members?: number[];
}

export interface Groups {
  column: string;
  unit: string;
  groups: Differences["groups"];
  where: string[];
  within: Pick<NonNullable<Design["within"]>, "column" | "isByDecade" | "strata"> | null;
  test: Pick<Design, "shuffles" | "isExact" | "leastP">;
  documents: Design["documents"];
  topics: GroupDifference[];
  /** What was compared, how the values were read, and what the test assumes. */
  description: string;
  warnings: string[];
}

/** A column that is itself called `works` is named as `column:works`. */
function unitRule(name: string): string {
  if (/^(work|document)s?$/.test(name)) return name.replace(/s$/, "");
  return name.startsWith("column:") ? name : `column:${name}`;
}

function cautionsOf(answer: Differences): string[] {
  const uneven = answer.topics.flatMap(({ id, isTooNarrow }) => (isTooNarrow ? String(id) : []));
  return [
    smallnessSentence(answer),
    finerUnitSentence(answer),
    dominanceSentence(answer),
    mentionSentence(answer),
    uneven.length > 0 && `${uneven.length > 1 ? "Topics" : "Topic"} ${listed(uneven)}: ${TOO_NARROW}`,
  ].flatMap((sentence) => sentence || []);
}

/** They are told before the comparison, since an open question about a join may be why it fails. */
export const warningsOfModel = (analysis: Analysis): string[] => warningsOf(summarise(analysis), true);

/** `unit` is as a user gives it: `works`, `documents` or the name of a column. */
export function compareGroups(
  ofTopics: Analysis,
  { column, between, where, unit, within }: DifferenceChoice,
  decisions: Decisions,
  themes: Theme[],
  warnings: string[],
): Groups {
  const analysis = withThemesMerged(ofTopics, themes);
  const answer = finish(differences(analysis, { column, between, where, unit: unit && unitRule(unit), within }));
  const topics = withThemes(resultsOf(analysis).topics, themes).map((topic, index) => {
    const { id, difference, low, high, q, about = null } = answer.topics[index];
    const { theme, members } = topic;
    return { id, theme, members, difference, low, high, q, restsOn: about, name: topicTitle(topic, decisions) };
  });
  const { shuffles, isExact, leastP, documents, within: strata } = answer.design!;
  return {
    column,
    unit: unitNoun(answer).one,
    groups: answer.groups.map(({ name, n }) => ({ name, n })),
    where: where ?? [],
    within: strata ? { column: strata.column, isByDecade: strata.isByDecade, strata: strata.strata } : null,
    test: { shuffles, isExact, leastP },
    documents,
    topics,
    description: sentences(groupsSentence(answer), scopeSentence(answer, where), assumptionSentence(answer)),
    warnings: [...warnings, ...cautionsOf(answer)],
  };
}
