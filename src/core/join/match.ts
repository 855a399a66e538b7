import { range } from "d3";
import { indexByNumber, Theta } from "../model/theta.ts";
import { quote } from "../model/errors.ts";
import { tokenCounts, wordLists } from "../model/ranking.ts";
import { cellOf, rowOf } from "../model/sparse.ts";
import type { Part } from "../model/contents.ts";
import { whole } from "../text/numbers.ts";
import { asInXml } from "../text/xml.ts";
import { fingerprints } from "./fingerprint.ts";

/** What a comparison of two files found. Nothing, if they have nothing to compare. */
export type Agreement = { isSame: true; difference?: undefined } | { isSame: false; difference: string } | undefined;

export const SAME: Agreement = { isSame: true };
export const differing = (difference: string): Agreement => ({ isSame: false, difference });

/** Whether two files have as many topics, and one counts them from 0 and the other from 1. */
function areCountedApart(a: Part, b: Part): boolean {
  // Saved results carry labels under their own numbers.
  if (a.recording || b.recording || a.topicIds!.length !== b.topicIds!.length) return false;
  return [a, b].every(({ topicIds }) =>
    topicIds!.every((id, index) => id === index + topicIds![0] && topicIds![0] <= 1),
  );
}

/** Topics with names are numbered by position, so the same names in another order must not be joined. */
function compareTopicNames(a: Part, b: Part): Agreement {
  const [first, second] = [a, b].map((part) => part.topicIds!.map((id) => part.decisions?.topics[id]?.label ?? ""));
  const moved = first.find((name, topic) => name !== "" && name !== second[topic] && second.includes(name));
  if (moved) return differing(`they have the topic ${quote(moved)} in different places`);
}

function compareTopicIds(a: Part, b: Part): Agreement {
  const [fewer, more] = [a, b].sort((x, y) => x.topicIds!.length - y.topicIds!.length);
  const [few, many] = [fewer.topicIds!, more.topicIds!];
  if (few.length < many.length && !fewer.openEnded)
    return differing(`one has ${a.topicIds!.length} topics and the other ${b.topicIds!.length}`);
  if (few.every((id, index) => id === many[index]) || areCountedApart(a, b)) return;
  return differing(`one numbers its topics ${few[0]} to ${few.at(-1)} and the other ${many[0]} to ${many.at(-1)}`);
}

function compareTokens(a: Part, b: Part): Agreement {
  if ([a, b].some(({ recording }) => recording?.results.facts.isEstimated ?? recording?.results.facts.excerpt)) return;
  const [first, second] = [tokenCounts(a), tokenCounts(b)];
  if (!first || !second) return;
  const topic = range(Math.max(first.length, second.length)).find((k) => (first[k] ?? 0) !== (second[k] ?? 0));
  if (topic === undefined) return SAME;
  const [one, other] = [first, second].map((counts) => whole(counts[topic] ?? 0));
  return differing(`topic ${a.topicIds![topic] ?? topic} has ${one} tokens in one and ${other} in the other`);
}

/** Loosely, since writers break ties differently and topic-keys splits words that hold spaces. */
function compareWords(a: Part, b: Part): Agreement {
  const [first, second] = [a, b].map((part) =>
    wordLists(part, 20)?.map((list) => list.flatMap((word) => asInXml(word).split(" "))),
  );
  if (!first || !second) return;
  // A short link has the words of only some topics.
  const topics = range(Math.min(first.length, second.length)).filter(
    (topic) => first[topic].length * second[topic].length > 0,
  );
  if (topics.length === 0) return;
  const unlike = topics.filter((topic) => {
    const [shorter, longer] = [first[topic], second[topic]].sort((x, y) => x.length - y.length);
    const top = shorter.slice(0, 10);
    return top.filter((word) => longer.includes(word)).length < 0.7 * top.length - 0.5;
  });
  if (unlike.length <= topics.length / 10) return SAME;
  const begins = (lists: string[][]): string => `“${lists[unlike[0]].slice(0, 3).join(" ")}”`;
  return differing(
    `topic ${a.topicIds![unlike[0]]} has other top words, beginning ${begins(first)} in one and ${begins(second)} in the other`,
  );
}

function compareShares(a: Part, b: Part): Agreement {
  if (!a.documents || !b.documents) return;
  // Without its priors a state cannot say what a table's shares should be.
  if ([a, b].some(({ documents, alpha }) => documents?.lengths && !alpha)) return;
  const [main, other] = b.documents.lengths ? [b, a] : [a, b];
  const [ours, theirs] = [main, other].map(
    ({ documents, topicIds, alpha }) => new Theta(documents!, topicIds!.length, alpha),
  );
  const tolerance = a.documents.precision + b.documents.precision + 1e-6;
  const rowFor = indexByNumber(theirs.documents);
  const { numbers, lengths, rows, isClustered } = ours.documents;
  if (!lengths && ours.size !== theirs.size)
    return differing(`one has ${whole(ours.size)} documents and the other ${whole(theirs.size)}`);
  for (let document = 0; document < ours.size; document++) {
    // MALLET pads shorter documents with random topics in its table.
    if (lengths && lengths[document] < 2) continue;
    const row = rowFor.get(numbers[document]);
    if (row === undefined) return differing(`document ${numbers[document]} is in only one of them`);
    for (const topic of rowOf(theirs.documents.rows, row).columns) {
      if (!lengths && !isClustered && cellOf(rows, document, topic) === 0) continue;
      const [x, y] = [ours.at(document, topic), theirs.at(row, topic)];
      if (Math.abs(x - y) <= tolerance) continue;
      return differing(
        `topic ${other.topicIds![topic]} makes up ${x.toPrecision(4)} of document ${numbers[document]} in one and ${y.toPrecision(4)} in the other`,
      );
    }
  }
  return SAME;
}

/** Saved results of a table alone have no tokens or words to go by. */
function compareSaved(a: Part, b: Part): Agreement {
  const [saved, other] = a.recording ? [a, b] : [b, a];
  const fingerprint = saved.recording && fingerprints(other).find((name) => name.startsWith("s"));
  if (!fingerprint) return;
  if (saved.recording!.results.fingerprints.includes(fingerprint)) return SAME;
  return tokenCounts(saved) ? undefined : differing("their documents' shares are not the same");
}

const COMPARISONS = [compareTopicIds, compareTopicNames, compareTokens, compareShares, compareWords, compareSaved];

/** Whether two files come from one run. The first kind of evidence that both have decides. */
export function compareParts(a: Part, b: Part): Agreement {
  for (const compare of COMPARISONS) {
    const agreement = compare(a, b);
    if (agreement?.isSame && compare === compareTokens) return compareWords(a, b) ?? SAME;
    if (agreement) return agreement;
  }
}
