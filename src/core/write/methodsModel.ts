// What the methods text says of the fitting of the model.
import { ascending } from "d3";
import type { Facts, Software } from "../model/results.ts";
import { refittingOf, SETTLED_GAIN, WARM_UP } from "../model/schedule.ts";
import type { TrainingFacts } from "../model/training.ts";
import { brief, whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { blank, cite, type Sentence } from "./methodsMarks.ts";

interface Tool {
  model: string;
  program: string;
  /** What a reader needs to repeat the run, and is not read from the files. */
  settings: string;
  hasPriors?: boolean;
}

const LDA = `latent Dirichlet allocation ${cite("blei2003")}`;

function toolOf({ name, version = blank("version") }: Software): Tool {
  const topicmodels = `the R package topicmodels ${cite("gruen2011")}, version ${version}`;
  const tools: Record<Software["name"], Tool> = {
    mallet: {
      model: LDA,
      // topicscope writes the same states and diagnostics, and neither names its writer.
      program: blank(`software and version; the files are in the format of MALLET ${cite("mccallum2002")}`),
      settings: "iterations and seed",
      hasPriors: true,
    },
    "topicmodels-lda": { model: LDA, program: topicmodels, settings: "method, iterations and seed", hasPriors: true },
    "topicmodels-ctm": {
      model: `a correlated topic model ${cite("blei2007")}`,
      program: topicmodels,
      settings: "seed",
    },
    stm: {
      model: "a structural topic model",
      program: `the R package stm ${cite("roberts2019")}, version ${version}`,
      settings: "covariates, initialisation and seed",
    },
    bertopic: {
      model: "a clustering of the documents’ embeddings",
      program: `BERTopic ${cite("grootendorst2022")}, version ${version}`,
      settings: "embedding model, clustering settings and seed",
    },
  };
  return tools[name];
}

function refitted({ sampler, iterations, fixedPriors }: TrainingFacts): Sentence {
  const refitting = refittingOf(sampler);
  if (!refitting) return `${blank("whether the priors were optimised")}.`;
  const { every, after } = refitting;
  return !fixedPriors && iterations - (iterations % every) > after
    ? `Both priors were optimised every ${every} iterations after the first ${after}.`
    : "The priors were not optimised.";
}

function warmedUp({ firstTopics, iterations }: TrainingFacts): Sentence {
  const length = Math.min(iterations, WARM_UP.iterations);
  return (
    firstTopics !== undefined &&
    `The first ${counted(length, "iteration")} were a warm-up, which began with ${counted(firstTopics, "topic")}, set β instead of fitting it, and dissolved the smallest topics into the others.`
  );
}

function trainedHere(training: TrainingFacts, size: string): Sentence[] {
  const { release, iterations, seed, isStopped, isSettled, settledOver } = training;
  return [
    `We fitted ${LDA} with ${size} in topicscope ${release}, by collapsed Gibbs sampling ${cite("griffiths2004")} for ${counted(iterations, "iteration")} with seed ${seed}.`,
    isStopped && "We stopped the run there by hand.",
    settledOver !== undefined &&
      `The run ended there because its log-likelihood per token had gained less than ${SETTLED_GAIN} in ${settledOver} iterations, which does not show that the chain had converged.`,
    isSettled === false && !isStopped && "That was the limit of the run, and its log-likelihood had not yet settled.",
    refitted(training),
    warmedUp(training),
  ];
}

export function fitting(facts: Facts, topics: number): Sentence[] {
  const { software, training, alpha, assumed } = facts;
  const size = counted(topics, "topic");
  if (training) return trainedHere(training, size);
  const { model, program, settings } = software
    ? toolOf(software)
    : {
        model: alpha && !assumed.includes("alpha") ? LDA : blank("kind of model"),
        program: blank("software and version"),
        settings: "settings and seed",
      };
  return [`We fitted ${model} with ${size} in ${program}, with ${blank(settings)}.`];
}

export function priors({ alpha, beta, assumed, software }: Facts): Sentence[] {
  if (!alpha && !(software && toolOf(software).hasPriors)) return [];
  const spread =
    alpha && (alpha.least === alpha.most ? "symmetric" : `from ${brief(alpha.least)} to ${brief(alpha.most)}`);
  const alphas =
    alpha && !assumed.includes("alpha") ? `summed to ${brief(alpha.sum)} (${spread})` : `was ${blank("alpha")}`;
  const betas = beta !== undefined && !assumed.includes("beta") ? brief(beta) : blank("beta");
  return [
    `The prior α ${alphas}, and β was ${betas}.`,
    assumed.length > 0 && `For the diagnostics, MALLET’s default was assumed for ${listed(assumed)}.`,
  ];
}

/** `sizes` has the number of topics of each of the study's runs. It cannot know of runs that were never added. */
export function choiceOfRun(sizes: number[]): Sentence {
  const distinct = [...new Set(sizes)].sort(ascending);
  const among = `This is one of ${counted(sizes.length, "run")} in our study, with ${listed(distinct.map(whole))} topics.`;
  const chosen = `We chose this model because ${blank("reasons, and any other numbers of topics that were tried")}.`;
  return sizes.length > 1 ? `${among} ${chosen}` : chosen;
}
