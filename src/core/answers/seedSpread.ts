// Tells the changes between two runs that other seeds alone would make from those that they would not.
import { extent, max } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { familyOf } from "../measures/families.ts";
import { figuresOf } from "../measures/figures.ts";
import { FIGURE_KEYS, type Figures } from "../model/scoredRuns.ts";
import { resultsOf } from "./summary.ts";
import type { SeedSpread } from "./types.ts";

/** Shares of topics that are equal as fractions may not be as floats. */
const ROUNDING = 1e-9;

interface Side {
  own: Figures;
  /** The ids of the runs of its family. */
  family: string[];
  /** The figures of those that were scored on as many top words as it now is. */
  seeds: Figures[];
  /** The scoring of runs reads no metadata, so it may not know the works, on which one of the warnings rests. */
  hasOtherWorks?: boolean;
}

function sideOf(analysis: Analysis): Side {
  const results = resultsOf(analysis);
  const own = figuresOf(results.topics);
  const { study } = analysis.model;
  const member = study?.scoredRuns.members.find(({ id }) => id === study.run);
  if (!study || !member) return { own, family: [], seeds: [] };
  const { members } = familyOf(study.scoredRuns, member);
  const seeds = members
    .map(({ key }) => study.scoredRuns.runs[key])
    .filter(({ facts, figures }) => facts.topWords === analysis.topWords && figures.npmi !== undefined);
  return {
    own,
    family: members.map(({ id }) => id),
    seeds: seeds.map(({ figures }) => figures),
    hasOtherWorks: study.scoredRuns.runs[member.key].facts.works !== results.facts.works,
  };
}

/** Nothing if neither run has another seed. */
export function seedSpread(analysis: Analysis, other: Analysis): SeedSpread | undefined {
  const [a, b] = [sideOf(analysis), sideOf(other)];
  if (a.family.length < 2 && b.family.length < 2) return;
  const areSeeds = a.family.some((id) => b.family.includes(id));
  const figures = FIGURE_KEYS.flatMap((key) => {
    if (key === "warned" && (a.hasOtherWorks || b.hasOtherWorks)) return [];
    const [first, second] = [a.own[key], b.own[key]];
    const ranges = [a, b].flatMap(({ seeds }) => {
      const [least, most] = extent(seeds, (each) => each[key]);
      return seeds.length > 1 && least !== undefined ? [{ least, most }] : [];
    });
    const spread = max(ranges, ({ least, most }) => most - least);
    if (spread === undefined || first === undefined || second === undefined) return [];
    const overlap = ranges.length === 2 && ranges[0].least <= ranges[1].most && ranges[1].least <= ranges[0].most;
    return [{ key, spread, isBeyond: !areSeeds && !overlap && Math.abs(first - second) > spread + ROUNDING }];
  });
  return { areSeeds, ofA: a.seeds.length, ofB: b.seeds.length, figures };
}
