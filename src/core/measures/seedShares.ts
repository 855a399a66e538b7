// The shares of a run's other seeds, laid over its own documents, so that one claim can be worked out in each.
import { memo } from "../model/memo.ts";
import type { Counterpart } from "../model/scoredRuns.ts";
import type { Model, SeedShares } from "../model/contents.ts";
import { analyse, type Analysis } from "./analysis.ts";

export const sharesOf = ({ given: { topicIds, documents, names }, alpha }: Analysis): SeedShares => ({
  topicIds,
  documents,
  names,
  alpha,
});

/** What only one of the two has cannot tell against them. */
const agree = <Item>(ours?: ArrayLike<Item>, theirs?: ArrayLike<Item>): boolean =>
  !ours || !theirs || (ours.length === theirs.length && Array.from(ours).every((item, at) => item === theirs[at]));

/** Numbers alone do not show that two files have their documents in one order. */
function haveSameDocuments(ours: Model, theirs: SeedShares): boolean {
  const [a, b] = [ours.documents, theirs.documents];
  if (!a || !b || !agree(a.numbers, b.numbers)) return false;
  if (a.lengths && b.lengths) return agree(a.lengths, b.lengths);
  return ours.names !== undefined && theirs.names !== undefined && agree(ours.names, theirs.names);
}

/** Kept, so that the metadata is joined only once for each seed. */
const laidOver = memo<Model, [], WeakMap<SeedShares, Model>>(() => new WeakMap());

/** The run with another seed's topics. Nothing, unless that seed has the same documents in the same order. */
export function withSharesOf({ given, settings }: Analysis, seed: SeedShares): Analysis | undefined {
  if (!haveSameDocuments(given, seed)) return;
  const models = laidOver(given);
  if (!models.has(seed)) {
    const { names, texts, corpus, metadata, files } = given;
    const keys = seed.topicIds.map((): string[] => []);
    const ofRun = { names, texts, corpus, metadata, files };
    models.set(seed, { ...seed, keys, ...ofRun, recordings: [], skipped: [], notices: [] });
  }
  return analyse(models.get(seed)!, settings);
}

/** For each topic that has a firm match, the id of that match. */
export const firmMatches = (ours: number[], theirs: number[], counterparts: Counterpart[]): Map<number, number> =>
  new Map(counterparts.flatMap((found, topic) => (found?.[2] ? [[ours[topic], theirs[found[0]]] as const] : [])));

/** The matches of a theme's topics, in order. With half of them or fewer, it would be another theme. */
export function matchOfTheme(members: number[], matches: Map<number, number>): number[] | undefined {
  const found = members.flatMap((id) => matches.get(id) ?? []).sort((a, b) => a - b);
  return found.length > members.length / 2 ? found : undefined;
}
