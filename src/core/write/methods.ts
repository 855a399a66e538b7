import { median } from "d3";
import { version } from "../../../package.json";
import type { Decisions, Verdict } from "../model/decisions.ts";
import type { Facts, Results, TopicRow } from "../model/results.ts";
import { shareOf } from "../model/share.ts";
import type { Software } from "../model/software.ts";
import { themesOf } from "../model/themes.ts";
import type { PreparedTexts } from "../model/training.ts";
import type { CodersAgreement } from "../study/coders.ts";
import { brief, counted, fixed, listed, percent, whole } from "../text/numbers.ts";
import { languageName } from "../text/wordLists.ts";
import { coding } from "./methodsCoding.ts";
import { citation, fullReference, type ReferenceKey } from "./references.ts";

export interface Methods {
  paragraphs: string[];
  /** In the order of their authors. */
  references: ReferenceKey[];
}

const blank = (what: string): string => `[FILL IN: ${what}]`;

/** A citation stands in the sentences as {key}, so that the list of references cannot fall out of step. */
const CITED = /\{([a-z]+\d{4})\}/g;
const cite = (...keys: ReferenceKey[]): string => `(${keys.map((key) => `{${key}}`).join("; ")})`;

interface Tool {
  model: string;
  program: string;
  /** What a reader needs to repeat the run, and the files do not hold. */
  settings: string;
  hasPriors?: boolean;
}

const LDA = `latent Dirichlet allocation ${cite("blei2003")}`;
const TOPICMODELS = `the R package topicmodels ${cite("gruen2011")}`;
const TOOLS: Record<Software["name"], Tool> = {
  mallet: { model: LDA, program: `MALLET ${cite("mccallum2002")}`, settings: "iterations and seed", hasPriors: true },
  "topicmodels-lda": { model: LDA, program: TOPICMODELS, settings: "method, iterations and seed", hasPriors: true },
  "topicmodels-ctm": { model: `a correlated topic model ${cite("blei2007")}`, program: TOPICMODELS, settings: "seed" },
  stm: {
    model: "a structural topic model",
    program: `the R package stm ${cite("roberts2019")}`,
    settings: "covariates, initialisation and seed",
  },
  bertopic: {
    model: "a clustering of the documents’ embeddings",
    program: `BERTopic ${cite("grootendorst2022")}`,
    settings: "embedding model, clustering settings and seed",
  },
};

function fitting({ software, training, alpha }: Facts, topics: number): string {
  const size = counted(topics, "topic");
  if (training) {
    const { release, iterations, seed } = training;
    // Refitting leaves no two topics with the same α.
    const refitted =
      alpha && alpha.least !== alpha.most ? " Both priors were optimised every 20 iterations after the first 50." : "";
    return `We fitted ${LDA} with ${size} in topicscope ${release}, by collapsed Gibbs sampling ${cite("griffiths2004")} for ${counted(iterations, "iteration")} with seed ${seed}.${refitted}`;
  }
  const { model, program, settings } = software
    ? TOOLS[software.name]
    : { model: alpha ? LDA : blank("kind of model"), program: blank("software"), settings: "settings and seed" };
  return `We fitted ${model} with ${size} in ${program}, version ${software?.version ?? blank("version")}, with ${blank(settings)}.`;
}

function priors({ alpha, beta, assumed, software }: Facts): string | undefined {
  const spread =
    alpha && (alpha.least === alpha.most ? "symmetric" : `from ${brief(alpha.least)} to ${brief(alpha.most)}`);
  if (!alpha && !(software && TOOLS[software.name].hasPriors)) return;
  const alphas =
    alpha && !assumed.includes("alpha") ? `summed to ${brief(alpha.sum)} (${spread})` : `was ${blank("alpha")}`;
  const betas = beta !== undefined && !assumed.includes("beta") ? brief(beta) : blank("beta");
  const defaults = assumed.length > 0 ? ` For the diagnostics, MALLET’s default ${listed(assumed)} was assumed.` : "";
  return `The prior α ${alphas}, and β was ${betas}.${defaults}`;
}

export function preparationSentence({
  texts,
  passages,
  passageWords,
  language,
  leastLength,
  leastCount,
}: PreparedTexts): string {
  const cut =
    passages > texts
      ? `We cut ${counted(texts, "text")} into ${counted(passages, "passage")} of about ${counted(passageWords, "word")}. `
      : "";
  const removed = [
    language && `the words of the ${languageName(language)} stoplist of the stopwords-json collection`,
    leastLength > 1 && `words of fewer than ${leastLength} letters`,
    leastCount > 1 && `words used fewer than ${leastCount} times`,
  ].filter((what) => typeof what === "string" && what !== "");
  return `${cut}Tokens were runs of letters, in lower case${removed.length > 0 ? `, less ${listed(removed as string[])}` : ""}.`;
}

