// What each repair does to the assignments, before the whole model samples on.
import { sum } from "d3";
import { retiredBy, type DoneRepair, type Repair } from "../model/repairs.ts";
import { addBans } from "./bans.ts";
import { DROPPED, type Draft } from "./draft.ts";
import { halvedTokens, type Split } from "./halves.ts";
import type { Parent } from "./parent.ts";
import { startTopic } from "./startTopic.ts";
import { thin } from "./thinning.ts";

function split(draft: Draft, parent: Parent, repair: Split): DoneRepair {
  const { topic, first, second } = repair;
  const made = halvedTokens(parent, repair).map((tokens) => {
    const id = draft.addTopic(draft.alpha[topic] / 2);
    for (const token of tokens) if (draft.topics[token] === topic) draft.topics[token] = id;
    return id;
  });
  // An earlier repair of the round may have given the topic further tokens.
  const newcomers = draft.tokensWhere((id) => id === topic);
  if (newcomers.length > 0) draft.redraw(newcomers, made);
  return { kind: "split", topic, ...(first?.length && { first }), ...(second?.length && { second }), made };
}

function merge(draft: Draft, topics: number[]): DoneRepair {
  const id = draft.addTopic(sum(topics, (topic) => draft.alpha[topic]));
  for (const token of draft.tokensWhere((topic) => topics.includes(topic))) draft.topics[token] = id;
  return { kind: "merge", topics, made: [id] };
}

function dissolve(draft: Draft, topic: number): DoneRepair {
  draft.alpha[topic] = 0;
  draft.redraw(draft.tokensWhere((id) => id === topic));
  return { kind: "dissolve", topic };
}

function dropWord(draft: Draft, word: string): DoneRepair {
  const index = draft.corpus.vocabulary.indexOf(word);
  const tokens = draft.tokensWhere((_, own) => own === index);
  for (const token of tokens) draft.topics[token] = DROPPED;
  return { kind: "takeOut", word, dropped: tokens.length };
}

function change(draft: Draft, parent: Parent, repair: Repair): DoneRepair {
  switch (repair.kind) {
    case "split":
      return split(draft, parent, repair);
    case "merge":
      return merge(draft, repair.topics);
    case "dissolve":
      return dissolve(draft, repair.topic);
    case "takeOut": {
      const { kind, word, topic } = repair;
      // Its ban is what takes a word out of a topic.
      return topic === undefined ? dropWord(draft, word) : { kind, word, topic };
    }
    case "start":
      return { kind: "start", words: repair.words, made: [startTopic(draft, repair.words)] };
    case "thin": {
      const { column, groupOf } = parent.groupings.find((grouping) => grouping.column === repair.column)!;
      return { kind: "thin", column, dropped: thin(draft, groupOf) };
    }
  }
}

export function applyRepair(draft: Draft, parent: Parent, repair: Repair): DoneRepair {
  const done = change(draft, parent, repair);
  for (const id of retiredBy(done)) draft.alpha[id] = 0;
  addBans(draft.bans, done);
  draft.enforceBans();
  return done;
}
