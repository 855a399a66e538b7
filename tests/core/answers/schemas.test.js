// Every question is put to one small study, so a new one is tested here without being listed.
import { randomLcg } from "d3";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { ask } from "../../../src/core/answers/questions.ts";
import { scoreRun, RunScorer } from "../../../src/core/answers/runScorer.ts";
import { analyse } from "../../../src/core/measures/analysis.ts";
import { sharesOf } from "../../../src/core/measures/seedShares.ts";
import { pairKey } from "../../../src/core/model/scoredRuns.ts";
import { record } from "../../../src/core/stored/record.ts";
import { answerSchemas, checkedAnswers } from "../../../src/core/stored/upgrade.ts";
import { assembly } from "../../../vite.config.ts";
import { fromText, open, stateOf } from "../../support/models.js";
import { fixture, inProject, textOf } from "../../support/paths.js";
import { upTo } from "../../support/plain.js";

// Whatever may not be shared is spelled “secret”, and a value of the metadata “private”.
const WORDS = ["war", "law", "sea", "tax"].map((stem) => "abcdefghijkl".split("").map((ending) => stem + ending));
const random = randomLcg(1);
const draw = (count) => Math.floor(random() ** 2 * count);
const PASSAGES = upTo(80).map((index) => {
  const work = Math.floor(index / 2);
  const topics = upTo(30).map(() => (work + draw(4)) % 4);
  const tokens = topics.map((topic) => [WORDS[topic][draw(12)], topic]);
  return { work, name: `secretname${work}x_${index % 2}.txt`, tokens };
});

const stateWith = (topics, placeOf) =>
  fromText(
    "state.txt",
    stateOf(
      PASSAGES.map(({ tokens }) => tokens.map(([word, topic]) => [word, placeOf(topic)])),
      { alpha: Array(topics).fill(0.1), sources: PASSAGES.map(({ name }) => name) },
    ),
  );
const texts = PASSAGES.map(({ name, tokens }) => fromText(name, tokens.map(([word]) => `${word} secret`).join(" ")));
const rowOf = ({ name, work }) => [
  name,
  `secretname${work}x`,
  `Secret title ${work}`,
  1900 + Math.floor(work / 5),
  `private${"AB"[work % 2]}`,
  `Secret author ${work < 30 ? work % 2 : work}`,
];
const table = fromText(
  "secret.csv",
  ["name,work,title,year,party,author", ...PASSAGES.map(rowOf), "secret stray,,,,,"].join("\n"),
);

/** The run, another seed of it, and a smaller run. */
const runs = await Promise.all([
  open([stateWith(4, (topic) => topic), ...texts, table]),
  open(stateWith(4, (topic) => (topic + 1) % 4)),
  open(stateWith(3, (topic) => Math.min(topic, 2))),
]);

function scored() {
  const runScorer = new RunScorer();
  const members = runs.map((_, index) => ({ id: `r${index}`, key: `k${index}`, name: `Run ${index}` }));
  const scoredRuns = { members, failures: [], runs: {}, pairs: {}, flows: {} };
  members.forEach(({ key }, index) => {
    const { results, slim } = scoreRun(runs[index]);
    scoredRuns.runs[key] = results;
    runScorer.hold(key, slim);
  });
  const [own, seed, smaller] = members;
  scoredRuns.pairs[pairKey(own, seed)] = runScorer.pair(own.key, seed.key);
  for (const larger of [own, seed])
    scoredRuns.flows[pairKey(smaller, larger)] = runScorer.flow(smaller.key, larger.key);
  return analyse(
    { ...runs[0].given, study: { scoredRuns, run: own.id, shares: new Map([[seed.key, sharesOf(runs[1])]]) } },
    {},
  );
}

const [analysis, other] = [scored(), runs[1]];
const USUAL = { topic: 0, topics: [0], number: 0, word: "wara", words: ["wara"], text: "wara", seed: 1, set: 1 };
const CHARTS = { x: "tokens", y: "coherence", by: "frex", measure: "theta", bin: 0 };
const CHOICES = [
  { column: "party", between: ["privateA", "privateB"], unit: "work" },
  { column: "year", between: ["1900..1903", "1904..1907"], split: "party" },
  { column: "author", between: ["Secret author 0", "Secret author 31"], where: ["year:1900..1907"] },
].map((choice) => ({ ...USUAL, ...CHARTS, ...choice }));

const asJson = (value) => JSON.parse(JSON.stringify(value));
const unrecorded = {
  stoplistGroups: (groups) => groups.map(({ words: _words, counts: _counts, spread: _spread, ...rest }) => rest),
};

describe.each(Object.keys(answerSchemas(true)))("%s", (name) => {
  const asked = CHOICES.map((choice) => ({ name, choice, ...ask(analysis, { name, choice }, { other }) }));
  const questions = asked.filter(({ answer }) => answer);

  test("survives its schema whole", () => {
    expect(questions, asked[0].unavailable?.message).not.toEqual([]);
    for (const { answer } of questions)
      expect(checkedAnswers({ [`${name} {}`]: asJson(answer) })).toEqual({
        [`${name} {}`]: asJson(unrecorded[name]?.(answer) ?? answer),
      });
  });

  test("is shared without documents, and then names none and holds no value", () => {
    const sent = record(
      analysis,
      { holds: { decisions: true, documents: false, values: false } },
      { questions, other },
    );
    expect(Object.keys(sent)).toHaveLength(questions.length);
    expect(JSON.stringify(sent)).not.toMatch(/secret|private/i);
  });
});

test("with the documents, their names, titles and texts are shared", () => {
  const questions = [{ name: "document", choice: { number: 0 } }];
  const [sent] = Object.values(record(analysis, { holds: { documents: true } }, { questions }));
  expect(sent.document).toMatchObject({
    about: { name: PASSAGES[0].name },
    shown: { title: "Secret title 0, passage 1" },
  });
  expect(sent.about.spans[1][0]).toBe(" secret ");
});

// The sample is frozen. It fails if a schema loses or renames a field, or gains one that is not optional.
test("what version 3 recorded for each question is read whole", () => {
  const recorded = JSON.parse(textOf(fixture("stored/v3/answers.json.gz")));
  expect(Object.keys(recorded).length).toBeGreaterThan(42);
  expect(checkedAnswers(recorded)).toEqual(recorded);
});

test("an answer to an unknown question, or one that does not fit, is dropped alone", () => {
  const stored = { "constructor {}": {}, "later {}": [], "map {}": [], "runSizes {}": [4, 3] };
  expect(checkedAnswers(stored)).toEqual({ "runSizes {}": [4, 3] });
});

test("what reads recorded answers is built without the code that answers", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [assembly()],
    build: {
      write: false,
      rolldownOptions: { input: inProject("src/core/stored/upgrade.ts"), preserveEntrySignatures: "strict" },
    },
  });
  const built = Object.entries(output[0].modules).flatMap(([path, { renderedLength }]) =>
    renderedLength > 0 ? path : [],
  );
  const helpers = built.filter((path) => /core\/(answers|metadata)\/[^/]+$/.test(path));
  expect(helpers).toEqual([expect.stringMatching(/answers\/schemas\.ts$/)]);
  expect(output[0].code).not.toContain("WeakMap");
});
