// Files of every format, harmed at random. Each must be refused with a cause, or read as what it then says.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { randomLcg, range, sum } from "d3";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { InputError, metrics } from "../../../src/core/index.ts";
import { rowOf } from "../../../src/core/model/sparse.ts";
import { ldavisData, ldavisPage } from "../../support/ldavis.js";
import { read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { workbook } from "../../support/workbook.js";
import { SMALL_GIBBS, SMALL_JSLDA } from "./smallFiles.js";

const ROUNDS = 24;
const start = (path, lines) => `${textOf(fixture(path)).split("\n").slice(0, lines).join("\n")}\n`;
const whole = (path) => readFileSync(fixture(path));
const unpackedR = (name) => gunzipSync(whole(`r-files/${name}`));

const STATE = start("models/paths-with-spaces/state.gz", 150);
const DFR = {
  "dt.json": JSON.stringify({ i: [0, 1, 2, 0, 1, 2], p: [0, 3, 6], x: [14, 21, 9, 12, 30, 7] }),
  "meta.csv": start("other-tools/dfr-browser/meta.csv", 3),
  "tw.json": JSON.stringify({
    alpha: [0.25, 0.5],
    tw: [
      ["harbour", "vessel"],
      ["treasury", "revenue"],
    ].map((words) => ({ words, weights: [12, 10] })),
  }),
};
const ALL_GIBBS = { ...SMALL_GIBBS, "wordmap.txt": "3\nadministration 1\nappropriations 0\nrepresentatives 2\n" };
const gibbs = (...names) => Object.fromEntries(names.map((name) => [name, ALL_GIBBS[name]]));
const GIBBS = [
  gibbs("m.tassign", "wordmap.txt", "m.others"),
  gibbs("m.phi", "wordmap.txt"),
  gibbs("m.theta"),
  gibbs("m.twords"),
];

/** Each is a file's bytes or, for a format of several files, the name of the one to harm and all of them. */
const TEXTS = {
  state: STATE,
  diagnostics: whole("models/scripts-and-markup/diagnostics.xml"),
  "dense doc-topics": start("models/plain/doc-topics.txt", 12),
  pairs: start("forms/pairs.txt", 12),
  "pairs with spaces": start("forms/pairs-spaces.txt", 12),
  "Topic Modeling Tool": start("forms/topics-metadata.csv", 12),
  "long table": textOf(fixture("models/r-topicmodels/gamma-long.csv"))
    .split("\n")
    .filter((_, line) => line === 0 || line % 20 === 1)
    .join("\n"),
  "wide table": start("models/r-topicmodels/gamma-wide-semicolon.csv", 12),
  "topic keys": whole("models/plain/topic-keys.txt"),
  "word-topic counts": start("models/plain/word-topic-counts.txt", 80),
  "word weights": start("models/plain/topic-word-weights.txt.gz", 80),
  "long word table": start("models/r-topicmodels/beta-long.csv", 81),
  "LDAvis page": ldavisPage(),
  "LDAvis JSON": JSON.stringify(ldavisData()),
  "BERTopic's topics.json": whole("other-tools/bertopic/topics.json"),
  "BERTopic's topic info": whole("other-tools/bertopic/topic_info.csv"),
  "BERTopic's document info": whole("other-tools/bertopic/document_info.csv"),
  "jsLDA's state": SMALL_JSLDA,
  ...Object.fromEntries([
    ...Object.keys(DFR).map((name) => [`dfr-browser's ${name}`, [name, DFR]]),
    ...GIBBS.toReversed().flatMap((files) => Object.keys(files).map((name) => [`GibbsLDA++'s ${name}`, [name, files]])),
  ]),
};
const R_FILES = Object.fromEntries(
  ["version-2.RData", "compact-integers.rds", "wrapped.rds", "stm-content.rds"].map((name) => [name, unpackedR(name)]),
);
const WITH_CHECKSUMS = {
  "packed state": gzipSync(STATE),
  workbook: workbook([
    ["doc", "Topic 1", "Topic 2"],
    ["a", 0.25, 0.75],
    ["b", 0.625, 0.375],
  ]),
  zip: zipSync({ "run/state.txt": Buffer.from(STATE) }),
  project: whole("stored/version-1.topicscope"),
};

const spliced = (bytes, from, to, put = "") =>
  Buffer.concat([bytes.subarray(0, from), Buffer.from(put), bytes.subarray(to)]);
const cutOff = (bytes, at) => bytes.subarray(0, at);
const HARMS = [
  cutOff,
  (bytes, at, size) => spliced(bytes, at, at + 1, [bytes[at] ^ (1 << (size % 8))]),
  (bytes, at, size) => spliced(bytes, at + size, at),
  (bytes, at, size) => spliced(bytes, at, at + size),
];
const STRAYS = ["null", "-", "0", "99999999999", "1e999", ".5", '"', "[]", "{}", "\n", ",", " ", "\\"];
const strayFor = (size) => STRAYS[size % STRAYS.length];
const HARMS_OF_TEXT = [
  ...HARMS,
  (bytes, at, size) => spliced(bytes, at, at + 1, strayFor(size)),
  (bytes, at, size) => spliced(bytes, at, Infinity, String(bytes.subarray(at)).replace(/[\d.]+/, strayFor(size))),
];
/** Lengths, types and references, as R writes them. */
const EXTREMES = [-1, 0, 1, 2, 14, 16, 19, 21, 238, 244, 254, 0x1ff, 2 ** 31 - 1, -(2 ** 31)];
const HARMS_OF_R = [
  ...HARMS,
  (bytes, at, size) => spliced(bytes, at, at + 4, Buffer.from(Int32Array.of(EXTREMES[size % 14]).buffer).swap32()),
  (bytes, at, size) => spliced(bytes, at, at + 1, [37 * size]),
];

const HARMLESS = [gzipSync];
const HARMLESS_TO_TEXT = [
  ...HARMLESS,
  (bytes) => `\ufeff${String(bytes)}`,
  (bytes) => String(bytes).replace(/\r?\n/g, "\r\n"),
  (bytes) => Buffer.from(`\ufeff${String(bytes)}`, "utf16le"),
];

/** All that a model says, one number or word at a time. */
function factsOf({ topicIds, documents, names, words, keys, reported }) {
  const cellsOf = (rows, row, name) => {
    const { columns, values } = rowOf(rows, row);
    return Array.from(columns, (column, at) => `${name(column)}: ${values[at]}`);
  };
  return new Set([
    ...Array.from(documents?.numbers ?? [], (number, row) =>
      cellsOf(documents.rows, row, (topic) => `document ${names?.[row] || number}, topic ${topicIds[topic]}`),
    ).flat(),
    ...topicIds.flatMap((id, topic) => [
      ...(words ? cellsOf(words.rows, topic, (word) => `topic ${id}, ${words.vocabulary[word]}`) : []),
      ...(keys?.[topic] ?? []).map((word) => `topic ${id}, ${word}`),
      ...Object.entries(reported?.topics[topic].values ?? {}).map(([key, value]) => `topic ${id}, ${key}: ${value}`),
      ...(reported?.topics[topic].words ?? []).map(({ word, values }) => `topic ${id}, ${word}: ${values.count}`),
    ]),
  ]);
}

const without = (facts, others) => [...facts].filter((fact) => !others.has(fact));

/** Checks the file as it is and with harmless changes. Gives the harmed ones that were read, and none of whose files was skipped. */
async function acceptedOf(sample, harmless, harms) {
  const [name, files] = Array.isArray(sample) ? sample : ["sample", { sample }];
  const bytes = Buffer.from(files[name]);
  const readWith = (data) =>
    read(Object.entries({ ...files, [name]: data }).map(([name, data]) => ({ name, data: Buffer.from(data) })));
  const { model: unharmed } = await readWith(bytes);
  const original = factsOf(unharmed);
  expect(unharmed.skipped).toEqual([]);
  expect(original.size).toBeGreaterThan(3);
  for (const change of harmless) expect(factsOf((await readWith(change(bytes))).model)).toEqual(original);

  const random = randomLcg(0.42);
  const accepted = [];
  for (const round of range(ROUNDS)) {
    // Half of the changes fall near an end, where headers and directories are.
    const place = [random(), random(), random() ** 4, 1 - random() ** 4][Math.floor(4 * random())];
    const harm = harms[round % harms.length];
    const data = harm(bytes, Math.floor(place * (bytes.length - 1)), 1 + Math.floor(random() ** 2 * 60));
    const opened = await readWith(data).catch((error) => {
      if (!(error instanceof InputError)) throw new Error(`Round ${round} crashed.`, { cause: error });
    });
    if (!opened) continue;
    const { model } = opened;
    const facts = factsOf(model);
    const [added, lost] = [without(facts, original), without(original, facts)];
    const { topics } = added.length + lost.length > 0 ? metrics(opened) : {};
    if (model.skipped.length > 0) continue;
    const isNoticed = model.notices.length > unharmed.notices.length;
    accepted.push({ text: String(data), model, topics, added, lost, isNoticed, isCutOff: harm === cutOff });
  }
  return accepted;
}

function expectBothOutcomes(accepted) {
  expect(accepted.length).toBeGreaterThanOrEqual(2);
  expect(ROUNDS - accepted.length).toBeGreaterThanOrEqual(2);
}

/** A harm of up to 60 bytes touches a row or two. One in a header, or in a list that counts by position, reaches further. */
function expectHarmToStayPut(accepted) {
  const far = accepted.filter(({ model, added, lost, isNoticed, isCutOff }) => {
    const reach = Math.max(8, model.topicIds.length);
    return !isNoticed && (added.length > reach || (!isCutOff && lost.length > reach));
  });
  expect(far.length).toBeLessThanOrEqual(1);
}

function expectNothingInvented({ text, model: { documents, words, keys = [] } }) {
  // A comma may part two cells, or be a decimal sign.
  const numbers = new Set(
    [text, text.replaceAll(",", ".")].flatMap((each) => each.match(/\d*\.?\d+(e-?\d+)?/gi)).map(Number),
  );
  const shares = documents && !documents.lengths && !documents.isClustered ? [...documents.rows.values] : [];
  expect(shares.filter((share) => !numbers.has(share))).toEqual([]);
  const unescaped = text.replaceAll("\\", "");
  expect(
    [...(words?.vocabulary ?? []), ...keys.flat()].filter((word) => !text.includes(word) && !unescaped.includes(word)),
  ).toEqual([]);
}

test.each(Object.entries(TEXTS))("%s", async (title, sample) => {
  const accepted = await acceptedOf(sample, HARMLESS_TO_TEXT, HARMS_OF_TEXT);
  expectBothOutcomes(accepted);
  expectHarmToStayPut(accepted);
  if (!Array.isArray(sample)) accepted.forEach(expectNothingInvented);
  if (title !== "state") return;
  for (const { text, topics } of accepted.filter(({ topics }) => topics)) {
    const assigned = text.match(/(?<=^\d.* )\d+(?=\s*$)/gm).map(Number);
    expect(topics.map(({ tokens }) => tokens)).toEqual(topics.map(({ id }) => sum(assigned, (topic) => topic === id)));
  }
});

test.each(Object.entries(R_FILES))("%s", async (_, sample) => {
  const accepted = await acceptedOf(sample, HARMLESS, HARMS_OF_R);
  expectBothOutcomes(accepted);
  expectHarmToStayPut(accepted);
});

test.each(Object.entries(WITH_CHECKSUMS))(
  "a %s has checksums, and is read unchanged or not at all",
  async (_, sample) => {
    const accepted = await acceptedOf(sample, HARMLESS, HARMS);
    expect(accepted.length).toBeLessThan(ROUNDS / 2);
    expect(accepted.flatMap(({ added, lost }) => [...added, ...lost])).toEqual([]);
  },
);
