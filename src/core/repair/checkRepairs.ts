// Refuses repairs that cannot be done, before any work is spent on them.
import { sum } from "d3";
import { InputError, quote } from "../model/errors.ts";
import { LIMITS } from "../model/limits.ts";
import { retiredBy, topicsOf, wordsOf, type Lineage, type Repair } from "../model/repairs.ts";
import { whole } from "../text/numbers.ts";
import { listed } from "../text/counts.ts";
import { lowered } from "../text/wordLists.ts";
import { conflictOf } from "./conflicts.ts";
import type { State } from "./draft.ts";

type Parent = State & { lineage: Lineage };

const TOPICS_MADE = { split: 2, merge: 1, start: 1, dissolve: 0, takeOut: 0, thin: 0 };

function checkWords({ corpus: { vocabulary } }: Parent, words: string[]): void {
  const unknown = words.filter((word) => !vocabulary.includes(word));
  if (unknown.length === 0) return;
  const spelt = unknown.flatMap((word) => vocabulary.find((each) => lowered(each) === lowered(word)) ?? []);
  const sentences = [
    `The run has no ${unknown.length > 1 ? "words" : "word"} ${listed(unknown.map(quote))}.`,
    spelt.length > 0 && `It has ${listed(spelt.map(quote))}.`,
    spelt.length < unknown.length && "Give words as its topics show them. It may lack rare words and stop words.",
  ];
  throw new InputError(sentences.filter(Boolean).join(" "));
}

function checkTopic({ ids, lineage }: Parent, id: number): void {
  if (ids.includes(id)) return;
  const why = lineage.retired.includes(id) ? " An earlier repair retired it." : "";
  throw new InputError(`The run has no topic ${id}.${why}`);
}

function checkHeld({ corpus: { vocabulary, words }, topics }: Parent, id: number, word: string): void {
  const index = vocabulary.indexOf(word);
  if (!topics.some((topic, token) => topic === id && words[token] === index))
    throw new InputError(`Topic ${id} has no token of ${quote(word)}.`);
}

function checkRepair(parent: Parent, repair: Repair): void {
  const [topics, words] = [topicsOf(repair), wordsOf(repair)];
  for (const id of topics) checkTopic(parent, id);
  checkWords(parent, words);
  for (const id of topics) for (const word of words) checkHeld(parent, id, word);
  const twice = words.find((word, index) => words.indexOf(word) < index);
  if (twice !== undefined) throw new InputError(`A repair names ${quote(twice)} twice. Name it once.`);
  if (repair.kind === "merge" && (topics.length < 2 || new Set(topics).size < topics.length))
    throw new InputError("A merge needs two or more topics, each named once.");
  if (repair.kind === "start" && words.length === 0) throw new InputError("A topic needs some words to start from.");
  if (repair.kind === "split" && parent.topics.indexOf(repair.topic) === parent.topics.lastIndexOf(repair.topic))
    throw new InputError(`Topic ${repair.topic} has too few tokens to be split. Dissolve it instead.`);
}

export function checkRepairs(parent: Parent, repairs: Repair[]): void {
  repairs.forEach((repair, index) => {
    checkRepair(parent, repair);
    for (const earlier of repairs.slice(0, index)) {
      const conflict = conflictOf(earlier, repair);
      if (conflict) throw new InputError(conflict);
    }
  });
  const made = sum(repairs, ({ kind }) => TOPICS_MADE[kind]);
  const left = parent.ids.length + made - repairs.flatMap(retiredBy).length;
  const outlasting = parent.ids.length - sum(repairs, (repair) => (repair.kind === "dissolve" ? 1 : 0));
  if (repairs.length > 0 && (left < 2 || outlasting < 1))
    throw new InputError("These repairs would leave fewer than two topics.");
  if (parent.priors.alpha.length + made > LIMITS.topics.most)
    throw new InputError(`New topics get new ids, and a state has no more than ${whole(LIMITS.topics.most)} of those.`);
}
