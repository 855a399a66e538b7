import { group, range, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { worksOf } from "../../metadata/columns.ts";
import type { Works } from "../../metadata/works.ts";
import { memo } from "../../model/memo.ts";
import { shared, type Steps } from "../../model/steps.ts";
import { forEachDocument } from "../../model/tokens.ts";
import type { Tokens } from "../../model/contents.ts";
import { namesAmong, namesIn, withoutPossessive } from "../../recipe/capitals.ts";
import { belongsToFewWorks } from "../../text/fewWorks.ts";
import { lowered } from "../../text/wordLists.ts";
import { needCounts } from "../require.ts";
import { keptIf, unit } from "../schemas.ts";
import { count, list, texts } from "../../schemas/v1/basics.ts";
import { resultsOf } from "../summary.ts";
import type { Answers } from "../types.ts";
import { loweredWords } from "./stopWords.ts";

export const schemas = () => ({
  stoplistGroups: list({
    kind: v.picklist(["names", "confined", "rare"]),
    size: count,
    tokens: count,
    /** How many have one of the group among their top words. */
    topics: count,
    examples: texts,
    /** Of names, where the tokens tell: whether a few works have most of their uses, or the corpus shares them. */
    reach: v.optional(v.picklist(["few", "shared"])),
    // The rest is too long to record.
    words: keptIf(false, texts),
    counts: keptIf(false, v.array(count)),
    /** In how many of the works or documents each word is. */
    spread: keptIf(false, v.object({ unit, of: count, counts: v.array(count) })),
  }),
});

const RARE_BELOW = 5;
const EXAMPLES = 16;
/** A confined word is in at most this share of the documents, or in two, and has so many tokens in each. */
const CONFINED = { share: 0.01, tokens: 3 };

function* countDocuments(tokens: Tokens, wordCount: number): Steps<Int32Array> {
  // For each word, the document after its last one and then its count, side by side so that they are fetched together.
  const seen = new Int32Array(2 * wordCount);
  yield* forEachDocument(tokens, (words, from, to, document) => {
    for (let token = from; token < to; token++) {
      const at = 2 * words[token];
      // The sign bit is 1 for a word that is new to the document. A branch here could not be foreseen.
      seen[at + 1] += (seen[at] - document - 1) >>> 31;
      seen[at] = document + 1;
    }
  });
  return new Int32Array(wordCount).map((_, word) => seen[2 * word + 1]);
}

const documentCounts = /* @__PURE__ */ memo((tokens: Tokens, wordCount: number) =>
  shared(countDocuments(tokens, wordCount)),
);

/** For each of some words, its count in each work that has it, with that work's share of all tokens. */
function* usesOfNames(
  tokens: Tokens,
  wordCount: number,
  names: number[],
  works?: Works,
): Steps<Map<number, { count: number; share: number }[]>> {
  const { offsets } = tokens;
  const sizes = new Float64Array(works?.names.length ?? offsets.length - 1);
  const counts = new Map(names.map((word) => [word, new Map<number, number>()]));
  const isName = new Uint8Array(wordCount);
  for (const word of names) isName[word] = 1;
  const inDocument = new Uint32Array(wordCount);
  yield* forEachDocument(tokens, (words, from, to, document) => {
    const work = works?.workOf[document] ?? document;
    sizes[work] += to - from;
    const met: number[] = [];
    for (let token = from; token < to; token++)
      if (isName[words[token]] && inDocument[words[token]]++ === 0) met.push(words[token]);
    for (const word of met) {
      const byWork = counts.get(word)!;
      byWork.set(work, (byWork.get(work) ?? 0) + inDocument[word]);
      inDocument[word] = 0;
    }
  });
  const total = offsets.at(-1)!;
  return new Map(
    Array.from(counts, ([word, byWork]) => [
      word,
      Array.from(byWork, ([work, uses]) => ({ count: uses, share: sizes[work] / total })),
    ]),
  );
}

type Group = Answers["stoplistGroups"][number];

/** What is known of a group before its words are looked up. */
interface Members extends Pick<Group, "kind" | "reach" | "spread"> {
  members: number[];
}

/** The commonest name comes first. Where the documents are not passages, each is a work. */
function* namesByReach(analysis: Analysis, names: number[]): Steps<Members[]> {
  const { tokens, words } = analysis.model;
  if (!tokens || names.length === 0) return [{ kind: "names", members: names }];
  const works = worksOf(analysis);
  const uses = yield* usesOfNames(tokens, words!.vocabulary.length, names, works);
  // A rare spelling of a shared name, such as AMERICA or America’s, goes where the commonest does.
  const nameOf = (word: number): string => withoutPossessive(lowered(words!.vocabulary[word]));
  const spellings = group(names, nameOf);
  const byReach = group(names, (word) =>
    belongsToFewWorks(uses.get(spellings.get(nameOf(word))![0])!) ? "few" : "shared",
  );
  return (["few", "shared"] as const).map((reach) => {
    const members = byReach.get(reach) ?? [];
    const counts = members.map((word) => uses.get(word)!.length);
    const of = works?.names.length ?? tokens.offsets.length - 1;
    return { kind: "names", reach, members, spread: { unit: works ? "work" : "document", of, counts } };
  });
}

function* stoplistGroups(analysis: Analysis): Steps<Answers["stoplistGroups"]> {
  const phi = needCounts(analysis);
  const { wordTotals } = phi;
  const { vocabulary } = phi.words;
  const { texts, tokens } = analysis.model;
  const used = range(vocabulary.length).filter((word) => wordTotals[word] > 0);
  const commonestFirst = (isMember: (word: number) => boolean): number[] =>
    used.filter(isMember).sort((a, b) => wordTotals[b] - wordTotals[a]);
  const names = texts ? namesIn(texts, vocabulary) : namesAmong(vocabulary);
  const lower = names.size > 0 ? loweredWords(phi) : undefined;
  const isName = (word: number): boolean => lower !== undefined && names.has(lower[word]);
  const spread = tokens && (yield* documentCounts(tokens, vocabulary.length)());
  const few = Math.max(2, CONFINED.share * (tokens?.offsets.length ?? 0));
  const isRare = (word: number): boolean => wordTotals[word] < RARE_BELOW;
  const confined = commonestFirst(
    (word) =>
      spread !== undefined &&
      !isRare(word) &&
      spread[word] <= few &&
      wordTotals[word] >= CONFINED.tokens * spread[word],
  );
  const groups: Members[] = [
    ...(yield* namesByReach(analysis, commonestFirst(isName))),
    {
      kind: "confined",
      members: confined,
      spread: spread && {
        unit: "document",
        of: tokens.offsets.length - 1,
        counts: confined.map((word) => spread[word]),
      },
    },
    { kind: "rare", members: commonestFirst(isRare) },
  ];
  const { topics } = resultsOf(analysis);
  const topWords = new Set(topics.flatMap(({ words }) => words));
  return groups.map(({ members, ...known }) => {
    const words = members.map((word) => vocabulary[word]);
    const counts = members.map((word) => wordTotals[word]);
    const leading = new Set(words.filter((word) => topWords.has(word)));
    return {
      ...known,
      size: words.length,
      tokens: sum(counts),
      topics: topics.filter((topic) => topic.words.some((word) => leading.has(word))).length,
      examples: words.slice(0, EXAMPLES),
      words,
      counts,
    };
  });
}

export const answerers = { stoplistGroups };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
