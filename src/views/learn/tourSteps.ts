import { greatest, median } from "d3";
import type { Summary } from "../../core/answers/summary.ts";
import { valueOf } from "../../core/measures/list.ts";
import { hasWarning, namedWords } from "../../core/measures/notes.ts";
import type { MeasureKey, NoteKind } from "../../core/model/scores.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { percent } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { EXAMPLE_FINGERPRINT } from "../../session/example.ts";
import { without, type Changes } from "../../session/route.ts";

export interface Step {
  /** Its `step` in a link, which is not its place in the tour. */
  number: number;
  title: string;
  text: string;
  route: Changes;
}

interface TopicStep extends Omit<Step, "text"> {
  /** Nothing, if the model has no such topic or its files cannot show one. */
  pick(topics: TopicRow[], summary: Summary): TopicRow | undefined;
  text(topic: TopicRow, summary: Summary): string;
}

const firstWords = ({ words }: TopicRow): string => `“${words.slice(0, 4).join(", ")}”`;

const withNote = (topics: TopicRow[], ...kinds: NoteKind[]): TopicRow[] =>
  topics.filter(({ notes }) => kinds.some((kind) => notes.includes(kind)));

const highest = (topics: TopicRow[], key: MeasureKey, sign = 1): TopicRow | undefined =>
  greatest(topics, (topic) => sign * (valueOf(topic, key) ?? NaN));

const hasPairs = ({ has, available }: Summary): boolean => has.everyTopic && available.includes("npmi");

function clearest(topics: TopicRow[]): TopicRow | undefined {
  const sound = topics.filter((topic) => !hasWarning(topic));
  const usual = median(sound, ({ values }) => values.tokens) ?? 0;
  const large = sound.filter(({ values }) => (values.tokens ?? 0) >= usual);
  return highest(large, "npmi") ?? highest(large, "coherence");
}

const TOPIC_STEPS: TopicStep[] = [
  {
    number: 2,
    title: "A clear topic",
    pick: clearest,
    text: (topic, { has }) =>
      `${firstWords(topic)}: these words keep turning up in the same documents, and no note warns of this topic. Try to name it in two or three words${has.documents ? ", and then read its best documents to see whether the name holds" : ""}.`,
    route: { view: "topic" },
  },
  {
    number: 3,
    title: "A background topic",
    pick: (topics) => highest(withNote(topics, "background", "near-stopwords"), "tokens"),
    text: (topic) =>
      `${firstWords(topic)}: this is how the texts talk, not what they talk about. It is spread over a great many documents, and is the subject of few. Such a topic is no error, but it is no subject either.`,
    route: { view: "topic" },
  },
  {
    number: 4,
    title: "An incoherent topic",
    pick: (topics, summary) => (hasPairs(summary) ? highest(withNote(topics, "incoherent"), "npmi", -1) : undefined),
    text: () =>
      "Coherence asks whether the top words turn up in the same documents. Here many pairs seldom do: look for the pale cells and the zeros in the grid. A list can sound plausible although its words never meet.",
    route: { view: "topic", tab: "pairs" },
  },
  {
    number: 9,
    title: "A mixed topic",
    pick: (topics, summary) =>
      hasPairs(summary) ? (highest(withNote(topics, "mixed"), "tokens") ?? withNote(topics, "mixed").at(0)) : undefined,
    text: (topic) =>
      `This topic holds more than one subject: ${namedWords("mixed", topic)?.words ?? firstWords(topic)}. The grid shows them as separate blocks, since the words of one seldom meet those of another. A run with more topics may part them.`,
    route: { view: "topic", tab: "pairs" },
  },
  {
    number: 5,
    title: "A bursty word",
    pick: (topics, { has }) => (has.everyTopic ? highest(withNote(topics, "bursty"), "token-doc-diff") : undefined),
    text: (_, { has }) =>
      `Compare each word’s count with its number of documents. A bursty word comes many times to a document, while most words come once or twice. It owes its rank to a few passages that repeat it.${has.documents ? " Open the word to find them." : ""}`,
    route: { view: "topic", order: "-token-doc-diff", show: "token-doc-diff" },
  },
  {
    number: 6,
    title: "Two ways to count: r against w",
    pick: (topics) => highest(topics, "r_over_w", -1),
    text: ({ id }) =>
      `How large is a topic? The raw count r gives each document wholly to its largest topic. The weighted count w gives every topic its share. Topic ${id} has the lowest r for its w, so it is more often present than first.`,
    route: { view: "scatter", x: "w", y: "r" },
  },
  {
    number: 7,
    title: "Why p shows specialisation",
    pick: (topics) => highest(withNote(topics, "specialised"), "p") ?? highest(topics, "p"),
    text: (topic) =>
      `Take only the documents that a topic leads, and ask how much of them it fills: that is p. Topic ${topic.id} fills ${percent(topic.values.p!)} of its own. Unlike r/w, p does not depend on how often a topic comes second.`,
    route: { view: "charts", measure: "p" },
  },
];

/** What the tour says of the example, by the step's number. The tests check it against the example. */
const EXAMPLE_STEPS: Partial<Record<number, { topic?: number; text: string }>> = {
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

function lastStep({ topics }: Summary): Step {
  const hasWarnings = topics.some(hasWarning);
  const lead = hasWarnings
    ? "The notes point out topics that deserve a closer look, but no number replaces reading."
    : "No number replaces reading.";
  return {
    number: 8,
    title: "Now judge for yourself",
    text: `${lead} Open one of these topics, look at its evidence, and give it a label and a verdict. Or test your eye in the Game.`,
    route: { view: "topics", note: hasWarnings ? "any" : undefined },
  };
}

/** The tour of a model. */
export function stepsOf(summary: Summary): Step[] {
  const own = summary.fingerprints.includes(EXAMPLE_FINGERPRINT) ? EXAMPLE_STEPS : {};
  const scored = summary.topics.filter(({ size }) => size === "full");
  const first: Step = {
    number: 1,
    title: "What a topic is",
    text:
      own[1]?.text ??
      `A program read the texts and sorted their words into ${counted(summary.topics.length, "group")} that tend to occur together. Each row is one such topic. The program gives no names and no promise that a group means anything: judging that is your job.`,
    route: { view: "topics" },
  };
  const ofTopics = TOPIC_STEPS.flatMap((step): Step[] => {
    const written = own[step.number];
    const topic = written ? scored.find(({ id }) => id === written.topic) : step.pick(scored, summary);
    if (!topic) return [];
    return [{ ...step, text: written?.text ?? step.text(topic, summary), route: { ...step.route, topic: topic.id } }];
  });
  return [first, ...ofTopics, lastStep(summary)];
}

/** The filter that the last step set ends with the tour. One that the student chose stays. */
export const routeOutOf = ({ route }: Step, params: URLSearchParams): Changes =>
  without(params.get("note") === route.note ? ["step", "note"] : ["step"]);

/** Each step starts from a plain view, whatever the student has changed on the way. */
export const routeToStep = ({ number, route }: Step): Changes => ({
  ...without(["topic", "sort", "q", "columns", "note", "ids", "hide", "themes", "where"]),
  ...route,
  step: number,
});
