import { sort } from "d3";
import * as v from "valibot";
import { timesEach } from "../../text/tally.ts";
import type { Reader } from "../format.ts";
import { integersFrom, misshapen, shaped, wholeObject, Word } from "../json.ts";
import { wholeText } from "../text.ts";
import { OUTLIERS, readingOf } from "./clusters.ts";

const WHAT = "BERTopic's topics.json";

const Id = v.pipe(v.string(), v.regex(/^(-1|0|[1-9]\d{0,8})$/));

const Saved = v.object({
  topic_representations: v.record(Id, v.array(v.tuple([Word]))),
  topics: integersFrom(OUTLIERS),
  topic_labels: v.nullish(v.record(Id, v.string())),
  custom_labels: v.nullish(v.array(v.string())),
});

export const topicsJsonReader: Reader = async ({ chunks, options }) => {
  const saved = shaped(Saved, wholeObject(await wholeText(chunks, "json", options.encoding)), WHAT);
  const { topic_representations: lists, topic_labels: names, custom_labels: customNames } = saved;
  const ids = sort(Object.keys(lists).map(Number));
  const sizes = timesEach(saved.topics);
  const unknown = [...sizes.keys()].find((id) => !(id in lists));
  if (unknown !== undefined) throw misshapen(WHAT, `it has documents in topic ${unknown} and no words for it`);
  // The labels are in the order of the ids, and begin with the outliers' if there are any.
  if (customNames && customNames.length !== ids.length)
    throw misshapen(WHAT, `it has ${customNames.length} custom labels for ${ids.length} topics`);
  const clusters = ids.map((id, index) => ({
    id,
    size: sizes.get(id) ?? 0,
    words: lists[id].map(([word]) => word),
    name: names?.[id],
    customName: customNames?.[index],
  }));
  return readingOf(clusters, saved.topics);
};
