import { group, range, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { namesAmong, namesIn, withoutPossessive } from "../recipe/capitals.ts";
import { worksOf } from "../metadata/columns.ts";
import { memo } from "../model/memo.ts";
import type { Phi } from "../model/phi.ts";
import { topPositions } from "../model/ranking.ts";
import { cellOf } from "../model/sparse.ts";
import { shared, type Steps } from "../model/steps.ts";
import { forEachDocument } from "../model/tokens.ts";
import type { Tokens } from "../model/types.ts";
import { belongsToFewWorks } from "../text/fewWorks.ts";
import { lowered } from "../text/wordLists.ts";
import { usesOfNames } from "./nameUses.ts";
import { needCounts } from "./require.ts";
import { resultsOf } from "./summary.ts";
import type { Answers } from "./types.ts";

const CANDIDATES = 60;
/** So many words of a topic lead it. */
const LEADING = 3;

/** Words that are frequent and evenly spread: by count × the square of their effective number of topics. None leads a good topic. */
export function stopwordCandidates(analysis: Analysis): Answers["stopwordCandidates"] {
  const { words, wordTotals } = needCounts(analysis);
  const { columns, values } = words.rows;
  const entropies = new Float64Array(wordTotals.length);
  for (let i = 0; i < columns.length; i++) {
    const share = values[i] / wordTotals[columns[i]];
    entropies[columns[i]] -= share * Math.log(share);
  }
  const good = resultsOf(analysis).topics.filter(({ notes }) => notes.length === 0);
  const leaders = new Set(good.flatMap((topic) => topic.words.slice(0, LEADING)));
  const scores = entropies.map((entropy, word) =>
    entropy > 0 && !leaders.has(words.vocabulary[word]) ? wordTotals[word] * Math.exp(2 * entropy) : -Infinity,
  );
  return topPositions(scores, CANDIDATES).map((word) => ({
    word: words.vocabulary[word],
    count: wordTotals[word],
    topics: Math.exp(entropies[word]),
  }));
}

const loweredWords = memo(({ words }: Phi): string[] => words.vocabulary.map(lowered));

/** A stop word removes the word in any case. One pass costs far less than an index of a large vocabulary. */
function spellingsOf(phi: Phi, words: string[]): number[][] {
  if (words.length === 0) return [];
  const spellings = new Map(words.map((word): [string, number[]] => [lowered(word), []]));
  loweredWords(phi).forEach((word, index) => spellings.get(word)?.push(index));
  return words.map((word) => spellings.get(lowered(word))!);
}

export function stoplistEffect(analysis: Analysis, { words }: { words: string[] }): Answers["stoplistEffect"] {
  const phi = needCounts(analysis);
  const removed = spellingsOf(phi, words);
  const known = new Set(removed.flat());
  const topics = analysis.model.topicIds.flatMap((id, topic) => {
    const tokens = sum(known, (word) => cellOf(phi.words.rows, topic, word));
    return tokens > 0 ? [{ id, tokens, share: tokens / phi.topicTotals[topic] }] : [];
  });
  return {
    tokens: sum(topics, ({ tokens }) => tokens),
    counts: removed.map((spellings) => sum(spellings, (word) => phi.wordTotals[word])),
    topics: topics.sort((a, b) => b.share - a.share),
  };
}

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

const documentCounts = memo((tokens: Tokens, wordCount: number) => shared(countDocuments(tokens, wordCount)));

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

export function* stoplistGroups(analysis: Analysis): Steps<Answers["stoplistGroups"]> {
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
    const held = new Set(words.filter((word) => topWords.has(word)));
    return {
      ...known,
      size: words.length,
      tokens: sum(counts),
      topics: topics.filter((topic) => topic.words.some((word) => held.has(word))).length,
      examples: words.slice(0, EXAMPLES),
      words,
      counts,
    };
  });
}
