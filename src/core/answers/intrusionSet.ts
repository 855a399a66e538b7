// A numbered set of the game rests on each topic's first ten words alone, since every link and file holds those.
// Classes play one set in different releases, so the draws must never change.
import { randomLcg, rollup, shuffler } from "d3";
import { Unavailable } from "../model/errors.ts";
import { asInXml } from "../text/xml.ts";
import type { Answers } from "./types.ts";

export const LEADING_WORDS = 10;
export const OWN_WORDS = 5;
const ROUNDS = 10;

/** Asks about topics in a random order, until there are enough rounds. */
export function drawRounds<Topic extends { id: number; words: string[] }>(
  topics: Topic[],
  shuffle: ReturnType<typeof shuffler>,
  intruderFor: (topic: Topic) => { word: string; from: number } | undefined,
): Answers["intrusion"] {
  const rounds: Answers["intrusion"] = [];
  for (const topic of shuffle([...topics])) {
    const intruder = intruderFor(topic);
    if (!intruder) continue;
    const words = shuffle([...topic.words.slice(0, OWN_WORDS), intruder.word]);
    rounds.push({ topic: topic.id, words, intruder: intruder.word, from: intruder.from });
    if (rounds.length === ROUNDS) break;
  }
  if (rounds.length > 0) return rounds;
  throw new Unavailable(
    "The game needs at least two topics with five top words each, and words that they do not share.",
  );
}

export function drawSet(topicIds: number[], leadingWords: string[][], set: number): Answers["intrusion"] {
  const shuffle = shuffler(randomLcg(set));
  const topics = leadingWords
    .map((words, index) => ({ id: topicIds[index], words: words.map(asInXml) }))
    .filter(({ words }) => words.length >= OWN_WORDS);
  const lists = rollup(
    topics.flatMap(({ words }) => words),
    ({ length }) => length,
    (word) => word,
  );
  return drawRounds(topics, shuffle, ({ words }) => {
    const candidates = topics.flatMap((other) => {
      const isUnrelated = other.words.every((word) => !words.includes(word));
      const absent = other.words.slice(0, OWN_WORDS).filter((word) => !words.includes(word));
      return absent.map((word) => ({ word, from: other.id, isUnrelated, isOwn: lists.get(word) === 1 }));
    });
    // A word that leads only one topic, and an unrelated one, is the least likely to belong here as well.
    const drawn = shuffle(candidates);
    return (
      drawn.find(({ isOwn, isUnrelated }) => isOwn && isUnrelated) ?? drawn.find(({ isOwn }) => isOwn) ?? drawn.at(0)
    );
  });
}
