import { randomLcg, shuffler } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { Unavailable } from "../../model/errors.ts";
import { questionKey } from "../../model/questionKey.ts";
import { topWords, wordLists } from "../../model/ranking.ts";
import { hasOwnFiles } from "../../model/contents.ts";
import { drawRounds, drawSet, LEADING_WORDS, OWN_WORDS } from "../intrusionSet.ts";
import { count, list, text, texts } from "../../schemas/v1/basics.ts";
import { resultsOf } from "../summary.ts";
import type { Answers } from "../types.ts";

const rounds = list({ topic: count, words: texts, intruder: text, from: count });

export const schemas = () => ({ intrusion: rounds, intrusionSet: rounds, leadingWords: v.array(texts) });

/** Improbable means under a hundredth of the probability of the topic's fifth word. */
const IMPROBABLE = 0.01;

/** The questions of a link with `seed`. They depend on the files and the number of top words, unlike those of a set. */
function intrusion(analysis: Analysis, { seed }: { seed: number }): Answers["intrusion"] {
  const { phi } = analysis;
  const shuffle = shuffler(randomLcg(seed));
  const all = resultsOf(analysis).topics.map((row, index) => ({ ...row, index }));
  const playable = all.filter(({ words }) => words.length >= OWN_WORDS);
  const tops = phi && topWords(phi.words, analysis.topWords);
  const candidates = playable.flatMap(({ id, index, words }) =>
    words.slice(0, OWN_WORDS).map((word, rank) => ({ word, from: id, wordIndex: tops?.[index][rank].index })),
  );
  return drawRounds(playable, shuffle, ({ index, words }) => {
    const absent = shuffle(candidates.filter(({ word }) => !words.includes(word)));
    const isImprobable = ({ wordIndex }: (typeof candidates)[number]): boolean =>
      !phi ||
      phi.at(index, wordIndex!) <=
        Math.max(phi.of(index, 0), IMPROBABLE * phi.of(index, tops![index][OWN_WORDS - 1].weight));
    return absent.find(isImprobable);
  });
}

function leadingWords({ given: model, reported, recording }: Analysis): Answers["leadingWords"] {
  if (recording?.results.facts.excerpt)
    throw new Unavailable("A short link holds only the set that was shared.", "words");
  const recorded = hasOwnFiles(model)
    ? undefined
    : (recording?.answers[questionKey("leadingWords", {})] as string[][] | undefined);
  return recorded ?? wordLists({ ...model, reported }, LEADING_WORDS) ?? [];
}

const intrusionSet = (analysis: Analysis, { set }: { set: number }): Answers["intrusionSet"] =>
  drawSet(analysis.given.topicIds, leadingWords(analysis), set);

export const answerers = { intrusion, intrusionSet, leadingWords };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
