import type { TopicDecisions } from "./decisions.ts";

/** A question that was answered. The codes of earlier releases do not name its game. */
export type Round = [topic: number, intruder: string, isFound: boolean] | [number, string, boolean, game: string];

/** A student's work on one run. */
export interface HandIn {
  /** Random, and the same each time that one browser hands in for one study. */
  coder: string;
  name: string;
  made: number;
  topics: TopicDecisions;
  rounds: Round[];
}

/** Two students may share one computer. */
export const studentOf = ({ coder, name }: HandIn): string => `${coder} ${name.toLowerCase()}`;

/** Each student counts once, with the work that they made last. */
export function pool(known: HandIn[], arriving: HandIn[]): { added: HandIn[]; repeated: HandIn[] } {
  const latest = new Map(known.map((each) => [studentOf(each), each]));
  const repeated: HandIn[] = [];
  for (const handIn of arriving) {
    const before = latest.get(studentOf(handIn));
    if (before) repeated.push(handIn);
    if (!before || before.made < handIn.made) latest.set(studentOf(handIn), handIn);
  }
  return { added: [...latest.values()].filter((each) => !known.includes(each)), repeated };
}
