// The work of scoring a study: one run's results, and the comparisons of two.
import { maxIndex, mean, sum } from "d3";
import { analyse, type Analysis } from "../measures/analysis.ts";
import { figuresOf } from "../measures/figures.ts";
import { comparableValues } from "../measures/notes.ts";
import { LimitError, Unavailable } from "../model/errors.ts";
import type { MeasureKey } from "../model/scores.ts";
import { finish } from "../model/steps.ts";
import type { Counterpart, FlowLink, Pairing, RunResults } from "../model/scoredRuns.ts";
import type { Model } from "../model/contents.ts";
import { SHOWN_WORDS } from "../text/search.ts";
import { mainLinks } from "./branchings.ts";
import { flow } from "./flow.ts";
import { isSameList } from "./likeness.ts";
import { matchingOf, type Matching } from "./matching.ts";
import { ask } from "./questions.ts";
import { resultsOf } from "./summary.ts";

/** Sums of the words' own hashes, so that their order does not matter. */
function wordHashes({ givenPhi }: Analysis): RunResults["hashes"] {
  if (!givenPhi) return {};
  const { vocabulary, kind } = givenPhi.words;
  let ofWords = 0;
  let ofTokens = 0;
  vocabulary.forEach((word, index) => {
    let own = 0x811c9dc5;
    for (let i = 0; i < word.length; i++) own = Math.imul(own ^ word.charCodeAt(i), 0x01000193) ^ (own >>> 15);
    ofWords = (ofWords + own) | 0;
    ofTokens = (ofTokens + Math.imul(own, givenPhi.wordTotals[index])) | 0;
  });
  return { vocabulary: `${vocabulary.length} ${ofWords}`, tokens: kind === "counts" ? String(ofTokens) : undefined };
}

/** Tells apart runs whose words were cut into other passages. The order of those, and empty ones, do not count. */
function lengthsHash({ given }: Analysis): string | undefined {
  const scattered = (length: number): number => {
    const product = Math.imul(length, 0x9e3779b1);
    return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
  };
  return given.documents?.lengths?.reduce((total, length) => (total + scattered(length)) | 0, 0).toString();
}

function runResults(analysis: Analysis): RunResults {
  const { facts, topics } = resultsOf(analysis);
  const has = (key: MeasureKey): boolean => topics[0].values[key] !== undefined;
  const meanOf = (key: MeasureKey): number | undefined => mean(comparableValues(topics, key));
  const sizes = topics.map(({ values }) => values.tokens ?? values.w ?? 0);
  const total = sum(sizes);
  const likelihood = ask(analysis, { name: "likelihood", choice: {} });
  return {
    facts,
    logLikelihood: "answer" in likelihood ? likelihood.answer.perToken : undefined,
    hashes: { ...wordHashes(analysis), lengths: lengthsHash(analysis) },
    figures: figuresOf(topics),
    hasShares: analysis.theta !== undefined,
    means: { npmi: meanOf("npmi"), exclusivity: meanOf("exclusivity"), coherence: meanOf("coherence") },
    knows: { mixed: has("npmi"), background: has("document_entropy") },
    topics: topics.map(({ id, words, notes }, topic) => ({
      id,
      words: words.slice(0, SHOWN_WORDS),
      share: total > 0 ? sizes[topic] / total : undefined,
      notes,
    })),
  };
}

function pairingOf({ ours, theirs, matrix, matches }: Matching, size: number): Pairing {
  const firm = matches.filter(({ isWeak }) => !isWeak);
  const pairing: Pairing = [Array<Counterpart>(size).fill(null), Array<Counterpart>(size).fill(null)];
  ours.forEach((topic, row) => {
    const best = maxIndex(matrix[row]);
    pairing[0][topic] = [theirs[best], matrix[row][best], firm.some(({ a }) => a === row)];
  });
  theirs.forEach((topic, column) => {
    const best = maxIndex(matrix, (row) => row[column]);
    pairing[1][topic] = [ours[best], matrix[best][column], firm.some(({ b }) => b === column)];
  });
  return pairing;
}

export interface ScoredRun {
  results: RunResults;
  /** All that comparing needs. Without tokens and texts, many runs fit in memory. */
  slim: Model;
}

export function scoreRun(analysis: Analysis): ScoredRun {
  const { given, alpha, givenPhi } = analysis;
  const slim = { ...given, tokens: undefined, texts: undefined, metadata: [], alpha, beta: givenPhi?.beta };
  return { results: runResults(analysis), slim };
}

export class RunScorer {
  private readonly analyses = new Map<string, Analysis>();
  private vocabulary: string[] = [];

  hold(key: string, slim: Model): void {
    const { words } = slim;
    // Seeds share one list of words, which spares its memory and comparing it for every pair.
    if (words && !isSameList(words.vocabulary, this.vocabulary)) this.vocabulary = words.vocabulary;
    this.analyses.set(key, analyse({ ...slim, words: words && { ...words, vocabulary: this.vocabulary } }, {}));
  }

  pair(a: string, b: string): Pairing | null {
    const [first, second] = [a, b].sort().map((key) => this.analyses.get(key)!);
    try {
      return pairingOf(finish(matchingOf(first, second)), first.model.topicIds.length);
    } catch (error) {
      if (error instanceof Unavailable || error instanceof LimitError) return null;
      throw error;
    }
  }

  flow(smaller: string, larger: string): FlowLink[] | null {
    const links = flow(this.analyses.get(smaller)!, this.analyses.get(larger)!)?.links;
    if (!links) return null;
    const main = new Set([...mainLinks(links, "a"), ...mainLinks(links, "b")]);
    return Array.from(main, ({ a, b, ofA, ofB }) => ({ a, b, ofA, ofB }));
  }
}
