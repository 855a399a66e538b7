// Generated tables of every layout, whose words, names and headers are those that could be taken for something else.
import { randomLcg, range, shuffler, sum } from "d3";
import { expect, test } from "vitest";
import { wordLists } from "../../../src/core/model/ranking.ts";
import { Theta } from "../../../src/core/model/theta.ts";
import { fromText, read } from "../../support/models.js";

const HOSTILE =
  `topic word value document beta gamma total mean 1 0 2 1990 NA null label name id term words terms share weight
  note verdict title file topics probability topic1 topic2 dominant_topic keywords sum average text V1`.split(/\s+/);
const SEEDS = 12;

function generate(seed) {
  const random = randomLcg(seed);
  const shuffled = (list) => shuffler(random)([...list]);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const distribution = (size) => {
    const weights = range(size).map(() => 0.001 + random() ** 3);
    return weights.map((weight) => weight / sum(weights));
  };
  const first = between(0, 1);
  const ids = range(first, first + between(2, 7));
  const filler = range(seed % 4 === 0 ? 250 : 0).map((i) => `w${i.toString(26)}z`);
  const words = [...shuffled(HOSTILE).slice(0, between(22, HOSTILE.length)), ...filler];
  const names = shuffled(HOSTILE).slice(0, between(16, HOSTILE.length));
  const phi = ids.map(() => distribution(words.length));
  const theta = names.map(() => distribution(ids.length));
  const top = phi.map((row) =>
    range(words.length)
      .sort((a, b) => row[b] - row[a])
      .slice(0, 5)
      .map((i) => words[i]),
  );
  const topicNames = shuffled(HOSTILE.filter((word) => !/\d/.test(word))).slice(0, ids.length);
  return { ids, words, names, phi, theta, top, topicNames, pick: (list) => shuffled(list)[0] };
}

const leaderOf = (shares) => shares.indexOf(Math.max(...shares));

/** For each: the name that `layout` takes, and the rows. */
const TABLES = {
  "documents by topics": [
    "document-rows",
    ({ ids, names, theta, pick }) => [
      [pick(["", "document", "name", "topic", "word"]), ...ids.map((id) => `Topic ${id}`)],
      ...theta.map((row, i) => [names[i], ...row]),
    ],
  ],
  "documents by named topics": [
    "document-rows",
    ({ topicNames, names, theta }) => [["", ...topicNames], ...theta.map((row, i) => [names[i], ...row])],
  ],
  "documents with no header": ["document-rows", ({ names, theta }) => theta.map((row, i) => [names[i], ...row])],
  "documents with metadata": [
    "document-rows",
    ({ ids, names, theta, pick }) => [
      ["document", pick(["topic", "dominant_topic"]), pick(["value", "probability"]), ...ids],
      ...theta.map((row, i) => [names[i], ids[leaderOf(row)], Math.max(...row), ...row]),
    ],
  ],
  "long, by document": [
    "long-documents",
    ({ ids, names, theta, pick }) => [
      [pick(["document", "word", "total"]), "topic", pick(["gamma", "beta", "value", "total"])],
      ...theta.flatMap((row, i) => row.map((share, k) => [names[i], ids[k], share])),
    ],
  ],
  "long, by topic": [
    "long-documents",
    ({ ids, names, theta, pick }) => [
      ["topic", pick(["document", "term"]), pick(["gamma", "beta"])],
      ...ids.flatMap((id, k) => theta.map((row, i) => [id, names[i], row[k]])),
    ],
  ],
  tuples: [
    "pairs",
    ({ names, theta }) => [
      ["", ...theta[0].keys()],
      ...theta.map((row, i) => [names[i], ...row.map((share, k) => `(${k}, ${share})`)]),
    ],
  ],
  pairs: [
    "pairs",
    ({ names, theta }) => theta.map((row, i) => [i, names[i], ...row.flatMap((share, k) => [k, share])]),
  ],
  "leading topics": [
    "dominant-topic",
    ({ names, theta }) => [
      ["document", "dominant_topic", "share"],
      ...theta.map((row, i) => [names[i], leaderOf(row), Math.max(...row)]),
    ],
  ],
  "topics by words": [
    "topic-rows",
    ({ ids, words, phi, pick }) => [
      [pick(["", "topic", "id", "word", "label"]), ...words],
      ...phi.map((row, k) => [ids[k], ...row]),
    ],
  ],
  "topics by words, as weights": [
    "topic-rows",
    ({ ids, words, phi, pick }) => [
      [pick(["", "topic"]), ...words],
      ...phi.map((row, k) => [ids[k], ...row.map((share) => 500 * share)]),
    ],
  ],
  "named topics by words": [
    "topic-rows",
    ({ topicNames, words, phi }) => [["", ...words], ...phi.map((row, k) => [topicNames[k], ...row])],
  ],
  "words by topics": [
    "word-rows",
    ({ ids, words, phi, pick }) => [
      [pick(["", "word", "document"]), ...ids],
      ...words.map((word, i) => [word, ...phi.map((row) => row[i])]),
    ],
  ],
  "long words": [
    "long-words",
    ({ ids, words, phi, pick }) => [
      ["topic", pick(["term", "name"]), pick(["beta", "gamma", "value"])],
      ...words.flatMap((word, i) => ids.map((id, k) => [id, word, phi[k][i]])),
    ],
  ],
  "Python's lists": [
    "word-lists",
    ({ ids, top, pick }) => [
      ["topic", pick(["words", "value", "beta"])],
      ...top.map((list, k) => [ids[k], `['${list.join("', '")}']`]),
    ],
  ],
  "columns of words": [
    "word-columns",
    ({ ids, top }) => [
      ["", ...ids.map((id) => `Topic ${id}`)],
      ...range(5).map((rank) => [rank + 1, ...top.map((list) => list[rank])]),
    ],
  ],
};

test.each(Object.entries(TABLES))("%s", async (title, [layout, rowsOf]) => {
  let questions = 0;
  for (const seed of range(1, SEEDS + 1)) {
    const made = generate(seed);
    const rows = rowsOf(made).map((cells) => cells.map((cell) => (/,/.test(cell) ? `"${cell}"` : cell)));
    const file = fromText(`seed ${seed}`, rows.map((cells) => cells.join(",")).join("\n"));
    const { model } = await read(file).catch((error) => {
      if (!error.place?.remedy?.candidates?.includes(layout)) throw error;
      questions++;
      return read(file, { layout });
    });
    if (/word|topic-rows/.test(layout)) {
      expect(wordLists(model, 5), file.name).toEqual(made.top);
      const isNamed = title.startsWith("named");
      expect(model.topicIds, file.name).toEqual(isNamed ? [...made.ids.keys()] : made.ids);
      continue;
    }
    expect(model.names, file.name).toEqual(made.names);
    const { shares, topics } = new Theta(model.documents, model.topicIds.length).leaders;
    expect([...shares], file.name).toEqual(made.theta.map((row) => Math.max(...row)));
    const leaders = layout === "dominant-topic" ? Array.from(topics, (topic) => model.topicIds[topic]) : [...topics];
    expect(leaders, file.name).toEqual(made.theta.map(leaderOf));
  }
  expect(questions).toBeLessThanOrEqual(SEEDS / 12);
});