function corpus({ documents, works, tokens, vocabulary, dropped, training, isEstimated }: Facts): string[] {
  const units =
    documents === undefined ? `${blank("number")} documents` : counted(documents, works ? "passage" : "document");
  const sizes = [
    tokens !== undefined && !isEstimated && counted(tokens, "token"),
    vocabulary !== undefined && counted(vocabulary, "word type"),
  ].filter((size) => size !== false);
  return [
    training?.prepared
      ? preparationSentence(training.prepared)
      : blank("how the texts were cut and tokenised, and the stoplist") + ".",
    training?.stopWords ? `We also removed ${counted(training.stopWords, "word")} of our own choosing.` : "",
    `The model covers ${units}${works ? ` of ${counted(works, "work")}` : ""}${sizes.length > 0 ? `, with ${sizes.join(" of ")}` : ""}.`,
    dropped ? `It leaves out ${whole(dropped)} more that kept no token.` : "",
  ];
}

function examination({ facts, topics }: Results): string[] {
  const has = topics[0].values;
  const used = [
    has.coherence !== undefined && `MALLET’s diagnostics ${cite("mccallum2002", "mimno2011")}`,
    has.npmi !== undefined && `NPMI over whole documents of the same corpus ${cite("bouma2009", "lau2014")}`,
    has.r !== undefined &&
      `${has.w === undefined ? "raw" : "raw and weighted"} counts of documents ${cite("weatherson2020")}`,
  ].filter((what) => what !== false);
  const words = topics.some((topic) => topic.words.length > 0) ? `the top ${counted(facts.topWords, "word")} of ` : "";
  return [
    `We examined ${words}each topic in topicscope ${version}${used.length > 0 ? `, with ${listed(used)}. The appendix defines the measures` : ""}.`,
    facts.isEstimated
      ? "The model’s files hold no topic assignments, so the diagnostics are estimates, from a topic drawn for each word of the texts."
      : "",
  ];
}

function stability(topics: TopicRow[], otherRuns?: number): string {
  const middle = median(topics, ({ values }) => values.stability);
  if (middle === undefined) return "";
  const unstable = topics.filter(({ notes }) => notes.includes("unstable")).length;
  const runs = otherRuns === undefined ? "other runs" : counted(otherRuns, "other run");
  return `Against ${runs} of the same size, taken as other seeds, the median stability ${cite("greene2014")} was ${fixed(middle, 2)}, and ${counted(unstable, "topic")} came back in fewer than half.`;
}

/** As on the screen, a topic is undecided only if it has no verdict at all. */
function judgement(topics: TopicRow[], decisions: Decisions): string[] {
  const judged = (verdict: Verdict | ""): TopicRow[] =>
    topics.filter(({ id }) => (decisions.topics[id]?.verdict ?? "") === verdict);
  const [kept, unsure, undecided] = (["keep", "unsure", ""] as const).map((verdict) => judged(verdict).length);
  const faults = (["background", "mixed", "junk"] as const).filter((verdict) => judged(verdict).length > 0);
  const size = shareOf(faults.flatMap(judged), topics);
  const outcomes = [
    kept > 0 && `kept ${whole(kept)}`,
    unsure > 0 && `were unsure of ${whole(unsure)}`,
    undecided > 0 && `left ${whole(undecided)} undecided`,
  ].filter((outcome) => outcome !== false);
  const excluded = listed(faults.map((verdict) => `${counted(judged(verdict).length, "topic")} as ${verdict}`));
  const themes = themesOf(decisions);
  return [
    excluded &&
      `We excluded ${excluded}${size ? `, holding ${percent(size.share)} of ${size.of}` : ""}, because ${blank("reasons")}.`,
    undecided < topics.length && outcomes.length > 0
      ? `Of the ${counted(topics.length, "topic")}, we ${listed(outcomes)}.`
      : "",
    themes.length > 0
      ? `We grouped ${counted(themes.flatMap(({ members }) => members).length, "topic")} into ${counted(themes.length, "theme")}, each measured as one topic.`
      : "",
  ];
}

export interface MethodsOptions {
  agreement?: CodersAgreement;
  /** How many runs the stability rests on. */
  otherRuns?: number;
  /** Adds how trends and differences between groups were worked out. */
  hasClaims?: boolean;
}

function claims({ works }: Facts): string[] {
  const unit = works ? "works" : "documents";
  return [
    `Trends and differences between groups are mean shares over ${unit}${works ? ", whose passages are weighted by their length" : ""}.`,
    `Their 95% intervals (Student’s for means, Welch’s for differences) take the topics as given and the ${unit} as independent, and tests are corrected for the number of topics ${cite("benjamini1995")}.`,
  ];
}

/** A paper's methods. What the files do not hold is a marked blank. */
export function methodsOf(
  results: Results,
  decisions: Decisions,
  { otherRuns, hasClaims, agreement }: MethodsOptions = {},
): Methods {
  const { facts, topics } = results;
  const paragraphs = [
    [fitting(facts, topics.length), priors(facts), ...corpus(facts)],
    [
      ...examination(results),
      stability(topics, otherRuns),
      agreement && coding(agreement),
      ...judgement(topics, decisions),
    ],
    hasClaims ? claims(facts) : [],
  ].map((sentences) => sentences.filter(Boolean).join(" "));
  const references = new Set<ReferenceKey>();
  const cited = paragraphs.map((paragraph) =>
    paragraph.replace(CITED, (_, key: ReferenceKey) => references.add(key) && citation(key)),
  );
  return { paragraphs: cited.filter(Boolean), references: [...references].sort() };
}

export const methodsText = ({ paragraphs, references }: Methods): string =>
  [...paragraphs, ...references.map(fullReference)].join("\n\n");
