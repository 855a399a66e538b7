// Which words must stay out of which topics. What the user once decided holds through later repairs too.
import type { DoneRepair, Lineage } from "../model/repairs.ts";

/** By word: the ids of the topics that it must stay out of. */
export type Bans = Map<string, Set<number>>;

export function addBans(bans: Bans, repair: DoneRepair): void {
  const ban = (word: string, id: number) => bans.set(word, (bans.get(word) ?? new Set<number>()).add(id));
  const { made = [] } = repair;
  if (repair.kind === "takeOut" && repair.topic !== undefined) ban(repair.word, repair.topic);
  if (repair.kind !== "split" && repair.kind !== "merge") return;
  const sources = repair.kind === "split" ? [repair.topic] : repair.topics;
  for (const [word, ids] of bans) if (sources.every((id) => ids.has(id))) for (const id of made) ban(word, id);
  if (repair.kind !== "split") return;
  for (const word of repair.first ?? []) ban(word, made[1]);
  for (const word of repair.second ?? []) ban(word, made[0]);
}

export function bansOf({ rounds }: Lineage): Bans {
  const bans: Bans = new Map();
  for (const { repairs } of rounds) for (const repair of repairs) addBans(bans, repair);
  return bans;
}
