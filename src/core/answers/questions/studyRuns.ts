// The questions about a study's runs together.
import { pairs } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { logLikelihood } from "../../measures/likelihood.ts";
import { counterpartsOf, runsAcrossSizes } from "../../measures/stability.ts";
import { Unavailable } from "../../model/errors.ts";
import { pairKey, type ScoredRuns } from "../../model/scoredRuns.ts";
import { lacking, topicIndex } from "../require.ts";
import { count, list, number, text, texts } from "../../schemas/v1/basics.ts";
import { tableOfRuns } from "../tableOfRuns.ts";
import type { Answers } from "../types.ts";

const figure = v.optional(number);

export const schemas = () => ({
  likelihood: v.object({ perToken: number }),
  runs: v.object({
    /** A run's measures are means over its topics. `mixed` and `background` count topics by their notes. */
    rows: list({
      id: text,
      name: text,
      topics: count,
      alphaSum: figure,
      beta: figure,
      logLikelihood: figure,
      npmi: figure,
      exclusivity: figure,
      coherence: figure,
      stability: figure,
      mixed: figure,
      background: figure,
      isTypical: v.boolean(),
      /** It has no seed and other tokens than most runs, or was scored in another way than they. */
      isApart: v.boolean(),
      /** The name of its family. Older links have none. */
      family: v.optional(text),
    }),
    warnings: texts,
    open: text,
    /** `unchecked` has sentences on what a family's runs would share if they were seeds, and their files do not record. */
    families: v.optional(list({ name: text, unchecked: texts })),
  }),
  /** The number of topics of each of the study's runs. */
  runSizes: v.array(count),
  counterparts: list({ run: text, name: text, topic: count, words: texts, likeness: number, comesBack: v.boolean() }),
  /** A run of each size, with the links from its topics to those of the next. */
  sizes: list({
    run: text,
    name: text,
    topics: list({ id: count, words: texts, share: figure }),
    links: list({ a: count, b: count, ofA: number, ofB: number }),
  }),
});

function needStudy({ model }: Analysis): { scoredRuns: ScoredRuns; run: string } {
  if (!model.study) throw new Unavailable("This needs other runs of the same corpus.");
  return model.study;
}

/** The other seeds, each with the counterparts that it has of the run's topics. */
export function needSeeds({ given: { study } }: Analysis): ReturnType<typeof counterpartsOf> {
  const member = study?.scoredRuns.members.find(({ id }) => id === study.run);
  const partners = study && member ? counterpartsOf(study.scoredRuns, member) : [];
  if (partners.length === 0) throw new Unavailable("This needs another seed: a run with the same tokens and settings.");
  return partners;
}

function likelihood(analysis: Analysis): Answers["likelihood"] {
  const perToken = logLikelihood(analysis);
  if (perToken === undefined) throw lacking(analysis, "The log-likelihood", "state", "tokens");
  return { perToken };
}

function runs(analysis: Analysis): Answers["runs"] {
  const { scoredRuns, run } = needStudy(analysis);
  return { ...tableOfRuns(scoredRuns), open: run };
}

function runSizes(analysis: Analysis): Answers["runSizes"] {
  const { members, runs: results } = needStudy(analysis).scoredRuns;
  return members.map(({ key }) => results[key].topics.length);
}

function counterparts(analysis: Analysis, { topic }: { topic: number }): Answers["counterparts"] {
  const { scoredRuns } = needStudy(analysis);
  const index = topicIndex(analysis, topic);
  return needSeeds(analysis).flatMap(({ partner, counterparts: all }) => {
    if (!all[index]) return [];
    const [position, likeness, comesBack] = all[index];
    const { id, words } = scoredRuns.runs[partner.key].topics[position];
    return [{ run: partner.id, name: partner.name, topic: id, words, likeness, comesBack }];
  });
}

function sizes(analysis: Analysis): Answers["sizes"] {
  const { scoredRuns } = needStudy(analysis);
  const chosen = runsAcrossSizes(scoredRuns);
  const links = pairs(chosen).map((pair) => scoredRuns.flows[pairKey(...pair)] ?? []);
  if (links.flat().length === 0) {
    throw new Unavailable(
      "This needs runs of two or more sizes on the same documents, each with its documents’ shares of the topics.",
    );
  }
  return chosen.map(({ id: run, name, key }, column) => ({
    run,
    name,
    topics: scoredRuns.runs[key].topics.map(({ id, words, share }) => ({ id, words: words.slice(0, 5), share })),
    links: links[column] ?? [],
  }));
}

export const answerers = { likelihood, runs, runSizes, counterparts, sizes };
export const aboutOtherRuns = ["runs", "counterparts", "sizes"] satisfies (keyof typeof answerers)[];

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
