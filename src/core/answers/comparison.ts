import type { Analysis } from "../measures/analysis.ts";
import { Unavailable } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import type { Facts } from "../model/results.ts";
import { shared, stretch, type Steps } from "../model/steps.ts";
import { percent, whole } from "../text/numbers.ts";
import { flow } from "./flow.ts";
import { onceForEachPair } from "./likeness.ts";
import { matchingOf } from "./matching.ts";
import { seedSpread } from "./seedSpread.ts";
import { resultsOf } from "./summary.ts";
import type { Answers, Context } from "./types.ts";

function warningsFor(a: Facts, b: Facts, sharedVocabulary = 1): string[] {
  const [topWords, sizes, tokens, documents] = (["topWords", "vocabulary", "tokens", "documents"] as const).map((key) =>
    a[key] !== undefined && b[key] !== undefined && a[key] !== b[key]
      ? `${whole(a[key])} against ${whole(b[key])}`
      : "",
  );
  const vocabulary = sharedVocabulary < 1 ? `${percent(1 - sharedVocabulary)} of the words are not shared` : sizes;
  return [
    topWords &&
      `The numbers of top words differ (${topWords}), so coherence, NPMI, exclusivity, word length and burstiness are not comparable.`,
    vocabulary
      ? `The vocabularies differ (${vocabulary}), which shifts the distances from uniform and from the corpus.`
      : tokens &&
        `The numbers of tokens differ (${tokens}), so the vocabularies probably do too. That shifts the distances from uniform and from the corpus.`,
    documents && `The numbers of documents differ (${documents}), which shifts entropy, coherence, r and w.`,
  ].filter((warning) => warning !== "");
}

const sharedMatching = onceForEachPair(matchingOf);

function* compare(analysis: Analysis, other: Analysis): Steps<Answers["comparison"]> {
  const { likeness, ours, theirs, matches } = yield* stretch(0, 0.9, sharedMatching(analysis, other));
  yield 0.95;
  const [first, second] = [resultsOf(analysis), resultsOf(other)];
  const warnings = warningsFor(first.facts, second.facts, likeness.sharedVocabulary);
  if (first.topics.length !== second.topics.length) {
    warnings.push(
      "With more topics each is smaller, and most measures follow size. Compare single topics with that in mind.",
    );
  }
  return {
    other: second,
    seeds: seedSpread(analysis, other),
    usesTopWords: likeness.usesTopWords,
    warnings,
    matches: matches
      .map((match) => ({ ...match, a: first.topics[ours[match.a]].id, b: second.topics[theirs[match.b]].id }))
      .sort((x, y) => x.a - y.a),
    flow: flow(analysis, other),
  };
}

const comparerOf = memo((analysis: Analysis) => memo((other: Analysis) => shared(compare(analysis, other))));

export function comparison(analysis: Analysis, _choice: object, { other }: Context): Steps<Answers["comparison"]> {
  if (!other) throw new Unavailable("Open a second model to compare this one with.");
  return comparerOf(analysis)(other)();
}
