// What the methods text says of a run's repairs.
import type { LineageFacts, RepairFacts } from "../model/repairs.ts";
import { TRAINING_FILE } from "../model/training.ts";
import { counted, listed } from "../text/counts.ts";
import { blank, cite, type Sentence } from "./methodsMarks.ts";

const named = (ids: number[]): string => `${ids.length > 1 ? "topics" : "topic"} ${listed(ids.map(String))}`;

function told({ kind, topics, made, wordCount, isByColumn, dropped = 0 }: RepairFacts): string {
  const [words, tokens] = [counted(wordCount, "word"), counted(dropped, "token")];
  const group = isByColumn ? `value of ${blank("the column")}` : "work";
  return {
    split: `split ${named(topics)} into ${named(made)}${wordCount > 0 ? `, moving ${words} between them by hand` : ""}`,
    merge: `merged ${named(topics)} into ${named(made)}`,
    dissolve: `dissolved ${named(topics)} into the others`,
    takeOut: topics.length > 0 ? `took a word out of ${named(topics)}` : `took a word out of the corpus (${tokens})`,
    start: `started ${named(made)} from ${words} of our choosing`,
    thin: `dropped at random ${tokens} of words that were far commoner in one ${group} than in the others ${cite("thompson2018")}`,
  }[kind];
}

/** `topics` is how many the run has now. */
export function repairs({ rounds }: LineageFacts, topics: number): Sentence[] {
  const hasWords = rounds.some((round) => round.repairs.some(({ wordCount }) => wordCount > 0));
  return [
    `We then repaired the model by changing its assignments of tokens to topics ${cite("hu2014")}.`,
    ...rounds.flatMap(({ repairs: done, release, sweeps, seed, refits, hadNoPriors }, index) => [
      `${rounds.length > 1 ? `In round ${index + 1}, we` : "We"} ${done.map(told).join("; then we ")}.`,
      `The whole model was then sampled for ${counted(sweeps, "iteration")} with seed ${seed} in topicscope ${release}, with the priors ${refits ? "optimised further" : "not optimised"}.`,
      hadNoPriors && "The state did not record all its priors, so that sampling used values that were assumed.",
    ]),
    `This left ${counted(topics, "topic")}.`,
    hasWords && `The run’s file ${TRAINING_FILE} lists the words.`,
  ];
}
