// The flags of `train`: for any training, for preparing texts, and for repairing a run.
import { LIMITS } from "../core/model/limits.ts";
import { CLEANINGS, KEEPS, NAME_RULES } from "../core/model/recipe.ts";
import type { Repair } from "../core/model/repairs.ts";
import { MOST_ITERATIONS, SETTLING_LIMIT } from "../core/model/schedule.ts";
import { LARGEST_SEED } from "../core/train/samplings.ts";
import { listOf, oneOf, refuse, UsageError, whole, type Flag, type FlagTable, type Reader } from "./flag.ts";

const commands = ["train"] as const;

export const TRAINING = {
  topics: {
    commands,
    takes: "LIST",
    read: listOf(whole(2, LIMITS.topics.most)),
    help: "the numbers of topics, such as 20,50",
  },
  seed: {
    commands,
    takes: "LIST",
    read: listOf(whole(0, LARGEST_SEED)),
    help: "a run is trained for each size and seed (default 1)",
  },
  iterations: {
    commands,
    takes: "N",
    read: whole(1, MOST_ITERATIONS),
    help: `default: until the fit has settled, and at most ${SETTLING_LIMIT}`,
  },
  threads: {
    commands,
    takes: "N",
    read: whole(1, 1_024),
    help: "the most threads that sample (default: one to a core)",
  },
  stoplist: { commands, takes: "FILE", help: "words to leave out" },
  from: {
    commands,
    takes: "texts|state",
    read: oneOf(["texts", "state"]),
    help: "which to train on, where the files hold both",
  },
} satisfies FlagTable;

const switches = (keys: readonly string[]) => listOf(oneOf(["none", ...keys, ...keys.map((key) => `no-${key}`)]));

const share: Reader<number> = (text, flag) =>
  Number(text) > 0 && Number(text) <= 1
    ? Number(text)
    : refuse(flag, "must be a number above 0 and at most 1, such as 0.5", text);

export const PREPARING = {
  "name-parts": { commands, takes: "LIST", help: "columns from file names such as 1851_Melville: year,author" },
  "folder-levels": { commands, takes: "LIST", help: "columns from the folders, the outermost first" },
  lines: {
    commands,
    takes: "apart|together",
    read: oneOf(["apart", "together"]),
    help: "whether each line of a file is a text of its own",
  },
  "side-files": { commands, help: "take files such as a README for texts too" },
  "passage-words": {
    commands,
    takes: "N",
    read: whole(0, 1_000_000),
    help: "cut long texts into passages; 0 keeps them whole",
  },
  // It is checked with the texts, since the list of languages is slow to load.
  language: { commands, takes: "CODE", help: "whose stoplist to use, such as en or de, or none" },
  "least-length": { commands, takes: "N", read: whole(1, 20), help: "leave out words with fewer letters" },
  "least-count": { commands, takes: "N", read: whole(1, 10_000), help: "leave out words with fewer uses" },
  "least-works": { commands, takes: "N", read: whole(1, 10_000), help: "leave out words that fewer texts have" },
  "most-share": {
    commands,
    takes: "NUMBER",
    read: share,
    help: "leave out words in a greater share of the documents (0.5)",
  },
  clean: {
    commands,
    takes: "LIST",
    read: switches(CLEANINGS),
    help: `none, or steps to drop: ${CLEANINGS.map((step) => `no-${step}`).join(", ")}`,
  },
  keep: {
    commands,
    takes: "LIST",
    read: switches(KEEPS),
    help: "digits, hyphens, hashtags, capitals, or no-underscores",
  },
  phrases: {
    commands,
    takes: "find|none",
    read: oneOf(["find", "none"]),
    help: "whether to find phrases, and join their words",
  },
  "add-phrases": { commands, takes: "FILE", help: "more phrases to join, one to a line" },
  "not-phrases": { commands, takes: "FILE", help: "found phrases that are not to be joined" },
  stem: { commands, help: "count the forms of a stem as one word" },
  replace: { commands, takes: "FILE", help: "a table of words and their lemmas or modern spellings" },
  "remove-names": {
    commands,
    takes: "RULE",
    read: oneOf(NAME_RULES),
    help: "local (those of a few works), all or none",
  },
  "keep-names": { commands, takes: "FILE", help: "names that stay in spite of that rule" },
} satisfies FlagTable;

/** The flags that name a list, which is no text although it may lie among them. */
export const LIST_FLAGS = ["stoplist", "add-phrases", "not-phrases", "replace", "keep-names"] as const;

const topicId: Reader<number> = (text, flag) => whole(0, LIMITS.topics.most - 1)(text.trim(), flag);

function takeOut(text: string, flag: string): Repair {
  // A word that itself begins like an id, such as 12:30, is given as :12:30.
  const [, id, word] = /^(?:(\d*):)?(.*)$/s.exec(text)!;
  if (!word) throw new UsageError(`${flag} takes WORD, or ID:WORD.`);
  return { kind: "takeOut", word, ...(id && { topic: topicId(id, flag) }) };
}

export const REPAIRING = {
  split: {
    commands,
    takes: "ID",
    read: (text, flag) => ({ kind: "split", topic: topicId(text, flag) }),
    help: "split a topic in two",
  },
  merge: {
    commands,
    takes: "ID,ID",
    read: (text, flag) => ({ kind: "merge", topics: listOf(topicId)(text, flag) }),
    help: "merge topics",
  },
  dissolve: {
    commands,
    takes: "ID",
    read: (text, flag) => ({ kind: "dissolve", topic: topicId(text, flag) }),
    help: "dissolve a topic into the others",
  },
  "take-out": { commands, takes: "[ID:]WORD", read: takeOut, help: "take a word out of a topic, or out of the corpus" },
  start: {
    commands,
    takes: "WORD,WORD",
    read: (text) => ({ kind: "start", words: text.split(/[\s,]+/).filter(Boolean) }),
    help: "start a topic from a few words",
  },
  thin: {
    commands,
    takes: "works|COLUMN",
    read: (text) => (text === "works" ? { kind: "thin" } : { kind: "thin", column: text.replace(/^column:/, "") }),
    help: "thin out the words that are peculiar to one work or value",
  },
} satisfies Record<string, Flag & { read: Reader<Repair> }>;

export const REPLAYING = {
  replay: { commands, takes: "RUN", help: "in place of repairs, repeat those that a run records" },
} satisfies FlagTable;
