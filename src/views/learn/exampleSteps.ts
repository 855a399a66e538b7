/** What the tour says of the example, by the step's number. The tests check it against the example. */
export const EXAMPLE_STEPS: Partial<Record<number, { topic?: number; text: string }>> = {
  1: {
    text: "A program read two centuries of State of the Union addresses and sorted their words into 50 groups that tend to occur together. Each row is one such topic. The program gives no names and no promise that a group means anything: judging that is your job.",
  },
  2: {
    topic: 30,
    text: "Gold, silver, bonds, notes: you can name this one at a glance. Its best documents, with its words marked, are all about money, and its trend shows when money was the question of the day.",
  },
  3: {
    topic: 39,
    text: "Great, time, country, interests: this is how presidents talk, not what they talk about. It is very large, spread over more documents than almost any other, and it shares its words. Such a topic is no error, but it is no subject either.",
  },
  5: {
    topic: 38,
    text: "Compare each word’s count with its number of documents. “Mexico” comes many times to a document, while most words come once or twice. Such a word owes its rank to a few passages that repeat it. Open the word to find them.",
  },
  6: {
    topic: 22,
    text: "How large is a topic? The raw count r gives each document wholly to its largest topic. The weighted count w gives every topic its share. The two mostly agree, but a topic far below the line is often present and seldom first.",
  },
  7: {
    topic: 9,
    text: "Take only the documents that a topic leads, and ask how much of them it fills: that is p. Passages on the treasury’s receipts are about little else, so topic 9 comes first. Unlike r/w, p does not depend on how often a topic comes second.",
  },
};
