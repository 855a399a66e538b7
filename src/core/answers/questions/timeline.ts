import { greatest, greatestIndex, group, max, mean, range, sort, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { meanBand } from "../../measures/band.ts";
import { Sample } from "../../measures/sample.ts";
import { binsOf } from "../../metadata/bins.ts";
import { categoriesOf } from "../../metadata/categories.ts";
import { columnNamed, joinedIn, valuesOf } from "../../metadata/columns.ts";
import { valueTitle } from "../../metadata/titles.ts";
import { quote, Unavailable } from "../../model/errors.ts";
import { FEWEST_IN_BIN } from "../../model/claims.ts";
import { needTheta, topicIndex } from "../require.ts";
import { unit, type Marks } from "../schemas.ts";
import { count, list, number, text } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";
import { commonestValues, type Filtered, partsOfWork, Witnesses } from "../witnesses.ts";

export const schemas = ({ revealing, metadataValue }: Marks) => ({
  timeline: v.object({
    unit,
    isDate: v.boolean(),
    bins: list({ label: text, from: number, to: number }),
    /** How many of the smaller groups have no line. */
    leftOut: count,
    lines: list({
      id: count,
      group: v.optional(metadataValue),
      points: v.array(
        v.nullable(v.object({ n: count, mean: number, low: v.optional(number), high: v.optional(number) })),
      ),
      /** `about` is the name of the one work or document that it rests on. */
      peak: v.optional(v.object({ bin: count, restsOnOne: v.boolean(), about: revealing(text) })),
      /** `document` is the number of the work's passage with most of the topic, and `at` its value in the column. */
      dots: v.optional(
        list({ bin: count, share: number, document: count, about: revealing(v.object({ name: text, at: number })) }),
      ),
      /** What the page calls the group, if it is a work. */
      title: revealing(text),
    }),
    /** Answers without this have Student's intervals, which cover too seldom to be shown. */
    bands: v.optional(v.literal("gamma")),
    /** Of each bin's works, from the largest share down, one in so many has a dot. */
    dotStep: v.optional(count),
  }),
});

const MOST_GROUPS = 4;
const MOST_DOTS = 2_000;

interface Choice extends Filtered {
  column: string;
  bins?: number;
  topics: number[];
  /** A column of categories, each of which gets lines of its own. */
  split?: string;
}

type Line = Answers["timeline"]["lines"][number];

/** A work, or a document where there are none, with its share of one topic. */
interface Work {
  witness: number;
  passages: number[];
  share: number;
}

/** A peak rests on one witness if, without that one, it would stand at most half as far above the other bins. */
function peakOf(bins: Work[][], witnesses: Witnesses): Line["peak"] {
  const samples = bins.map((works) => {
    const sample = new Sample(1);
    for (const { witness, share } of works) sample.add(witness, Float64Array.of(share));
    return sample;
  });
  const isSolid = ({ size }: Sample): boolean => size >= FEWEST_IN_BIN;
  const counts = samples.some(isSolid) ? isSolid : ({ size }: Sample) => size > 0;
  const bin = greatestIndex(samples, (sample) => (counts(sample) ? sample.means[0] : -1))!;
  const peak = samples[bin];
  const others = samples.filter((sample) => sample !== peak && sample.size > 0);
  if (peak.size === 0 || others.length === 0) return;
  const level = sum(others, ({ means, size }) => means[0] * size) / sum(others, ({ size }) => size);
  const rise = peak.means[0] - level;
  const restsOnOne = rise > 0 && (peak.size === 1 || peak.meanWithout(0, peak.most[0]) - level <= rise / 2);
  return { bin, restsOnOne, about: restsOnOne ? witnesses.titleOf(peak.most[0].witness) : undefined };
}

/** The largest categories among some documents, each with a test of its members. */
function groupsOf(analysis: Analysis, split: string, documents: number[]) {
  const column = columnNamed(analysis, split);
  const { values } = categoriesOf(column);
  return commonestValues(column, documents).map(([name]) => ({
    name,
    holds: (document: number) => values[document].includes(name),
  }));
}

export function timeline(analysis: Analysis, choice: Choice): Answers["timeline"] {
  const witnesses = new Witnesses(analysis);
  const binned = binsOf(analysis, choice.column, choice.bins, choice.where);
  if (!binned.isOrdered)
    throw new Unavailable(`The column ${quote(choice.column)} holds categories, which have no order in time.`);
  const { members } = binned;
  const groups =
    choice.split === undefined
      ? [{ name: undefined, holds: () => true }]
      : groupsOf(analysis, choice.split, members.flat());
  const byWitness = (documents: number[]) => [...group(documents, (document) => witnesses.of(document))];
  const drawn = groups.slice(0, MOST_GROUPS).map(({ name, holds }) => ({
    name,
    bins: members.map((documents) => byWitness(documents.filter(holds))),
  }));
  const theta = needTheta(analysis);
  const everyWork = byWitness(range(theta.size));
  const places = valuesOf(columnNamed(analysis, choice.column));
  const worksDrawn = sum(drawn, ({ bins }) => sum(bins, ({ length }) => length));
  const dotStep = Math.max(1, Math.ceil((worksDrawn * choice.topics.length) / MOST_DOTS));

  const lines = choice.topics.flatMap((id) => {
    const shares = theta.ofTopic(topicIndex(analysis, id));
    function shareOf(passages: number[]): number {
      const partOf = partsOfWork(theta, passages);
      return sum(passages, (passage) => shares[passage] * partOf(passage));
    }
    const dotOf = ({ witness, passages, share }: Work, bin: number) => ({
      bin,
      share,
      document: theta.documents.numbers[greatest(passages, (passage) => shares[passage])!],
      about: { name: witnesses.titleOf(witness), at: mean(passages, (passage) => places[passage])! },
    });
    const corpus = { size: everyWork.length, largest: max(everyWork, ([, passages]) => shareOf(passages))! };
    return drawn.map(({ name, bins: gathered }): Line => {
      const bins = gathered.map((works) =>
        works.map(([witness, passages]): Work => ({ witness, passages, share: shareOf(passages) })),
      );
      // A work that lies in several bins counts in each with a part, whose share may exceed any whole work's.
      const largest = Math.max(corpus.largest, max(bins.flat(), ({ share }) => share) ?? 0);
      return {
        id,
        group: name,
        title: name && valueTitle(joinedIn(analysis), choice.split!, name),
        points: bins.map((works) => {
          const own = works.map(({ share }) => share);
          return own.length === 0
            ? null
            : { n: own.length, mean: mean(own)!, ...meanBand(own, { ...corpus, largest }) };
        }),
        peak: peakOf(bins, witnesses),
        dots: bins.flatMap((works, bin) =>
          sort(works, ({ share }) => -share)
            .filter((_, rank) => rank % dotStep === 0)
            .map((work) => dotOf(work, bin)),
        ),
      };
    });
  });
  return {
    unit: witnesses.unit,
    isDate: binned.isDate,
    bins: binned.bins,
    leftOut: groups.length - drawn.length,
    bands: "gamma",
    dotStep,
    lines,
  };
}

export const answerers = { timeline };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
