import { describe, expect, test, vi } from "vitest";
import { analyse } from "../../../src/core/measures/analysis.ts";
import { logLikelihood } from "../../../src/core/measures/likelihood.ts";
import { corpusOfState } from "../../../src/core/train/trainingCorpus.ts";
import { glimpseOf } from "../../../src/core/train/glimpse.ts";
import { filesOfRun } from "../../../src/core/write/trainedRun.ts";
import { divide, shardCountOf } from "../../../src/core/train/division.ts";
import { fitOf } from "../../../src/core/train/priors.ts";
import { ShardHost } from "../../../src/core/train/shard.ts";
import { Sampler } from "../../../src/core/train/sampler.ts";
import { train } from "../../../src/core/train/train.ts";
import { stateBytes } from "../../../src/core/write/state.ts";
import { fromText, read, stateOf, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { total, upTo } from "../../support/plain.js";

/** From documents given as lists of words. */
async function corpusOf(documents, stoplist) {
  const state = stateOf(
    documents.map((words) => words.map((word) => [word, 0])),
    { alpha: [1, 1] },
  );
  return corpusOfState((await read(fromText("state.txt", state))).model, stoplist);
}

async function lastOf(steps) {
  for await (const step of steps) if (step.end) return step;
}

async function stepAt(iteration, steps) {
  for await (const step of steps) if (step.iteration === iteration) return step;
}

const rising = (prior, count) => upTo(count).reduce((product, step) => product * (prior + step), 1);

/** Half the summed difference between the exact posterior and how often `sweep` gave each assignment of topics. */
async function distanceFromPosterior([documents, alpha, beta], sweeps, sweep) {
  const tokens = documents.flatMap((words, document) => words.map((word) => ({ word, document })));
  const vocabulary = [...new Set(documents.flat())];
  const weights = upTo(alpha.length ** tokens.length).map((code) => {
    const topicOf = (token) => Math.floor(code / alpha.length ** token) % alpha.length;
    return alpha.reduce((weight, prior, topic) => {
      const own = tokens.filter((_, token) => topicOf(token) === topic);
      for (const document of documents.keys())
        weight *= rising(prior, own.filter((each) => each.document === document).length);
      for (const word of vocabulary) weight *= rising(beta, own.filter((each) => each.word === word).length);
      return weight / rising(beta * vocabulary.length, own.length);
    }, 1);
  });
  const seen = weights.map(() => 0);
  for (let done = 0; done < sweeps; done++) {
    const drawn = sweep(done);
    const topics = drawn instanceof Promise ? await drawn : drawn;
    seen[topics.reduceRight((code, topic) => code * alpha.length + topic, 0)]++;
  }
  const all = total(weights);
  return total(weights.map((weight, code) => Math.abs(weight / all - seen[code] / sweeps))) / 2;
}

describe("on a corpus small enough to enumerate, the long-run frequencies are those of the exact posterior", () => {
  const TINY = [
    [
      [
        ["a", "a", "b"],
        ["b", "c"],
      ],
      [0.3, 1.2],
      0.2,
    ],
    [[["a", "b"], ["a"], ["a"]], [0.5, 0.1, 0.9], 0.05],
    // More topics than one group of the sampler holds.
    [[["a", "b"]], upTo(18).map((topic) => 0.05 + topic / 20), 0.5],
  ];

  // A shard alone sweeps so few tokens many times faster than a sampler. Their words come the commonest first, as it has them.
  test.each(TINY)("for a shard (%#)", async (documents, alpha, beta) => {
    const corpus = await corpusOf(documents);
    const [shard] = divide(corpus, 1).shards;
    const topics = new Uint16Array(corpus.words.length);
    const host = new ShardHost();
    host.hold(0, { ...shard, topicCount: alpha.length, wordCount: corpus.vocabulary.length, seed: 1, topics });
    const sizes = Uint32Array.from(alpha, (_, topic) => (topic === 0 ? topics.length : 0));
    const priors = { alpha: Float64Array.from(alpha), beta };
    const sweep = (number) => host.sweep(0, { block: 0, topics, sizes, priors, number }).topics;
    expect(
      await distanceFromPosterior([documents, alpha, beta], alpha.length > 3 ? 1_000_000 : 400_000, sweep),
    ).toBeLessThan(0.01);
  });

  test("for a sampler", async () => {
    const [documents, alpha, beta] = TINY[0];
    const priors = { alpha: Float64Array.from(alpha), beta };
    const sampler = await Sampler.start(await corpusOf(documents), { iteration: 0, priors }, 1);
    const sweep = () => sampler.sweep().then(() => sampler.topics());
    expect(await distanceFromPosterior(TINY[0], 40_000, sweep)).toBeLessThan(0.025);
  });
});

test("planted topics are recovered", async () => {
  let state = 7;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const documents = upTo(200).map(() => {
    const subjects = [below(5), below(5)];
    return upTo(40).map(() => `${"abcde"[subjects[below(2)]]}${below(12)}`);
  });
  const corpus = await corpusOf(documents);
  const topics = (await lastOf(train(corpus, { topics: 5, seed: 1, iterations: 200 }))).sampler.topics();
  const counts = upTo(5).map(() => upTo(5).map(() => 0));
  documents.flat().forEach((word, token) => counts["abcde".indexOf(word[0])][topics[token]]++);
  expect(new Set(counts.map((row) => row.indexOf(Math.max(...row)))).size).toBe(5);
  for (const row of counts) expect(Math.max(...row) / total(row)).toBeGreaterThan(0.98);
});

test("a corpus has two shards from 200,000 tokens on, and four from 20 million", () => {
  expect([199_999, 200_000, 19_999_999, 20_000_000].map(shardCountOf)).toEqual([1, 2, 2, 4]);
});

const plainCorpus = corpusOfState((await read(fixture("models/plain/state.gz"))).model);

describe("in two shards", () => {
  const corpus = plainCorpus;
  const sampling = { topics: 20, seed: 3, iterations: 24 };
  const stateOfRun = async (options) => {
    const { sampler } = await lastOf(train(corpus, sampling, { ...options, shardCount: 2 }));
    return Buffer.concat([sampler.topics(), sampler.priors.alpha].map(({ buffer }) => Buffer.from(buffer)));
  };

  test("a helper, and a pause at a checkpoint, change nothing", async () => {
    const checkpoints = [];
    for await (const { checkpoint } of train(corpus, sampling, { shardCount: 2 }))
      if (checkpoint) checkpoints.push(checkpoint());
    expect(checkpoints.map(({ iteration }) => iteration)).toEqual([10, 20]);
    const helper = new ShardHost();
    const sweeps = vi.spyOn(helper, "sweep");
    const alone = await stateOfRun();
    expect(alone.equals(await stateOfRun({ from: checkpoints[0], helpers: [helper] }))).toBe(true);
    expect(sweeps).toHaveBeenCalledTimes(2 * 14);
  });

  test("the shards' counts stay those of the tokens", async () => {
    const { sampler } = await lastOf(train(corpus, { ...sampling, iterations: 5 }, { shardCount: 2 }));
    const [topics, sizes, cells] = [
      sampler.topics(),
      new Uint32Array(20),
      new Int32Array(20 * corpus.vocabulary.length),
    ];
    corpus.words.forEach((word, token) => [cells[20 * word + topics[token]]++, sizes[topics[token]]++]);
    for (const counts of await sampler.counts())
      for (let at = 0; at < counts.length; at += 3) cells[20 * counts[at] + counts[at + 1]] -= counts[at + 2];
    expect([sampler.sizes, cells.every((cell) => cell === 0)]).toEqual([sizes, true]);
  });
});

describe("a run with a warm-up", () => {
  const corpus = plainCorpus;
  const training = { topics: 6, seed: 2, iterations: 1000, settles: true, stoplist: [] };
  const written = (step) => {
    const { state, settings } = filesOfRun(corpus, training, step);
    return { state: Buffer.concat([...state]).toString(), ...JSON.parse(settings) };
  };

  test("ends where its fit has settled, also if it goes on from a checkpoint within the warm-up or after it", async () => {
    const [checkpoints, fits] = [new Map(), new Map()];
    let last;
    for await (last of train(corpus, training)) {
      if (last.checkpoint) checkpoints.set(last.iteration, last.checkpoint());
      if (last.iteration % 10 === 0) fits.set(last.iteration, (await glimpseOf(corpus, last.sampler)).logLikelihood);
    }
    const settled = [...fits.keys()].find((at) => at >= 700 && fits.get(at) - fits.get(at - 500) < 0.03);
    expect(written(last)).toMatchObject({ iterations: settled, isSettled: true, firstTopics: 10, topics: 6 });
    expect(written(await lastOf(train(corpus, training, { from: checkpoints.get(settled - 20) })))).toEqual(
      written(last),
    );
    for (const at of [90, 150]) {
      const { checkpoint } = await stepAt(210, train(corpus, training, { from: checkpoints.get(at) }));
      expect(JSON.stringify(checkpoint()) === JSON.stringify(checkpoints.get(210))).toBe(true);
    }
  });

  test("has only the topics that were asked for if it is stopped early", async () => {
    const { value: step } = await train(corpus, training).next();
    const { state, topicSizes, isStopped } = written(step);
    const { model } = await read(fromText("state.txt", state));
    expect([model.topicIds, topicSizes.length, total(topicSizes), isStopped]).toEqual([
      upTo(6),
      6,
      corpus.words.length,
      true,
    ]);
  });
});

test("the log-likelihood that ends a run, and that of its opened state, are the one that MALLET printed", async () => {
  const [run] = JSON.parse(textOf(fixture("study/expected.json"))).runs;
  const { model } = await read(fixture(`study/${run.name}/state.gz`));
  const topics = Uint16Array.from(model.tokens.blocks.flatMap((block) => [...block.topics]));
  const [corpus, priors] = [corpusOfState(model), { alpha: model.alpha, beta: model.beta }];
  const sampler = await Sampler.start(corpus, { iteration: 0, priors, topics }, 1);
  expect(fitOf(await sampler.histograms(), priors)).toBeCloseTo(run.log_likelihood, 4);
  expect(logLikelihood(analyse(model, {}))).toBeCloseTo(run.log_likelihood, 4);
});

test.each(["plain", "words-with-spaces"])("the state of %s is written as MALLET wrote it", async (name) => {
  const path = fixture(`models/${name}/state.gz`);
  const { model } = await read(path);
  const topics = Uint16Array.from(model.tokens.blocks.flatMap((block) => [...block.topics]));
  const rowsOf = (text) => text.slice(text.indexOf("\n0 "));
  expect(rowsOf(Buffer.concat([...stateBytes(corpusOfState(model), topics, model)]).toString())).toBe(
    rowsOf(textOf(path)),
  );
});

test("names with spaces are written so that MALLET can split the rows, and read back as they were", async () => {
  const { model } = await read(fixture("models/paths-with-spaces/state.gz"));
  const topics = Uint16Array.from(model.tokens.blocks.flatMap((block) => [...block.topics]));
  const text = Buffer.concat([...stateBytes(corpusOfState(model), topics, model)]).toString();
  const rows = text.trim().split("\n").slice(3);
  expect(new Set(rows.map((row) => row.split(" ").length))).toEqual(new Set([6]));
  expect(rows.map((row) => decodeURI(row).replace("file:", ""))).toEqual(
    textOf(fixture("models/paths-with-spaces/state.gz")).trim().split("\n").slice(3),
  );
});

test("a stoplist removes its words in any case, and the rest are numbered as they come", async () => {
  const corpus = await corpusOf([["The", "war"], ["the"], ["peace", "war"]], ["THE"]);
  expect(corpus.vocabulary).toEqual(["war", "peace"]);
  expect([[...corpus.words], [...corpus.offsets], [...corpus.numbers]]).toEqual([
    [0, 1, 0],
    [0, 1, 1, 3],
    [0, 1, 2],
  ]);
});
