// A theme is its topics under one id. The merged model is analysed like any other.
import { sum } from "d3";
import { Growable } from "../model/growable.ts";
import { memo } from "../model/memo.ts";
import { tokenCounts } from "../model/ranking.ts";
import { rowCount, transpose, type SparseRows } from "../model/sparse.ts";
import type { Theme } from "../model/themes.ts";
import type { Model, Reported, TopicWords } from "../model/contents.ts";
import { analyse, type Analysis } from "./analysis.ts";
import { topicValues, topicWordLists } from "./score.ts";

/** The topics' indexes, in a list for each theme and for each topic that is in none. */
function groupsOf({ topicIds }: Model, themes: number[][]): number[][] {
  const indexOf = new Map(topicIds.map((id, topic) => [id, topic]));
  const themeOf = new Map(themes.flatMap((members) => members.map((id) => [id, members] as const)));
  return topicIds
    .map((id) => (themeOf.get(id) ?? [id]).flatMap((member) => indexOf.get(member) ?? []))
    .filter(([first], topic) => first === topic);
}

/** Adds up the columns of each group, each times its weight. */
function mergedColumns(rows: SparseRows, groupOf: Uint16Array, weights?: number[]): SparseRows {
  const offsets = new Uint32Array(rows.offsets.length);
  const columns = new Growable(Uint16Array);
  const values = rows.values instanceof Uint32Array ? new Growable(Uint32Array) : new Growable(Float64Array);
  const sums = new Float64Array(groupOf.length);
  for (let row = 0; row < rowCount(rows); row++) {
    const present: number[] = [];
    for (let i = rows.offsets[row]; i < rows.offsets[row + 1]; i++) {
      const topic = rows.columns[i];
      const value = rows.values[i] * (weights?.[topic] ?? 1);
      if (value > 0 && sums[groupOf[topic]] === 0) present.push(groupOf[topic]);
      sums[groupOf[topic]] += value;
    }
    for (const group of present.sort((a, b) => a - b)) {
      columns.push(group);
      values.push(sums[group]);
      sums[group] = 0;
    }
    offsets[row + 1] = columns.length;
  }
  return { offsets, columns: columns.finish(), values: values.finish() };
}

/** Counts add up. Probabilities are averaged by the topics' sizes, so they need those. */
function mergedWords(analysis: Analysis, groups: number[][], groupOf: Uint16Array): TopicWords | undefined {
  const { words } = analysis.given;
  const sizes = tokenCounts(analysis.given) ?? topicValues(analysis).map(({ w }) => w ?? NaN);
  if (!words || sizes.some(Number.isNaN)) return;
  const weights = sizes.map((size, topic) => {
    const members = groups[groupOf[topic]];
    const total = sum(members, (member) => sizes[member]);
    return words.kind === "counts" ? 1 : total > 0 ? size / total : 1 / members.length;
  });
  const byWord = mergedColumns(transpose(words.rows, words.vocabulary.length), groupOf, weights);
  return { ...words, rows: transpose(byWord, groups.length) };
}

/** Of scores that were computed elsewhere, only those that add up can be known for a theme. */
function mergedReport({ reported }: Analysis, groups: number[][]): Reported | undefined {
  const keys = (["tokens", "w"] as const).filter((key) => typeof reported?.topics[0].values[key] === "number");
  return (
    reported && {
      topWords: reported.topWords,
      topics: groups.map((members) => ({
        values: Object.fromEntries(
          keys.map((key) => [key, sum(members, (topic) => reported.topics[topic].values[key])]),
        ),
        words: [],
      })),
    }
  );
}

/** `themes` are lists of topic ids, each in order. */
export const byTheme = memo((analysis: Analysis, themes: number[][]): Analysis => {
  const { given, alpha, settings } = analysis;
  const { tokens, documents, clusterSizes } = given;
  const groups = groupsOf(given, themes);
  const groupOf = new Uint16Array(given.topicIds.length);
  groups.forEach((members, group) => members.forEach((topic) => (groupOf[topic] = group)));
  const added = (values: ArrayLike<number>): number[] =>
    groups.map((members) => sum(members, (topic) => values[topic]));
  const merged: Model = {
    ...given,
    topicIds: groups.map(([first]) => given.topicIds[first]),
    alpha: alpha && Float64Array.from(added(alpha)),
    tokens: tokens && {
      ...tokens,
      blocks: tokens.blocks.map((block) => ({ ...block, topics: block.topics.map((topic) => groupOf[topic]) })),
    },
    documents: documents && { ...documents, rows: mergedColumns(documents.rows, groupOf) },
    words: mergedWords(analysis, groups, groupOf),
    keys: groups.map((members) => (members.length > 1 ? [] : topicWordLists(analysis)[members[0]])),
    keyValues: undefined,
    clusterSizes: clusterSizes && added(clusterSizes),
    reported: tokens ? undefined : mergedReport(analysis, groups),
    recordings: [],
    study: undefined,
  };
  return analyse(merged, { ...settings, alpha: undefined, topWords: analysis.topWords });
});

export function withThemesMerged(analysis: Analysis, themes: Theme[]): Analysis {
  const memberLists = themes.map(({ members }) => members);
  return themes.length > 0 ? byTheme(analysis, memberLists) : analysis;
}
