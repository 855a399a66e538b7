// Runs the manual's JavaScript, R and Python as they are printed.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { greatest, range, rollup } from "d3";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { metrics } from "../../src/core/index.ts";
import { documentTopicsCsv } from "../../src/core/write/documentTopics.ts";
import { scratchFolder } from "../support/command.js";
import { fromText, open, read, stateOf } from "../support/models.js";
import { inProject, textOf } from "../support/paths.js";
import { OPTIONAL_PROGRAMS } from "../support/programs.js";
import { caseFor, snippetsIn } from "./pages.js";
import { stockedFolder, tokensIn, topicSizes, WORDS } from "./stock.js";

const run = (program, args, cwd) =>
  promisify(execFile)(program, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: "0", LC_ALL: "C.UTF-8", OPENBLAS_NUM_THREADS: "1" },
  });

const JAVASCRIPT = [
  {
    pattern: /await readModel\(/,
    check([coherence, ...csv], at) {
      const topics = Papa.parse(csv.join("\n"), { header: true, dynamicTyping: true }).data;
      expect(topics.map(({ tokens }) => tokens)).toEqual(topicSizes(tokensIn(at("state.gz")), 30));
      expect(Number(coherence)).toBeCloseTo(topics[0].coherence, 3);
    },
  },
  {
    pattern: /await train\(/,
    async check(lines, at) {
      const tokens = tokensIn(at("state.gz"));
      expect(new Set(tokens.map(({ word }) => word))).toEqual(new Set(WORDS.flat().filter((w) => w !== "applause")));
      const { topics } = metrics(await read(["state.gz", "training.json", "texts.csv"].map(at)));
      expect(topics.map((topic) => topic.tokens)).toEqual(topicSizes(tokens, 10));

      const uses = tokens.filter(({ word }) => word === WORDS[0][0]).map(({ topic }) => topic);
      const [whigTopic] = greatest(
        rollup(uses, (same) => same.length, Number),
        ([, count]) => count,
      );
      const [id, , q] = greatest(
        lines.map((line) => line.split(" ").map(Number)),
        ([, difference]) => difference,
      );
      expect(id).toBe(whigTopic);
      expect(q).toBeLessThan(0.05);
    },
  },
];

test.for(snippetsIn("js"))("JavaScript in $page, %#", async ({ code }) => {
  const { check } = caseFor(code, JAVASCRIPT);
  const at = stockedFolder();
  writeFileSync(at("example.mjs"), code);
  const { stdout } = await run(process.execPath, ["example.mjs"], at(""));
  await check(stdout.trim().split("\n"), at);
});

/** With fewer than 20 words, a table of words could be one of documents, and topicscope would ask. */
const SUBJECTS = [
  "café ship harbour sailor anchor storm mast deck",
  "garden rose orchard hedge blossom lawn spade meadow",
  "letter ink paper envelope seal postman desk stamp",
].map((words) => words.split(" "));

/** Each text is mostly of one subject. The subjects differ in size, and no two words of one are equally common. */
const CORPUS = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2].map((subject, number) =>
  SUBJECTS[subject]
    .flatMap((word, rank) => range(3 * (8 - rank)).map(() => word))
    .concat(SUBJECTS[(subject + 1) % 3][number % 6])
    .join(" "),
);

/** The driver has written what the model itself says: a line of top words for each topic, and the sums of the shares. */
async function expectSameModel(at) {
  const own = JSON.parse(textOf(at("own.json")));
  const { model, topics } = metrics(await read([at("doc-topics.csv"), at("topic-words.csv")]), { topWords: 5 });
  expect([model.documents, topics.length]).toEqual([CORPUS.length, SUBJECTS.length]);
  expect(topics.map(({ words }) => words.map(({ word }) => word).join(" "))).toEqual(own.words);
  expect(own.words.join()).toContain("café");
  expect(topics.map(({ w }) => w)).toEqual(own.w.map((w) => expect.closeTo(w, 2)));
}

const exporting = (tool) => ({ pattern: new RegExp(`^# ${tool}\\b`), folder: tool, check: expectSameModel });

const READING_SHARES = {
  pattern: /^shares <- read\.csv\(/,
  folder: "shares",
  async prepare(at) {
    const documents = [0, 1].map((topic) => range(8).map(() => ["word", topic]));
    const state = stateOf(documents, { alpha: [1, 1], sources: ["Émile", "Candide"] });
    const analysis = await open([fromText("state.txt", state)]);
    writeFileSync(at("documents-topics.csv"), [...documentTopicsCsv(analysis, [])].join(""));
  },
  check: (at) =>
    expect(JSON.parse(textOf(at("own.json")))).toEqual({
      document: [0, 1],
      name: ["Émile", "Candide"],
      share: [0.9, 0.1],
    }),
};

// Starting either program is dear, so one driver runs all its recipes, each in the folder that is named after it.
describe.for([
  {
    name: "R",
    language: "r",
    driver: "driver.R",
    cases: [...["topicmodels", "tidytext", "stm"].map(exporting), READING_SHARES],
  },
  { name: "Python", language: "python", driver: "driver.py", cases: ["gensim", "scikit-learn"].map(exporting) },
])("$name", ({ name, language, driver, cases }) => {
  const program = OPTIONAL_PROGRAMS[name].find();
  const recipes = snippetsIn(language).map((snippet) => ({ ...snippet, ...caseFor(snippet.code, cases) }));
  const scratch = scratchFolder();
  const within = (folder) => (file) => scratch.at(`${folder}/${file}`);
  afterAll(scratch.remove);

  describe.skipIf(!program)("runs", () => {
    beforeAll(async () => {
      writeFileSync(scratch.at("corpus.txt"), `${CORPUS.join("\n")}\n`);
      for (const { folder, code, prepare } of recipes) {
        mkdirSync(scratch.at(folder));
        writeFileSync(within(folder)("recipe"), `${code}\n`);
        await prepare?.(within(folder));
      }
      const folders = recipes.map(({ folder }) => folder);
      await run(program, [inProject(`tests/manual/${driver}`), ...folders], scratch.at(""));
    });

    test.for(recipes)("the recipe for $folder", ({ folder, check }) => check(within(folder)));
  });
});
