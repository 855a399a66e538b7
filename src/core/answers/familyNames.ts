// How a study's families are told apart in words, and what their files leave unchecked.
import { groups } from "d3";
import { familiesOf, type Family } from "../measures/families.ts";
import { differsIn, haveOtherTokens, TRAITS, type Trait } from "../measures/traits.ts";
import type { StepsTaken } from "../model/recipe.ts";
import type { RunResults, ScoredRuns } from "../model/scoredRuns.ts";
import { counted, listed } from "../text/counts.ts";
import type { FamilyNote } from "./types.ts";

const stopWordsOf = ({ facts }: RunResults): number => facts.training?.stopWords ?? 0;

function stepTrait(describe: (steps: StepsTaken) => string): Trait {
  const of = ({ facts }: RunResults): string | undefined => {
    const steps = facts.training?.prepared?.steps;
    return steps && describe(steps);
  };
  return { of, label: (run) => of(run)! };
}

/** What the user chose says more than the counts that follow from it. */
const CHOICES: Trait[] = [
  {
    of: (run) => stopWordsOf(run) || undefined,
    differs: (a, b) => stopWordsOf(a) !== stopWordsOf(b) && haveOtherTokens(a, b),
    label: (run) => `without ${counted(stopWordsOf(run), "stop word")}`,
  },
  {
    of: ({ facts }) => facts.training?.prepared?.texts,
    label: ({ facts }) => counted(facts.training!.prepared!.texts, "text"),
  },
  {
    of: ({ facts }) => facts.training?.prepared?.passageWords,
    label({ facts }) {
      const { passageWords } = facts.training!.prepared!;
      return passageWords > 0 ? `passages of ${counted(passageWords, "word")}` : "whole texts";
    },
  },
  stepTrait(({ stems }) => (stems ? "stemmed" : "not stemmed")),
  stepTrait(({ names }) => (names > 0 ? `without ${counted(names, "name")}` : "with names")),
  stepTrait(({ phrases: { found, added } }) => (found + added > 0 ? counted(found + added, "phrase") : "no phrases")),
];

const resultsIn = ({ runs }: ScoredRuns, { members }: Family): RunResults[] => members.map(({ key }) => runs[key]);

/** Each trait is named only where it parts families that those before it do not. */
function labelsOf(scoredRuns: ScoredRuns, families: Family[], [trait, ...later]: Trait[]): [Family, string[]][] {
  if (!trait) return families.map((family) => [family, []]);
  const witnessOf = (family: Family): RunResults | undefined =>
    resultsIn(scoredRuns, family).find((run) => trait.of(run) !== undefined);
  const runs = families.map((family) => witnessOf(family) ?? scoredRuns.runs[family.members[0].key]);
  const isTelling = runs.some((a) => runs.some((b) => differsIn(trait, a, b)));
  const labelOf = (family: Family): string | undefined => {
    const witness = isTelling ? witnessOf(family) : undefined;
    return witness && trait.label?.(witness);
  };
  return groups(families, labelOf).flatMap(([label, own]) =>
    labelsOf(scoredRuns, own, later).map(([family, rest]): [Family, string[]] => [
      family,
      label ? [label, ...rest] : rest,
    ]),
  );
}

/** What sets a family apart from another whose counts and settings read the same. */
function remainingDifference(scoredRuns: ScoredRuns, family: Family, namesake: Family): string {
  const { repeats } = family;
  if (repeats) return repeats.length === 1 ? `same chain as “${repeats[0].name}”` : "other saves of the same chains";
  const others = resultsIn(scoredRuns, namesake);
  const differs = resultsIn(scoredRuns, family).some((run) => others.some((other) => haveOtherTokens(run, other)));
  return differs ? "other tokens" : "";
}

function namesOf(scoredRuns: ScoredRuns): Map<Family, string> {
  const families = familiesOf(scoredRuns);
  const labels = new Map(labelsOf(scoredRuns, families, [...CHOICES, ...TRAITS]));
  const plainName = (family: Family): string =>
    [counted(resultsIn(scoredRuns, family)[0].topics.length, "topic"), ...labels.get(family)!].join(", ");
  const names = new Map<Family, string>();
  for (const [plain, namesakes] of groups(families, plainName)) {
    const first = namesakes.find(({ repeats }) => !repeats) ?? namesakes[0];
    for (const family of namesakes) {
      const difference = family === first ? "" : remainingDifference(scoredRuns, family, first);
      const name = difference ? `${plain}, ${difference}` : plain;
      const isTaken = [...names.values()].includes(name);
      names.set(family, isTaken ? `${name} (“${family.members[0].name}”)` : name);
    }
  }
  return names;
}

/** What the tokens of a family's runs were compared by, where that falls short of every word's count. */
export function uncheckedTokens(scoredRuns: ScoredRuns, family: Family): string | undefined {
  const runs = resultsIn(scoredRuns, family);
  const allHave = (value: (run: RunResults) => unknown): boolean => runs.every((run) => value(run) !== undefined);
  const hasCounts = allHave(({ hashes }) => hashes.tokens);
  const hasDocuments = allHave(({ facts }) => facts.documents);
  if (runs.length < 2 || (hasCounts && hasDocuments)) return;
  const shared = [
    hasCounts && "the count of each word",
    !hasCounts && allHave(({ hashes }) => hashes.vocabulary) && "the vocabulary",
    !hasCounts && allHave(({ facts }) => (facts.isEstimated ? undefined : facts.tokens)) && "the number of tokens",
    hasDocuments && "the number of documents",
  ].filter((what) => what !== false);
  return `That they have the same tokens could not be checked${shared.length > 0 ? `, beyond ${listed(shared)}` : ""}.`;
}

function uncheckedSettings(scoredRuns: ScoredRuns, { members }: Family): string | undefined {
  const unrecorded = members.filter(({ key }) => !scoredRuns.runs[key].facts.training);
  if (members.length < 2 || unrecorded.length === 0) return;
  const whose = unrecorded.length === members.length ? "" : ` of ${listed(unrecorded.map(({ name }) => `“${name}”`))}`;
  return `The seeds and iterations${whose} could not be checked.`;
}

/** In the order of `familiesOf`. */
export function familyNotes(scoredRuns: ScoredRuns): FamilyNote[] {
  const names = namesOf(scoredRuns);
  return familiesOf(scoredRuns).map((family) => ({
    name: names.get(family)!,
    unchecked: [uncheckedTokens(scoredRuns, family), uncheckedSettings(scoredRuns, family)].filter(
      (text) => text !== undefined,
    ),
  }));
}
