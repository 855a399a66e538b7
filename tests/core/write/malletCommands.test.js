// Runs the commands that the page prints, in a real MALLET.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { malletCommands } from "../../../src/core/write/malletCommands.ts";
import { findOnPath, scratchFolder } from "../../support/command.js";
import { fromText, open, stateOf, textOf } from "../../support/models.js";
import { stories } from "../../support/stories.js";
import { newTab, textFile } from "../../support/tab.js";

async function inMallet(tokens, samplings) {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  writeFileSync(scratch.at("tokens.txt"), tokens.join(""));
  await promisify(execFile)("sh", ["-ec", malletCommands(samplings)], { cwd: scratch.at("") });
  return scratch.at;
}

/** The document, the word and the topic of each token. */
const rowsOf = (state) => [...textOf(state).matchAll(/^(\d+) NA \d+ \d+ (.+) (\d+)$/gm)].map(([, ...fields]) => fields);

describe.skipIf(!findOnPath(["mallet"]))("in MALLET", () => {
  test("texts are cut, and lose their stop words and their short and rare words, as the form says", async () => {
    const texts = [...stories(), ["Last tale.txt", "The Café ox, the café ox and the unicorn."]];
    const tab = await (await newTab()).drop(texts.map(([name, text]) => textFile(`tales/${name}`, text)));
    const preparation = { passageWords: 250, language: "en", leastLength: 3, leastCount: 2, removesNames: "none" };
    const prepared = (file) =>
      tab.runtime.ports.engine("preparedFile", file, tab.session.texts.files, {
        changes: preparation,
        stoplist: ["Heron"],
      });
    const at = await inMallet(await prepared("tokens.txt"), [{ topics: 4, seed: 1, iterations: 60 }]);

    const gone = ["the", "of", "was", "by", "and", "heron", "ox", "unicorn"];
    const words = texts
      .toSorted(([a], [b]) => a.localeCompare(b))
      .flatMap(([, text]) => text.toLowerCase().match(/\p{L}+/gu))
      .filter((word) => !gone.includes(word));
    expect(rowsOf(at("k4-seed1/state.gz")).map(([, word]) => word)).toEqual(words);
    const { model } = await open([
      at("k4-seed1/state.gz"),
      at("k4-seed1/doc-topics.txt"),
      fromText("texts.csv", (await prepared("texts.csv")).join("")),
    ]);
    // Each of the three stories has 6,000 words.
    expect(model.names).toHaveLength(3 * 24 + 1);
    expect([model.names[0], model.names.at(-1), model.texts.at(-1)]).toEqual(["Badger_001", "Last tale", texts[3][1]]);
    expect(new Set(model.alpha).size).toBe(4);
  });

  test("a state's documents keep their numbers and phrases, priors stay fixed, and seed 0 can be repeated", async () => {
    const words = Array.from({ length: 200 }, (_, token) => [`Word${token % 7}`, 0]);
    const state = stateOf([words, [["gone", 1]], [], [["New York", 1], ...words]], { alpha: [1, 1] });
    const tab = await newTab(textFile("state.txt", state));
    const { handle } = tab.session.opened.get(tab.placed.run.id);
    const tokens = await tab.runtime.ports.engine("tokensFileOfState", handle, ["gone"]);
    const samplings = [{ topics: 2, seed: 0, iterations: 60, fixedPriors: { alphaSum: 3, beta: 0.5 } }];
    const [first, again] = (await Promise.all([inMallet(tokens, samplings), inMallet(tokens, samplings)])).map((at) =>
      at("k2-seed1/state.gz"),
    );
    expect(rowsOf(first).map(([document, word]) => `${document} ${word}`)).toEqual([
      ...words.map(([word]) => `0 ${word}`),
      "3 New York",
      ...words.map(([word]) => `3 ${word}`),
    ]);
    expect(textOf(first)).toContain("#alpha : 1.5 1.5 \n#beta : 0.5\n");
    expect(textOf(again)).toBe(textOf(first));
  });
});

test("every size and seed gets a command, and no seed is 0 or repeated", () => {
  const commands = malletCommands([0, 1, 2].map((seed) => ({ topics: 9, seed, iterations: 70 })));
  expect(commands.match(/(?<=--num-topics 9 --num-iterations 70 --random-seed )\d+/g)).toEqual(["3", "1", "2"]);
});
