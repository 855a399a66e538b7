import { LIMITS } from "../core/model/limits.ts";
import type { Repair } from "../core/model/repairs.ts";
import { UsageError, wholeNumber, type Call, type RepairFlag } from "./arguments.ts";

const idIn = (flag: RepairFlag, text: string): number => wholeNumber(flag, text.trim(), 0, LIMITS.topics.most - 1)!;

function takeOut(text: string): Repair {
  // A word that itself begins like an id, such as 12:30, is given as :12:30.
  const [, id, word] = /^(?:(\d*):)?(.*)$/s.exec(text)!;
  if (!word) throw new UsageError("--take-out takes WORD, or ID:WORD.");
  return { kind: "takeOut", word, ...(id && { topic: idIn("take-out", id) }) };
}

const READERS: Record<RepairFlag, (text: string) => Repair> = {
  split: (text) => ({ kind: "split", topic: idIn("split", text) }),
  merge: (text) => ({ kind: "merge", topics: text.split(",").map((id) => idIn("merge", id)) }),
  dissolve: (text) => ({ kind: "dissolve", topic: idIn("dissolve", text) }),
  "take-out": takeOut,
  start: (text) => ({ kind: "start", words: text.split(/[\s,]+/).filter(Boolean) }),
  thin: (text) => (text === "works" ? { kind: "thin" } : { kind: "thin", column: text.replace(/^column:/, "") }),
};

export const repairsIn = ({ repairs }: Call): Repair[] => repairs.map(([flag, text]) => READERS[flag](text));
