import { range } from "d3";
import type { ParsedFile } from "../../model/types.ts";

/** Topics that have names are numbered from 0, and their names become their labels. */
export function namedTopics(names: string[]): Pick<ParsedFile, "decisions"> & { topicIds: number[] } {
  const topics = Object.fromEntries(names.map((label, id) => [id, { label, verdict: "" as const, note: "" }]));
  return { topicIds: range(names.length), decisions: { topics, stoplist: [] } };
}

export const NAMED_TOPICS =
  "The topics have names. They were numbered from 0 in their order, with the names as labels.";
