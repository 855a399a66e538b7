import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { sourcesOf } from "../../measures/evidence.ts";
import { MEASURES } from "../../measures/list.ts";
import { sumOf } from "../../measures/measure.ts";
import { scoredWords } from "../../measures/score.ts";
import { fitLine, rankCorrelation } from "../../measures/statistics.ts";
import { defined, MEASURE_KEYS, type MeasureKey } from "../../model/scores.ts";
import { brief } from "../../text/numbers.ts";
import { extremes, pointsOn, type Axes } from "../points.ts";
import { numberOrNull } from "../schemas.ts";
import { count, list, text, texts } from "../../schemas/v1/basics.ts";
import { resultsOf } from "../summary.ts";
import type { Answers } from "../types.ts";

const isKnownKey = (key: string): key is MeasureKey => MEASURE_KEYS.some((known) => known === key);

/** A recorded measure that this release does not know is left out. */
export const schemas = () => ({
  fit: v.object({
    size: count,
    correlation: numberOrNull,
    rankCorrelation: numberOrNull,
    slope: numberOrNull,
    intercept: numberOrNull,
    outliers: v.array(count),
  }),
  correlations: v.pipe(
    v.object({ keys: texts, rows: v.array(v.array(numberOrNull)) }),
    v.check(({ keys, rows }) => rows.length === keys.length && rows.every((row) => row.length === keys.length)),
    v.transform(({ keys, rows }) => {
      const isKnown = (_: unknown, index: number): boolean => isKnownKey(keys[index]);
      return { keys: keys.filter(isKnownKey), rows: rows.filter(isKnown).map((row) => row.filter(isKnown)) };
    }),
  ),
  workings: v.pipe(
    list({ key: text, topic: count, text }),
    v.transform((all) => all.flatMap(({ key, ...rest }) => (isKnownKey(key) ? [{ key, ...rest }] : []))),
  ),
});

const OUTLIERS = 5;

/** The line is fitted to the values as they are plotted: on a log axis, to their logarithms. */
function fit(analysis: Analysis, axes: Axes): Answers["fit"] {
  const points = pointsOn(resultsOf(analysis).topics, axes);
  const xs = points.map(({ x }) => (axes.logX ? Math.log(x) : x));
  const ys = points.map(({ y }) => (axes.logY ? Math.log(y) : y));
  const { slope, intercept, correlation } = fitLine(xs, ys);
  const residuals = points.map(({ topic }, i) => ({ id: topic.id, size: Math.abs(ys[i] - intercept - slope * xs[i]) }));
  return {
    size: points.length,
    correlation: defined(correlation),
    rankCorrelation: defined(rankCorrelation(xs, ys)),
    slope: defined(slope),
    intercept: defined(intercept),
    outliers: residuals
      .filter(({ size }) => size > 1e-12)
      .sort((a, b) => b.size - a.size)
      .slice(0, OUTLIERS)
      .map(({ id }) => id),
  };
}

function correlations(analysis: Analysis): Answers["correlations"] {
  const { topics } = resultsOf(analysis);
  const keys = MEASURES.map(({ key }) => key).filter((key) => topics[0].values[key] !== undefined);
  function correlationOf(x: MeasureKey, y: MeasureKey): number | null {
    const points = pointsOn(topics, { x, y });
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    return defined(rankCorrelation(xs, ys));
  }
  const lower = keys.map((y, row) => keys.slice(0, row + 1).map((x) => correlationOf(x, y)));
  return {
    keys,
    rows: keys.map((_, row) => keys.map((__, column) => lower[Math.max(row, column)][Math.min(row, column)])),
  };
}

/** Diagnostics alone hold the terms of the measures that add up their top words. */
function workedFromWords(analysis: Analysis, key: MeasureKey, topic: number): string | undefined {
  if (key !== "word-length" && key !== "exclusivity" && key !== "token-doc-diff") return;
  const terms = scoredWords(analysis, topic).flatMap(({ word, values }) =>
    typeof values[key] === "number" ? [`${brief(values[key])} “${word}”`] : [],
  );
  if (terms.length === 0) return;
  return key === "token-doc-diff"
    ? sumOf(terms, terms.length)
    : `(${sumOf(terms, terms.length)}) / ${analysis.topWords}`;
}

function workings(analysis: Analysis): Answers["workings"] {
  const { topics } = resultsOf(analysis);
  return MEASURES.flatMap((measure) =>
    (extremes(topics, measure.key) ?? []).flatMap((row) => {
      const topic = topics.indexOf(row);
      const text =
        measure.calculation(sourcesOf(analysis))?.worked(topic) ?? workedFromWords(analysis, measure.key, topic);
      return text ? [{ key: measure.key, topic: row.id, text }] : [];
    }),
  );
}

export const answerers = { fit, correlations, workings };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
