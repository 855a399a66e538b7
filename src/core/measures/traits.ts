// What two runs must share to be seeds of one another, as far as their files record it.
import type { Facts } from "../model/results.ts";
import type { RunResults } from "../model/scoredRuns.ts";
import { mayBeStopped, type TrainingFacts } from "../model/training.ts";
import { brief } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";

export interface Trait {
  /** Nothing, where the run's files do not tell. */
  of: (run: RunResults) => string | number | undefined;
  /** In place of the rule that two runs differ if both have a value and the values are unequal. */
  differs?(a: RunResults, b: RunResults): boolean;
  /** The trait in a family's name. What is usual needs none. */
  label?(run: RunResults): string | undefined;
}

/** A prior that was fitted differs from seed to seed. One that the user set has few digits. */
function ifSet(prior: number | undefined): number | undefined {
  const short = Number(prior?.toPrecision(3));
  return prior !== undefined && Math.abs(short / prior - 1) < 1e-9 ? short : undefined;
}

const givenAlpha = ({ alpha, assumed }: Facts): Facts["alpha"] => (assumed.includes("alpha") ? undefined : alpha);

function symmetry({ facts }: RunResults): "symmetric" | "asymmetric" | undefined {
  const alpha = givenAlpha(facts);
  return alpha && (alpha.least === alpha.most ? "symmetric" : "asymmetric");
}

function setAlphaSum({ facts }: RunResults): number | undefined {
  const alpha = givenAlpha(facts);
  return alpha && alpha.least === alpha.most ? ifSet(alpha.sum) : undefined;
}

/** A table lists the documents that kept no token, and a state only skips their numbers. */
function differInDocuments(a: RunResults, b: RunResults): boolean {
  const [ours, theirs] = [a, b].map(({ facts: { documents, dropped = 0 } }) =>
    documents === undefined ? undefined : [documents, documents + dropped],
  );
  return Boolean(ours && theirs && !ours.some((count) => theirs.includes(count)));
}

const SETTLING = "until settled";

/** Seeds that ran until their fit had settled had one setting, wherever each ended. */
const iterationsOf = ({ settles, isStopped, iterations }: TrainingFacts): number | typeof SETTLING =>
  settles && !isStopped ? SETTLING : iterations;

/** A run that was cut short is no seed of one whose iterations are unknown. */
function differInIterations({ facts: { training: a } }: RunResults, { facts: { training: b } }: RunResults): boolean {
  const known = a ?? b;
  return a && b ? iterationsOf(a) !== iterationsOf(b) : known !== undefined && mayBeStopped(known);
}

export const TOKEN_COUNT: Trait = {
  of: ({ facts }) => (facts.isEstimated ? undefined : facts.tokens),
  label: ({ facts }) => counted(facts.tokens!, "token"),
};

export const VOCABULARY: Trait = { of: ({ hashes }) => hashes.vocabulary };

const TOKEN_TRAITS: Trait[] = [
  {
    of: ({ facts }) => facts.documents,
    differs: differInDocuments,
    label: ({ facts }) => counted(facts.documents!, "document"),
  },
  TOKEN_COUNT,
  { of: ({ facts }) => facts.vocabulary, label: ({ facts }) => counted(facts.vocabulary!, "word type") },
  VOCABULARY,
  { of: ({ hashes }) => hashes.tokens },
  { of: ({ hashes }) => hashes.lengths },
];

const PROGRAMS = {
  mallet: "MALLET",
  "topicmodels-lda": "topicmodels LDA",
  "topicmodels-ctm": "topicmodels CTM",
  stm: "stm",
  bertopic: "BERTopic",
};

/** A run that was trained here has a state in MALLET's form, and is fitted as MALLET fits. */
const program = ({ facts: { software } }: RunResults): string | undefined => software && PROGRAMS[software.name];

/** A repaired run was not drawn afresh, so it is a seed of no other: its own topics set it apart. */
const REPAIRS: Trait = {
  of: ({ facts, topics }) => (facts.lineage ? topics.map(({ words, share }) => [share, words]).join() : ""),
  label: ({ facts: { lineage } }) =>
    lineage && counted(lineage.rounds.flatMap(({ repairs }) => repairs).length, "repair"),
};

const SETTING_TRAITS: Trait[] = [
  REPAIRS,
  { of: ({ topics }) => topics.length },
  {
    of: ({ facts }) => facts.training && iterationsOf(facts.training),
    differs: differInIterations,
    label: ({ facts: { training } }) =>
      iterationsOf(training!) === SETTLING ? SETTLING : counted(training!.iterations, "iteration"),
  },
  { of: program, label: (run) => (run.facts.training ? "topicscope" : program(run)!) },
  { of: symmetry, label: (run) => (symmetry(run) === "symmetric" ? "symmetric α" : undefined) },
  { of: setAlphaSum, label: (run) => `Σα ${brief(setAlphaSum(run)!)}` },
  {
    of: ({ facts }) => (facts.assumed.includes("beta") ? undefined : ifSet(facts.beta)),
    label: ({ facts }) => `β ${brief(facts.beta!)}`,
  },
];

export const TRAITS = [...TOKEN_TRAITS, ...SETTING_TRAITS];

export function differsIn(trait: Trait, a: RunResults, b: RunResults): boolean {
  if (trait.differs) return trait.differs(a, b);
  const [ours, theirs] = [trait.of(a), trait.of(b)];
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}

export const haveOtherTokens = (a: RunResults, b: RunResults): boolean =>
  TOKEN_TRAITS.some((trait) => differsIn(trait, a, b));

/** Nothing that both record sets them apart. */
export const areAlike = (a: RunResults, b: RunResults): boolean => !TRAITS.some((trait) => differsIn(trait, a, b));
