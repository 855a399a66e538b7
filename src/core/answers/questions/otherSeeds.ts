// Whether a difference or a trend of one run shows in its other seeds too.
import { range } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { firmMatches, matchOfTheme, withSharesOf } from "../../measures/seedShares.ts";
import { fitLine } from "../../measures/statistics.ts";
import { byTheme } from "../../measures/mergedThemes.ts";
import { Unavailable } from "../../model/errors.ts";
import { FALSE_DISCOVERIES, FEWEST_BINS, SAME_COURSE, thinBins, type InSeeds } from "../../model/claims.ts";
import { isSteps, stretch, type Steps } from "../../model/steps.ts";
import { differences } from "../differences.ts";
import type { DifferenceChoice } from "../differenceTypes.ts";
import { count, list } from "../../schemas/v1/basics.ts";
import type { Context } from "../types.ts";
import { needSeeds } from "./studyRuns.ts";
import { timeline } from "./timeline.ts";
import { trends } from "./trends.ts";

export function schemas() {
  const tally = v.object({
    seeds: count,
    unchecked: count,
    topics: list({ id: count, holds: count, unmatched: count }),
  });
  return { differenceInSeeds: tally, trendInSeeds: tally };
}

interface Seed {
  analysis: Analysis;
  /** By the id of a topic or theme of the run, the id of its match in `analysis`. */
  matches: Map<number, number>;
}

/**
 * One for each other seed, and nothing for one whose documents are not known to be the run's. Only topics have
 * matches, so `run` has no themes merged.
 */
function seedsOf(run: Analysis, themes: number[][]): (Seed | undefined)[] {
  const { study, topicIds } = run.given;
  const alone = topicIds.filter((id) => !themes.flat().includes(id)).map((id) => [id]);
  return needSeeds(run).map(({ partner, counterparts }) => {
    const shares = study!.shares?.get(partner.key);
    if (!shares) throw new Unavailable("The other seeds have not been read.");
    const analysis = withSharesOf(run, shares);
    if (!analysis) return undefined;
    const ofTopics = firmMatches(topicIds, shares.topicIds, counterparts);
    const matched = [...themes, ...alone].flatMap((members) => {
      const found = matchOfTheme(members, ofTopics);
      return found ? [{ id: members[0], found }] : [];
    });
    const merged = matched.map(({ found }) => found).filter(({ length }) => length > 1);
    return {
      analysis: merged.length > 0 ? byTheme(analysis, merged) : analysis,
      matches: new Map(matched.map(({ id, found }) => [id, found[0]])),
    };
  });
}

interface Claim<Finding> {
  /** By topic id. */
  findingsIn: (analysis: Analysis, ids: number[]) => Steps<Map<number, Finding>> | Map<number, Finding>;
  holds: (own: Finding, match: Finding) => boolean;
}

function* inSeeds<Finding>(
  analysis: Analysis,
  seeds: (Seed | undefined)[],
  ids: number[],
  { findingsIn, holds }: Claim<Finding>,
): Steps<InSeeds> {
  const runs = seeds.length + 1;
  function* find(run: Analysis, wanted: number[], done: number): Steps<Map<number, Finding>> {
    const steps = findingsIn(run, wanted);
    return isSteps(steps) ? yield* stretch(done / runs, (done + 1) / runs, steps) : steps;
  }
  const own = yield* find(analysis, ids, 0);
  const topics = Array.from(own.keys(), (id) => ({ id, holds: 0, unmatched: 0 }));
  let checked = 0;
  for (const [index, seed] of seeds.entries()) {
    if (!seed) continue;
    let theirs: Map<number, Finding>;
    try {
      const wanted = topics.flatMap(({ id }) => seed.matches.get(id) ?? []);
      theirs = yield* find(seed.analysis, wanted, index + 1);
    } catch (error) {
      // Its files may give less than the run's, such as shares that were cut off at a threshold.
      if (error instanceof Unavailable) continue;
      throw error;
    }
    checked++;
    for (const topic of topics) {
      const match = seed.matches.get(topic.id);
      if (match === undefined) topic.unmatched++;
      else if (theirs.has(match) && holds(own.get(topic.id)!, theirs.get(match)!)) topic.holds++;
    }
    yield (index + 2) / runs;
  }
  return { seeds: checked, unchecked: seeds.length - checked, topics };
}

interface Themed {
  themes?: number[][];
}

function differenceInSeeds(
  analysis: Analysis,
  choice: DifferenceChoice & Themed,
  { ofTopics = analysis }: Context,
): Steps<InSeeds> {
  return inSeeds(analysis, seedsOf(ofTopics, choice.themes ?? []), analysis.model.topicIds, {
    *findingsIn(run) {
      const { topics } = yield* differences(run, choice);
      return new Map(topics.map((row) => [row.id, row]));
    },
    holds: (own: { difference: number; q: number }, match) =>
      match.q < FALSE_DISCOVERIES && own.difference * match.difference > 0,
  });
}

type Course = (number | null)[];
type TrendChoice = Omit<Parameters<typeof trends>[1], "topic"> & { topics?: number[]; split?: string };

/** One odd text in a thin bin would otherwise decide the correlation. */
const withoutThin = (course: Course, sizes: number[]): Course =>
  thinBins(sizes).map((isThin, bin) => (isThin ? null : course[bin]));

/** A topic that is split by a column has the points of all its lines. */
function coursesIn(run: Analysis, ids: number[], choice: TrendChoice): Map<number, Course> {
  if (choice.split === undefined) {
    const { series, bins, works = bins.map(({ documents }) => documents) } = trends(run, choice);
    const wanted = series.filter(({ id }) => ids.includes(id));
    return new Map(wanted.map(({ id, values }) => [id, withoutThin(values, works)]));
  }
  const { lines } = timeline(run, { ...choice, topics: ids });
  const courseOf = ({ points }: (typeof lines)[number]): Course =>
    withoutThin(
      points.map((point) => point && point.mean),
      points.map((point) => point?.n ?? 0),
    );
  return new Map(ids.map((id) => [id, lines.filter((line) => line.id === id).flatMap(courseOf)]));
}

const filledBins = (course: Course): number[] => range(course.length).filter((bin) => course[bin] !== null);

function trendInSeeds(
  analysis: Analysis,
  choice: TrendChoice & Themed,
  { ofTopics = analysis }: Context,
): Steps<InSeeds> {
  return inSeeds(analysis, seedsOf(ofTopics, choice.themes ?? []), choice.topics ?? analysis.model.topicIds, {
    findingsIn(run, ids) {
      const courses = coursesIn(run, ids, choice);
      if ([...courses.values()].some((course) => filledBins(course).length < FEWEST_BINS))
        throw new Unavailable(
          `It takes ${FEWEST_BINS} bins, not counting hollow ones, to tell whether other seeds follow the same course.`,
        );
      return courses;
    },
    holds(own: Course, match) {
      const [ours, theirs] = [own, match].map((course) => filledBins(own).map((bin) => course[bin] ?? NaN));
      return fitLine(ours, theirs).correlation >= SAME_COURSE;
    },
  });
}

export const answerers = { differenceInSeeds, trendInSeeds };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
