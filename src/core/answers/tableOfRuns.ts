// The table of a study's runs, and why some cannot be compared.
import { greatest, groups, mean } from "d3";
import { familiesOf, familyOf } from "../measures/families.ts";
import { stabilitiesOf, typicalRuns } from "../measures/stability.ts";
import { haveOtherTokens, TOKEN_COUNT, VOCABULARY } from "../measures/traits.ts";
import type { NoteKind } from "../model/scores.ts";
import type { Member, RunResults, ScoredRuns } from "../model/scoredRuns.ts";
import { listed } from "../text/counts.ts";
import { familyNotes, uncheckedTokens } from "./familyNames.ts";
import type { Answers, FamilyNote } from "./types.ts";

interface Difference {
  what: string;
  spoils: string;
  values: ((run: RunResults) => string | number | undefined)[];
  /** It parts families, so a run that has seeds still has those to be compared with. */
  isOfTokens?: boolean;
}

/** The first that a run differs in is the one that is told. */
const DIFFERENCES: Difference[] = [
  { what: "another vocabulary", spoils: "values", values: [VOCABULARY.of], isOfTokens: true },
  {
    what: "other tokens",
    spoils: "values",
    values: [({ hashes }) => hashes.tokens, ({ hashes }) => hashes.lengths, TOKEN_COUNT.of],
    isOfTokens: true,
  },
  {
    what: "another kind of word list",
    spoils: "figures of stability",
    values: [({ hashes }) => Number(hashes.vocabulary === undefined)],
  },
  {
    what: "another number of top words",
    spoils: "NPMI, coherence and exclusivity",
    values: [({ facts }) => facts.topWords],
  },
];

const quoted = (named: { name: string }[]): string => listed(named.map(({ name }) => `“${name}”`));

/** The runs that differ from most in something that the measures depend on. */
function runsApart(scoredRuns: ScoredRuns): { apart: Member[]; warnings: string[] } {
  const { members, runs } = scoredRuns;
  const apart: Member[] = [];
  const warnings: string[] = [];
  for (const { what, spoils, values, isOfTokens } of DIFFERENCES) {
    const differs = (run: Member): boolean =>
      values.some((valueOf) => {
        const all = members.flatMap(({ key }) => valueOf(runs[key]) ?? []);
        const usual = greatest(all, (value) => all.filter((each) => each === value).length);
        return (valueOf(runs[run.key]) ?? usual) !== usual;
      });
    const candidates = members.filter((run) => !isOfTokens || familyOf(scoredRuns, run).members.length === 1);
    const found = candidates.filter((run) => !apart.includes(run) && differs(run));
    if (found.length === 0) continue;
    apart.push(...found);
    const [has, its] = found.length === 1 ? ["has", "its"] : ["have", "their"];
    warnings.push(`${quoted(found)} ${has} ${what} than the rest, so ${its} ${spoils} are not comparable with theirs.`);
  }
  const rest = members.filter((run) => !apart.includes(run)).map(({ key }) => runs[key]);
  if (rest.some((a) => rest.some((b) => haveOtherTokens(a, b))))
    warnings.push("Some families have other tokens than others. Between those, log-likelihoods cannot be compared.");
  return { apart, warnings };
}

function repeatWarning({ runs }: ScoredRuns, saves: Member[]): string {
  const isRecorded = saves.every(({ key }) => runs[key].facts.training);
  const evidence = isRecorded ? "have the same seed" : "keep their topics in the same places, as saves of one chain do";
  return `${quoted(saves)} ${evidence}, so they do not count as seeds of one another.`;
}

/** Where the files alone had to show which runs are seeds. */
function familyWarnings(scoredRuns: ScoredRuns, notes: FamilyNote[]): string[] {
  const families = familiesOf(scoredRuns);
  const repeated = families.flatMap(({ members, repeats = [] }) =>
    repeats.map((best, index) => ({ best, save: members[index] })),
  );
  const chains = groups(repeated, ({ best }) => best).map(([best, own]) => [best, ...own.map(({ save }) => save)]);
  const doubts = families.flatMap((family, index) => {
    const unchecked = uncheckedTokens(scoredRuns, family);
    return unchecked ? [`The runs of “${notes[index].name}” are taken for seeds. ${unchecked}`] : [];
  });
  return [...chains.map((saves) => repeatWarning(scoredRuns, saves)), ...doubts];
}

export function tableOfRuns(scoredRuns: ScoredRuns): Required<Omit<Answers["runs"], "open">> {
  const typical = typicalRuns(scoredRuns);
  const families = familyNotes(scoredRuns);
  const { apart, warnings } = runsApart(scoredRuns);
  const rows = scoredRuns.members.map((run) => {
    const { facts, topics, means, knows, logLikelihood: perToken } = scoredRuns.runs[run.key];
    const noted = (...kinds: NoteKind[]): number =>
      topics.filter(({ notes }) => kinds.some((kind) => notes.includes(kind))).length;
    return {
      id: run.id,
      name: run.name,
      topics: topics.length,
      alphaSum: facts.alpha?.sum,
      beta: facts.beta,
      logLikelihood: perToken,
      ...means,
      stability: mean(stabilitiesOf(scoredRuns, run)),
      mixed: knows.mixed ? noted("mixed") : undefined,
      background: knows.background ? noted("background", "near-stopwords") : undefined,
      family: families[familiesOf(scoredRuns).indexOf(familyOf(scoredRuns, run))].name,
      isTypical: typical.includes(run),
      isApart: apart.includes(run),
    };
  });
  const estimated = scoredRuns.members.filter(({ key }) => scoredRuns.runs[key].facts.isEstimated);
  if (estimated.length > 0) warnings.push(`The coherence of ${quoted(estimated)} is an estimate.`);
  return { rows, families, warnings: [...scoredRuns.failures, ...warnings, ...familyWarnings(scoredRuns, families)] };
}
