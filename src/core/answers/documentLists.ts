// The lists of documents that views show, in their order. A document's page steps through the one that led to it.
import { range } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { binsOf } from "../metadata/bins.ts";
import { columnNamed } from "../metadata/columns.ts";
import { filterOf, testOf } from "../metadata/filter.ts";
import { memo } from "../model/memo.ts";
import { naturalKey, readableName } from "../text/names.ts";
import { searchTest } from "./documentSearch.ts";
import { needTheta, topicIndex } from "./require.ts";
import { HISTOGRAM_BINS } from "./sizes.ts";
import { usesOf } from "./uses.ts";
import { oneFromEachWork, passagesWith } from "./works.ts";

export interface DocumentList {
  /** A search. */
  text?: string;
  /** A bin of a trend: its column, the number of bins asked for, and which. */
  column?: string;
  bins?: number;
  bin?: number;
  /** One line of a trend that is split: the column, and the line's value in it. */
  split?: string;
  line?: string;
  /** Orders the list by this topic's share. */
  topic?: number;
  minLength?: number;
  /** A bar of that topic's histogram. */
  band?: number;
  /** The documents that use a word, by how often; within one topic if that is given. */
  word?: string;
  within?: number;
  /** Conditions on metadata. */
  where?: string[];
  /** Keeps only the first passage of each work. */
  onePerWork?: boolean;
  /** In place of all that, the passages of the work that holds this document. */
  work?: number;
}

export const bandOf = (share: number): number => Math.min(HISTOGRAM_BINS - 1, Math.floor(share * HISTOGRAM_BINS));

const byName = memo((names: string[]): number[] => {
  const keys = names.map((name) => naturalKey(readableName(name)));
  return range(keys.length).sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : a - b));
});

export const listedDocuments = memo((analysis: Analysis, list: DocumentList): number[] => {
  if (list.work !== undefined) return passagesWith(analysis, list.work);
  const { text = "", column, bins, bin, split, line, topic, minLength = 0, band, word, within, where } = list;
  const theta = needTheta(analysis);
  const { names } = analysis.model;
  const scores =
    word !== undefined
      ? usesOf(analysis, word, within)
      : topic === undefined
        ? undefined
        : theta.ofTopic(topicIndex(analysis, topic));
  const inBin =
    column === undefined || bin === undefined ? undefined : new Set(binsOf(analysis, column, bins, where).members[bin]);
  const isOnLine = split === undefined || line === undefined ? undefined : testOf(columnNamed(analysis, split), line);
  const isChosen = filterOf(analysis, where);
  const matches = searchTest(analysis, text);
  const lengths = analysis.counts?.lengths;
  const found = (names && !scores ? byName(names) : range(theta.size)).filter(
    (document) =>
      (!inBin || inBin.has(document)) &&
      (!isOnLine || isOnLine(document)) &&
      (!scores || !theta.documents.isClustered || scores[document] > 0) &&
      (!lengths || minLength <= 1 || lengths[document] >= minLength) &&
      (!scores ||
        (word === undefined ? band === undefined || bandOf(scores[document]) === band : scores[document] > 0)) &&
      isChosen(document) &&
      matches(document),
  );
  if (scores) found.sort((a, b) => scores[b] - scores[a] || a - b);
  return list.onePerWork ? oneFromEachWork(analysis, found) : found;
});
