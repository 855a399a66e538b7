// What a class made of each topic and each intruder.
import { groups, sum } from "d3";
import { someFields, VERDICTS, type TopicDecisions, type Verdict } from "../model/decisions.ts";
import type { HandIn, Round } from "../model/handIn.ts";
import { gameTitle } from "./games.ts";
import type { Run } from "./study.ts";

/** The decisions that `others` do not have, and the number of topics on which some are left out. */
export function apartFrom(topics: TopicDecisions, others: TopicDecisions): { topics: TopicDecisions; same: number } {
  const same = someFields(topics, (id, field) => topics[id][field] && topics[id][field] === others[id]?.[field]);
  return {
    topics: someFields(topics, (id, field) => topics[id][field] && !same[id]?.[field]),
    same: Object.keys(same).length,
  };
}

/** What a student accepted from the teacher or a neighbour is not their work. */
export const decisionsToHandIn = ({ own, accepted = {} }: Run) => apartFrom(own, accepted);

export interface TopicTally {
  topic: number;
  verdicts: Record<Verdict, number>;
  /** The commonest first. Those that differ only in capitals are one. */
  labels: [label: string, students: number][];
}

export function topicTallies(handIns: HandIn[]): TopicTally[] {
  const decisions = handIns.flatMap(({ topics }) => Object.entries(topics));
  return groups(decisions, ([topic]) => Number(topic))
    .map(([topic, given]) => {
      const labels = given.flatMap(([, { label }]) => label?.trim() || []);
      const countOf = (verdict: Verdict): number => sum(given, ([, each]) => Number(each.verdict === verdict));
      return {
        topic,
        verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(verdict)])) as TopicTally["verdicts"],
        labels: groups(labels, (label) => label.toLowerCase())
          .map(([, alike]): [string, number] => [alike[0], alike.length])
          .sort((a, b) => b[1] - a[1]),
      };
    })
    .sort((a, b) => a.topic - b.topic);
}

export interface IntruderTally {
  topic: number;
  intruder: string;
  asked: number;
  found: number;
}

const intruderTallies = (rounds: Round[]): IntruderTally[] =>
  groups(rounds, ([topic, intruder]) => `${topic} ${intruder}`).map(([, answers]) => {
    const [[topic, intruder]] = answers;
    return { topic, intruder, asked: answers.length, found: sum(answers, ([, , isFound]) => Number(isFound)) };
  });

export interface GameTally {
  title: string;
  players: HandIn[];
  intruders: IntruderTally[];
}

interface Play {
  player: HandIn;
  name?: string;
  rounds: Round[];
}

/** A code that does not name its game is of the one that has the same questions. */
function isSameGame(a: Play, b: Play): boolean {
  if (a.name && b.name) return a.name === b.name;
  return a.rounds
    .slice(0, b.rounds.length)
    .every(([topic, intruder], index) => topic === b.rounds[index][0] && intruder === b.rounds[index][1]);
}

/** Each game by itself, the one that most students played first. */
export function gameTallies(handIns: HandIn[]): GameTally[] {
  const plays = handIns
    .flatMap((player) =>
      groups(player.rounds, (round) => round[3]).map(([name, rounds]): Play => ({ player, name, rounds })),
    )
    .sort((a, b) => Number(!a.name) - Number(!b.name) || b.rounds.length - a.rounds.length);
  const games: Play[][] = [];
  for (const play of plays) {
    const game = games.find(([first]) => isSameGame(first, play));
    if (game) game.push(play);
    else games.push([play]);
  }
  let unnamed = 0;
  return games
    .sort((a, b) => b.length - a.length)
    .map((game) => ({
      title: game[0].name ? gameTitle(game[0].name) : `unnamed game ${++unnamed}`,
      players: game.map(({ player }) => player),
      intruders: intruderTallies(game.flatMap(({ rounds }) => rounds)),
    }));
}
