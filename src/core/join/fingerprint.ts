import { range } from "d3";
import { tokenCounts, wordLists } from "../model/ranking.ts";
import type { Recording } from "../model/results.ts";
import { Theta } from "../model/theta.ts";
import type { Contents } from "../model/contents.ts";
import { hash } from "../text/hash.ts";
import { asInXml } from "../text/xml.ts";

// Stored runs are recognised by these, so what goes into them must never change.

type Source = Contents & { topicIds?: number[]; recording?: Recording; recordings?: Recording[] };

const firstWords = (source: Source, count: number): string[] | undefined =>
  wordLists(source, count)?.map((list) => asInXml(list.join(" ")));

/** From what a state, diagnostics and word counts share. Empty topics stay out, since word counts cannot show them. */
function countFingerprint(source: Source): string | undefined {
  const [counts, words] = [tokenCounts(source), firstWords(source, 1)];
  return (
    counts &&
    words &&
    `c${hash(JSON.stringify(counts.flatMap((count, topic) => (count > 0 ? [[topic, count, words[topic]]] : []))))}`
  );
}

const SAMPLED_DOCUMENTS = 64;

/** From the first documents' leading topics and rounded shares, which survive a threshold and most rounding. */
function shareFingerprint({ documents, topicIds, alpha }: Source): string | undefined {
  if (!documents || !topicIds) return;
  const { topics, shares } = new Theta(
    { ...documents, numbers: documents.numbers.subarray(0, SAMPLED_DOCUMENTS) },
    topicIds.length,
    alpha,
  ).leaders;
  return `s${hash(JSON.stringify(range(topics.length).map((i) => [topicIds[topics[i]], Math.round(shares[i] * 100 + 1e-4)])))}`;
}

function wordFingerprint(source: Source): string | undefined {
  const words = firstWords(source, 5);
  return words && `w${hash(JSON.stringify(words.filter(Boolean)))}`;
}

/** Every name that this model goes by, the surest first. Another file of the same run shares one or more. */
export function fingerprints(source: Source): string[] {
  const own = [countFingerprint(source), shareFingerprint(source), wordFingerprint(source)].filter(
    (name) => name !== undefined,
  );
  const saved = (source.recordings ?? [source.recording]).flatMap((each) => each?.results.fingerprints ?? []);
  // Saved results may hold rounded or shortened data, so only their own record of their names counts.
  const isLive = !source.recording;
  return [...new Set([...(isLive || saved.length === 0 ? own : []), ...saved])].sort();
}
