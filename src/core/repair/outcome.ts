// Compares a repaired run with its parent.
import { group, mean, median, quantile, range, sum } from "d3";
import { likenessOf } from "../answers/likeness.ts";
import { resultsOf } from "../answers/summary.ts";
import { areOfOneGroup } from "../answers/works.ts";
import type { Analysis } from "../measures/analysis.ts";
import { sourcesOf } from "../measures/evidence.ts";
import { logLikelihood } from "../measures/likelihood.ts";
import { pairNpmi } from "../measures/pairMeasures.ts";
import { InputError } from "../model/errors.ts";
import { MOST_READ_AT_ONCE, topicsOf, type DoneRepair } from "../model/repairs.ts";
import type { TopicRow } from "../model/results.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { someOf } from "../train/texts/recipeReport.ts";
import { groupingOf, groupsIn } from "./parent.ts";
import { judged, thinned, type Change, type Verdict } from "./verdicts.ts";

export interface Outcome {
  /** One for each repair, in their order, and then what became of the whole run. */
  sentences: string[];
  /** Nothing, where the measures do not tell or the repairs disagree. */
  helped: boolean | undefined;
  /** Topics that kept their ids but changed much, and so need another look. */
  drifted: number[];
  newIds: number[];
  retiredIds: number[];
}

/** Of the likeness that a topic loses. Plain sampling takes about 0.1 from sharp topics, and up to 0.3 from vague ones. */
const DRIFT = { timesMedian: 2, least: 0.25, most: 0.5 };
const LEAST_NPMI_NOISE = 0.02;
/** Divided by the root of the number of tokens, this is how far plain sampling moves the fit. */
const FIT_NOISE = 6;

const byId = (analysis: Analysis): Map<number, TopicRow> =>
  new Map(resultsOf(analysis).topics.map((topic) => [topic.id, topic]));

/** Nine of ten topics that no repair touched moved less than this. */
function npmiNoise(ids: number[], before: Change["before"], after: Change["after"]): number {
  const moves = ids.map((id) => Math.abs((after.get(id)!.values.npmi ?? NaN) - (before.get(id)!.values.npmi ?? NaN)));
  return Math.max(LEAST_NPMI_NOISE, quantile(moves, 0.9) ?? 0);
}

function cohesionIn(analysis: Analysis, id: number, words: string[]): number | undefined {
  const pairs = sourcesOf(analysis).pairs!(analysis.model.topicIds.indexOf(id));
  const ranks = range(pairs.words.length).filter((rank) => words.includes(pairs.words[rank]));
  return mean(ranks.flatMap((rank, index) => ranks.slice(0, index).map((other) => pairNpmi(pairs, rank, other))));
}

/** The parent's groups serve both, since the child may have come without the metadata. */
function ofOneGroup(parent: Analysis, child: Analysis, column?: string): number[] | undefined {
  try {
    const grouping = groupingOf(parent, column);
    return [parent, child].map(({ theta, given }) => {
      const groupOf = groupsIn(given.documents!.numbers, parent, grouping);
      const members = group(range(groupOf.length), (document) => groupOf[document]);
      members.delete(-1);
      return sum(areOfOneGroup(theta!, [...members.values()]), Number);
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function fitSentence(parent: Analysis, child: Analysis): string {
  const [had, has] = [parent, child].map(({ given }) => given.tokens!.offsets.at(-1)!);
  if (had !== has) return "The run’s fit cannot be compared with its parent’s, since their tokens differ.";
  const [before, after] = [logLikelihood(parent)!, logLikelihood(child)!];
  const figures = `from ${before.toFixed(3)} to ${after.toFixed(3)}`.replaceAll("-", "−");
  const subject = "The run’s fit (log-likelihood per token)";
  if (Math.abs(after - before) <= FIT_NOISE / Math.sqrt(has))
    return `${subject} went ${figures}, which is within the sampler’s noise.`;
  return after > before
    ? `${subject} rose ${figures}, though the further sampling may account for that.`
    : `${subject} fell ${figures}.`;
}

function driftedOf(parent: Analysis, child: Analysis, ids: number[], isThinned: boolean): number[] {
  const likeness = likenessOf(parent, child);
  const losses = ids.map((id) => {
    const [old, heir] = [parent, child].map(({ model }) => model.topicIds.indexOf(id));
    return 1 - likeness.of(old, heir + 1)(heir);
  });
  // Thinning changes most topics, so their median then says nothing of the noise.
  const usual = isThinned ? 0 : (median(losses) ?? 0);
  const limit = Math.min(DRIFT.most, Math.max(DRIFT.least, DRIFT.timesMedian * usual));
  return ids.filter((_, index) => losses[index] > limit);
}

const MOST_LISTED_IDS = 20;

const listOfIds = (ids: number[]): string => someOf(ids, String, MOST_LISTED_IDS);

const emptiedSentences = (ids: number[]): string[] =>
  ids.length === 0 ? [] : [`The further sampling left ${counted(ids.length, "topic")} empty: ${listOfIds(ids)}.`];

function driftSentence(drifted: number[]): string {
  if (drifted.length === 0) return "No other topic drifted far from what it was.";
  const ids = listOfIds(drifted);
  return drifted.length > 1
    ? `${counted(drifted.length, "topic")} drifted far from what they were, and need another look: ${ids}.`
    : `Topic ${ids} drifted far from what it was, and needs another look.`;
}

function tallyOf(verdicts: Verdict[]): string[] {
  if (verdicts.length <= MOST_READ_AT_ONCE) return [];
  const [yes, no, neither] = [true, false, undefined].map((answer) =>
    whole(verdicts.filter(({ helped }) => helped === answer).length),
  );
  return [
    `Of ${counted(verdicts.length, "repair")}, ${yes} helped, ${no} did not, and ${neither} had no clear result.`,
  ];
}

/** The child is opened with its file of settings, which says what was done. */
export function outcomeOf(parent: Analysis, child: Analysis): Outcome {
  const repairs: DoneRepair[] | undefined = child.given.lineage?.rounds.at(-1)?.repairs;
  if (!repairs) throw new InputError("This run records no repair. Open it together with its training.json.");
  const [before, after] = [byId(parent), byId(child)];
  const kept = [...before.keys()].filter((id) => after.has(id));
  const touched = new Set(repairs.flatMap(topicsOf));
  const untouched = kept.filter((id) => !touched.has(id));
  const change: Change = {
    before,
    after,
    noise: npmiNoise(untouched, before, after),
    cohesionOf: (id, words) => cohesionIn(child, id, words),
    isThinned: repairs.some(({ kind }) => kind === "thin"),
  };
  const verdicts = repairs.map((repair): Verdict =>
    repair.kind === "thin" ? thinned(repair, ofOneGroup(parent, child, repair.column), change) : judged(repair, change),
  );
  const clear = new Set(verdicts.flatMap(({ helped }) => helped ?? []));
  const drifted = driftedOf(parent, child, kept, change.isThinned);
  const emptied = kept.filter((id) => before.get(id)!.size !== "empty" && after.get(id)!.size === "empty");
  return {
    sentences: [
      ...verdicts.map(({ sentence }) => sentence),
      ...tallyOf(verdicts),
      fitSentence(parent, child),
      driftSentence(drifted),
      ...emptiedSentences(emptied),
    ],
    helped: clear.size === 1 ? [...clear][0] : undefined,
    drifted,
    newIds: [...after.keys()].filter((id) => !before.has(id)),
    retiredIds: [...before.keys()].filter((id) => !after.has(id)),
  };
}
