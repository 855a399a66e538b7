import { sort, sum } from "d3";
import type { Decision } from "../../model/decisions.ts";
import { UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { DocumentTopics, ParsedFile } from "../../model/contents.ts";
import { counted } from "../../text/counts.ts";

export const OUTLIERS = -1;

/** What BERTopic says of one topic, or of the outliers. */
export interface Cluster {
  id: number;
  size: number;
  words: string[];
  /** The name that BERTopic made of its id and first words. */
  name?: string;
  customName?: string;
}

/** Outliers are in no topic, and leave gaps in the documents' numbers. */
function documentsOf(assigned: number[], topicIds: number[]): DocumentTopics {
  checkLimit("documents", assigned.length);
  const indexes = new Map(topicIds.map((id, index) => [id, index]));
  const numbers = Uint32Array.from(assigned.keys()).filter((number) => assigned[number] !== OUTLIERS);
  const rows = {
    offsets: Uint32Array.from({ length: numbers.length + 1 }, (_, row) => row),
    columns: numbers.map((number) => indexes.get(assigned[number])!),
    values: new Float64Array(numbers.length).fill(1),
  };
  return { numbers, rows, complete: false, precision: 0, isClustered: true };
}

/** `assigned` has each document's topic. The words' scores are c-TF-IDF, not probabilities, so only their order is kept. */
export function readingOf(clusters: Cluster[], assigned?: number[]): ParsedFile {
  const topics = sort(
    clusters.filter(({ id }) => id !== OUTLIERS),
    ({ id }) => id,
  );
  checkLimit("topics", topics.length);
  if (sum(topics, ({ size }) => size) === 0) {
    throw new UnusableFile(
      "This BERTopic model has no topic with a document in it. Fit it again with more documents or a smaller min_topic_size.",
    );
  }
  const topicIds = topics.map(({ id }) => id);
  // BERTopic fills in its own name for each topic that the user did not label.
  const labels = topics.flatMap(({ id, name, customName: label }): [number, Decision][] =>
    label && label !== name ? [[id, { label }]] : [],
  );
  const notices = ["BERTopic puts each document wholly in one topic, so there is r, but no w or p."];
  const outliers = clusters.find(({ id }) => id === OUTLIERS)?.size;
  if (outliers) {
    const all = sum(clusters, ({ size }) => size);
    notices.push(`Left out: ${counted(outliers, "outlier")} (topic -1) among ${counted(all, "document")}.`);
  }
  return {
    kind: assigned ? "document-topic table" : "topic keys",
    software: { name: "bertopic" },
    topicIds,
    // Short lists are padded with empty words.
    keys: topics.map(({ words }) => words.filter((word) => word !== "")),
    clusterSizes: topics.map(({ size }) => size),
    documents: assigned && documentsOf(assigned, topicIds),
    decisions: labels.length > 0 ? { topics: Object.fromEntries(labels), stoplist: [] } : undefined,
    notices,
  };
}
