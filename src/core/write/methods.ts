// A paper's methods. Every sentence rests on a recorded fact, and what nothing records is a marked blank.
import type { Decisions } from "../model/decisions.ts";
import type { Results } from "../model/results.ts";
import type { CodersAgreement } from "../study/coders.ts";
import { claimed, type Claim } from "./methodsClaims.ts";
import { coding } from "./methodsCoding.ts";
import { corpus, type Gathering } from "./methodsCorpus.ts";
import { choiceOfRun, fitting, priors } from "./methodsModel.ts";
import { repairs } from "./methodsRepairs.ts";
import { judgement, measures, stability } from "./methodsTopics.ts";
import { citation, fullReference, isReferenceKey, type ReferenceKey } from "./references.ts";

interface Methods {
  paragraphs: string[];
  /** In the order of their authors. */
  references: ReferenceKey[];
}

interface MethodsOptions {
  agreement?: CodersAgreement;
  /** How many runs the stability rests on. */
  otherRuns?: number;
  /** The number of topics of each of the study's runs. */
  sizes?: number[];
  gathering?: Gathering;
  isBlind?: boolean;
  claim?: Claim;
}

const CITED = /\{([a-z]+\d{4})\}/g;

/** `own` are the decisions that the user made or accepted. */
export function methodsOf(results: Results, own: Decisions, options: MethodsOptions = {}): Methods {
  const { facts, topics } = results;
  const { agreement, otherRuns, sizes = [], gathering, isBlind, claim } = options;
  const paragraphs = [
    [
      ...fitting(facts, facts.lineage?.firstTopics ?? topics.length),
      ...(facts.lineage ? repairs(facts.lineage, topics.length) : []),
      ...priors(facts),
      choiceOfRun(sizes),
    ],
    corpus(results, gathering),
    [...measures(results), ...stability(results, otherRuns, isBlind)],
    [agreement && coding(agreement), ...judgement(topics, own)],
    claim ? claimed(claim, gathering) : [],
  ].map((sentences) => sentences.filter(Boolean).join(" "));
  const references = new Set<ReferenceKey>();
  function spelledOut(mark: string, key: string): string {
    // The user's own words, such as a column's name, may look like a citation.
    if (!isReferenceKey(key)) return mark;
    references.add(key);
    return citation(key);
  }
  const cited = paragraphs.map((paragraph) => paragraph.replace(CITED, spelledOut));
  return { paragraphs: cited.filter(Boolean), references: [...references].sort() };
}

export const methodsText = ({ paragraphs, references }: Methods): string =>
  [...paragraphs, ...references.map(fullReference)].join("\n\n");
