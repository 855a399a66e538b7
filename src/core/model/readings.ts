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

/** How a kind of reading is put into words. */
export interface Telling {
  /** A choice, in words that can follow `says`. */
  wording(choice: string): string;
  /** The start of a sentence. `subject` is a file or a column. */
  says(subject: string): string;
  /** The question, for a kind that can be open. */
  asks?(subject: string): string;
}

export const chosenReading = <Choice>(choice: Choice, alternatives: Choice[]): Reading<Choice> => ({
  choice,
  footing: "chosen",
  evidence: "You chose this.",
  alternatives: alternatives.filter((other) => other !== choice),
});
