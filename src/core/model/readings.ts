// Whatever is inferred about the user's files is a reading: a choice, with its evidence and its alternatives.

/** What is `proved` needs no word, what is `likely` is said in a line, and what is `open` is a question. */
export type Footing = "proved" | "likely" | "chosen" | "open";

export interface Reading<Choice> {
  choice: Choice;
  footing: Footing;
  /** A sentence. */
  evidence: string;
  alternatives: Choice[];
}

export const chosenReading = <Choice>(choice: Choice, alternatives: Choice[]): Reading<Choice> => ({
  choice,
  footing: "chosen",
  evidence: "You chose this.",
  alternatives: alternatives.filter((other) => other !== choice),
});
