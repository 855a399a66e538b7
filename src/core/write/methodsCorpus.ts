// What the methods text says of the texts and their tokens.
import type { Answers } from "../answers/types.ts";
import type { Facts, Results } from "../model/results.ts";
import { countOf, nounOf, type Noun } from "../text/nouns.ts";
import { counted } from "../text/counts.ts";
import { WITHOUT_SPACES } from "../text/wordLists.ts";
import { blank, cite, present, type Sentence } from "./methodsMarks.ts";
import { preparationSentence } from "./methodsRecipe.ts";

function preparation({ facts: { training }, topics }: Results): Sentence[] {
  // Older settings do not record it, but such words can have come about in no other way.
  const isSegmented =
    training?.prepared?.isSegmented ?? topics.some(({ words }) => words.some((word) => WITHOUT_SPACES.test(word)));
  return [
    training?.prepared
      ? preparationSentence({ ...training.prepared, isSegmented })
      : `${blank("how the texts were cut and tokenised, and the stoplist")}.`,
    // A word of the list need not occur in the texts, so its length is not the number of words removed.
    training &&
      training.stopWords > 0 &&
      `We also applied a stoplist of our own, which lists ${counted(training.stopWords, "word")}.`,
    training?.isThinned &&
      `Before training, we dropped at random tokens of words that were far commoner in one ${blank("work, author or the like")} than in the others ${cite("thompson2018")}.`,
  ];
}

/** How the documents are gathered into works. */
export type Gathering = Pick<Answers["works"], "rule" | "isWeighted">;

/** In the user's own word, where a column names the works. */
export function workNoun(gathering?: Gathering): Noun {
  if (!gathering) return { one: blank("work, author or the like"), many: blank("works, authors or the like") };
  return nounOf(/^column:(.*)/s.exec(gathering.rule)?.[1] ?? "work");
}

function documentsOf({ documents, works }: Facts, gathering?: Gathering): string {
  if (documents === undefined) return `${blank("number")} documents`;
  if (!works) return counted(documents, "document");
  const noun = workNoun(gathering);
  return noun.one === "work"
    ? `${counted(documents, "passage")} of ${countOf(works, noun)}`
    : `${counted(documents, "document")} from ${countOf(works, noun)}`;
}

export function corpus(results: Results, gathering?: Gathering): Sentence[] {
  const { tokens, vocabulary, dropped, training, isEstimated } = results.facts;
  const sizes = present([
    tokens !== undefined && !isEstimated && counted(tokens, "token"),
    vocabulary !== undefined && counted(vocabulary, "word type"),
  ]);
  // A state shows no document after its last token.
  const bound = training?.prepared ? "" : "at least ";
  return [
    ...preparation(results),
    `The model covers ${documentsOf(results.facts, gathering)}${sizes.length > 0 ? `, with ${sizes.join(" of ")}` : ""}.`,
    dropped !== undefined && `It leaves out ${bound}${counted(dropped, "document")} that kept no token.`,
  ];
}
