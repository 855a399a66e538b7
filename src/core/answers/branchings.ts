import { greatest, groups } from "d3";
import type { FlowLink } from "../model/scoredRuns.ts";

/**
 * For each topic on one side, the link to its main counterpart. That is the one with the largest product of the two
 * shares, or a background topic would be everyone's.
 */
export const mainLinks = <Link extends FlowLink>(links: Link[], side: "a" | "b"): Link[] =>
  groups(links, (link) => link[side]).map(([, own]) => greatest(own, ({ ofA, ofB }) => ofA * ofB)!);

/** The topics on one side that are the main counterpart of two or more on the other: splits from A, merges from B. */
export function branchings(
  links: FlowLink[],
  side: "a" | "b",
): { root: number; branches: { id: number; share: number }[] }[] {
  const [other, share] = side === "a" ? (["b", "ofA"] as const) : (["a", "ofB"] as const);
  return groups(mainLinks(links, other), (link) => link[side])
    .filter(([, own]) => own.length > 1)
    .sort(([x], [y]) => x - y)
    .map(([root, own]) => ({
      root,
      branches: own.map((link) => ({ id: link[other], share: link[share] })).sort((x, y) => y.share - x.share),
    }));
}
