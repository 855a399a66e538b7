// What is wrong with a run that has warnings on most of its topics, and what to do about it.
import type { NoteKind } from "../model/scores.ts";
import type { Facts, Results, TopicRow } from "../model/results.ts";
import { fixed, whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { hasWarning, NOTES } from "./notes.ts";
import { commonestWarnings, warnsOfMost, withKind } from "./worst.ts";

/** docs/reference/notes.md gives the runs behind these. */
const DOCUMENTS_TO_A_TOPIC = { few: 20, enough: 40 };
/** Several times what is left of a passage of 500 words. */
const LONG_DOCUMENT = 1000;
const NAMED_KINDS = 3;

interface RunFault {
  finding: string;
  /** Each gives a fact about the run, and its remedy. */
  causes: string[];
}

const isFrequent = (topics: TopicRow[], ...kinds: NoteKind[]): boolean =>
  4 * topics.filter(({ notes }) => kinds.some((kind) => notes.includes(kind))).length >= topics.length;

function sizeCause({ documents, tokens }: Facts, topics: TopicRow[]): string | undefined {
  if (!documents || documents >= DOCUMENTS_TO_A_TOPIC.few * topics.length) return;
  const each = `${fixed(documents / topics.length, 1)} for each topic`;
  if (tokens && tokens / documents > LONG_DOCUMENT)
    return `The documents are few (${each}) and long (${counted(Math.round(tokens / documents), "token")} on average). Cut the texts into passages, and train again.`;
  const fewer = Math.floor(documents / DOCUMENTS_TO_A_TOPIC.enough);
  const remedy = fewer >= 2 ? `Try about ${whole(fewer)} topics, or bring more texts.` : "Bring more texts.";
  return `${counted(topics.length, "topic")} are many for ${counted(documents, "document")} (${each}). ${remedy}`;
}

function worksCause({ training, lineage }: Facts, topics: TopicRow[]): string | undefined {
  if (!isFrequent(topics, "one-work")) return;
  const fact = `${counted(withKind(topics, "one-work").length, "topic")} follow single works, not what the works share.`;
  const thin = "thin out the words that are peculiar to one work";
  const rule = training?.prepared?.steps?.removesNames;
  if (rule === "none" && !lineage) return `${fact} Names were left in. Train again without them, or ${thin}.`;
  return rule && rule !== "none"
    ? `${fact} Names were already left out, so train fewer topics, or ${thin}.`
    : `${fact} If names lead them, train again without names, or ${thin}.`;
}

const seedsCause = (topics: TopicRow[]): string | undefined =>
  isFrequent(topics, "unstable")
    ? `The seeds disagree on ${counted(withKind(topics, "unstable").length, "topic")}. Rest claims on those that come back, or try fewer topics.`
    : undefined;

const starvedCause = (topics: TopicRow[]): string | undefined =>
  isFrequent(topics, "empty", "few-words", "few-tokens")
    ? "A quarter of the topics or more got hardly any words. Train fewer."
    : undefined;

export function runFault({ facts, topics }: Pick<Results, "facts" | "topics">): RunFault | undefined {
  if (!warnsOfMost(topics)) return;
  const title = (kind: NoteKind): string => `“${NOTES[kind].title}”`;
  const kinds = commonestWarnings(topics);
  const counts = kinds.slice(0, NAMED_KINDS).map((kind) => `${title(kind)} (${whole(withKind(topics, kind).length)})`);
  const { worst = [] } = facts;
  const narrowed = kinds.filter((kind) => worst.some((each) => each.kind === kind)).map(title);
  const which = narrowed.length > 1 ? `each of ${listed(narrowed)}` : narrowed[0];
  const causes = [
    sizeCause(facts, topics) ?? starvedCause(topics),
    worksCause(facts, topics),
    seedsCause(topics),
  ].filter((cause) => cause !== undefined);
  return {
    finding:
      `${whole(topics.filter(hasWarning).length)} of the ${counted(topics.length, "topic")} have a warning, so look first at the run as a whole. ` +
      `The commonest ${counts.length > 1 ? "are" : "is"} ${listed(counts)}.` +
      (worst.length > 0 ? ` For ${which}, only the worst ${whole(worst[0].ids.length)} topics are marked.` : ""),
    causes:
      causes.length > 0
        ? causes
        : ["These files show no one cause. Train runs with fewer and with more topics, and compare them."],
  };
}
