// A corpus has four shards from 20 million tokens on. Here a small one is given as many.
import { expect, test } from "vitest";
import { corpusOfState } from "../../../src/core/train/trainingCorpus.ts";
import { fitOf } from "../../../src/core/train/priors.ts";
import { Sampler } from "../../../src/core/train/sampler.ts";
import { ShardHost } from "../../../src/core/train/shard.ts";
import { train } from "../../../src/core/train/train.ts";
import { read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { upTo } from "../../support/plain.js";

const [run] = JSON.parse(textOf(fixture("study/expected.json"))).runs;
const { model } = await read(fixture(`study/${run.name}/state.gz`));
const corpus = corpusOfState(model);

test("the tallies of four shards give the log-likelihood that MALLET printed", async () => {
  const topics = Uint16Array.from(model.tokens.blocks.flatMap((block) => [...block.topics]));
  const priors = { alpha: model.alpha, beta: model.beta };
  const sampler = await Sampler.start(corpus, { iteration: 0, priors, topics }, 1, { shardCount: 4 });
  expect(await sampler.counts()).toHaveLength(4);
  expect(fitOf(await sampler.histograms(), priors)).toBeCloseTo(run.log_likelihood, 4);
});

test("a very large run can go on from any iteration, on any number of threads, to the same state", async () => {
  const sampling = { topics: 7, seed: 5, iterations: 25 };
  const checkpoints = [];
  async function stateOfRun(options) {
    for await (const { checkpoint, end, sampler } of train(corpus, sampling, { ...options, shardCount: 4 })) {
      if (end) return [sampler.topics().join(), sampler.priors];
      if (!options) checkpoints.push(checkpoint());
    }
  }
  const alone = await stateOfRun();
  expect(checkpoints.map(({ iteration }) => iteration - 1)).toEqual(upTo(24));
  for (const helpers of upTo(4))
    expect(
      await stateOfRun({ from: checkpoints[2 + 6 * helpers], helpers: upTo(helpers).map(() => new ShardHost()) }),
    ).toEqual(alone);
});
