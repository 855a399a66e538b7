import { expect, test } from "vitest";
import { ask } from "../../../src/core/answers/questions.ts";
import { summarise } from "../../../src/core/answers/summary.ts";
import { MEASURES, whatAdds } from "../../../src/core/measures/list.ts";
import { open } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";

const other = (path) => fixture(`other-tools/${path}`);
const ONLY_MALLET = /state file|diagnostics\.xml|topic keys|word-topic counts|import file|--output/i;
const QUESTIONS = [
  "documents",
  "wordSearch",
  "word",
  "wordUses",
  "wordPairs",
  "rankedWords",
  "stopwordCandidates",
  "likelihood",
  "map",
];

/** All that the run's user may be told about files that are lacking. */
function messagesOf(analysis) {
  const { offers, advice, available, topics } = summarise(analysis);
  const choice = { topic: topics[0].id, text: "", word: "unheard", by: "frex", lambda: 0.5 };
  return [
    ...offers,
    ...Object.values(advice),
    ...MEASURES.flatMap(({ key }) => (available.includes(key) ? [] : whatAdds(key, advice))),
    ...QUESTIONS.flatMap((name) => ask(analysis, { name, choice }).unavailable?.message ?? []),
  ].join("\n");
}

test.each([
  ["r-objects/gibbs.rds", "twelve measures need the texts, for an estimate"],
  ["../r-files/stm.rds", "twelve measures need the texts, for an estimate"],
  ["scikit-learn/doc-topics.csv", "need a topic-word table and the texts, for an estimate"],
  ["scikit-learn/topic-words.csv.gz", "Showing the documents needs a document-topic table."],
  ["gensim-tuples/documents.csv", "The top words need a topic-word table."],
  ["word-lists/print-topics.txt", "Showing the documents needs a document-topic table."],
  ["word-lists/terms.csv", "Showing the documents needs a document-topic table."],
  ["long-table/long.csv", "a topic-word table"],
  ["bertopic/topic_info.csv", "Showing the documents needs BERTopic’s get_document_info() as CSV."],
  ["bertopic/document_info.csv", "which BERTopic’s files do not hold"],
])("the user of %s is asked for nothing that only MALLET writes", async (path, told) => {
  const messages = messagesOf(await open(other(path)));
  expect(messages).not.toMatch(ONLY_MALLET);
  expect(messages).toContain(told);
});

test.each(["diagnostics.xml", "topic-keys.txt", "word-topic-counts.txt"])(
  "beside %s, the state is asked for",
  async (name) => {
    expect(messagesOf(await open(plain(name)))).toContain("The state file (--output-state) gives every measure");
  },
);

test("a table that any tool could have written gets both answers", async () => {
  expect(messagesOf(await open(plain("doc-topics.txt")))).toContain(
    "The top words need a topic-word table (or, if the model is MALLET’s, its state file).",
  );
});

test("following the advice gives the measures", async () => {
  const files = ["scikit-learn/doc-topics.csv", "scikit-learn/topic-words.csv.gz", "texts.tsv.gz"].map(other);
  expect(summarise(await open(files)).advice.twelve).toContain("--estimate");
  expect(summarise(await open(files, { estimate: true })).available).toContain("coherence");
});

test("a state with no priors says that its writer's default may have differed, until alpha is set", async () => {
  const noticesWith = async (settings) =>
    summarise(await open(fixture("forms/five-columns.gz"), settings)).notices.join();
  expect(await noticesWith({})).toContain("50, not 5");
  expect(await noticesWith({ alpha: [50] })).not.toContain("50, not 5");
});
