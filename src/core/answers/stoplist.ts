import { group, range, sort, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { namesAmong, namesIn, withoutPossessive } from "../recipe/capitals.ts";
import { worksOf } from "../metadata/columns.ts";
import { memo } from "../model/memo.ts";
import type { Phi } from "../model/phi.ts";
import { topPositions } from "../model/ranking.ts";
import { cellOf } from "../model/sparse.ts";
import { shared, type Steps } from "../model/steps.ts";
import { unpackWords } from "../model/tokens.ts";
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

/** A stop word removes the word in any case. */
const spellingsOf = memo(({ words: { vocabulary } }: Phi) =>
  group(vocabulary.keys(), (word) => lowered(vocabulary[word])),
);

export function stoplistEffect(analysis: Analysis, { words }: { words: string[] }): Answers["stoplistEffect"] {
  const phi = needCounts(analysis);
  const removed = words.map((word) => spellingsOf(phi).get(lowered(word)) ?? []);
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

function countWords(
  words: Uint32Array,
  from: number,
  to: number,
  document: number,
  lastSeen: Int32Array,
  counts: Uint32Array,
): void {
  for (let i = from; i < to; i++) {
    counts[words[i]] += Number(lastSeen[words[i]] !== document);
    lastSeen[words[i]] = document;
  }
}

function* countDocuments({ blocks, offsets }: Tokens, wordCount: number): Steps<Uint32Array> {
  const counts = new Uint32Array(wordCount);
  const lastSeen = new Int32Array(wordCount).fill(-1);
  for (const [done, block] of blocks.entries()) {
    const words = unpackWords(block, 0, new Uint32Array(block.words.length));
    const base = offsets[block.firstDocument];
    for (let document = block.firstDocument; document < block.endDocument; document++)
      countWords(words, offsets[document] - base, offsets[document + 1] - base, document, lastSeen, counts);
    yield done / blocks.length;
  }
  return counts;
}

const documentCounts = memo((tokens: Tokens, wordCount: number) => shared(countDocuments(tokens, wordCount)));

type Group = Answers["stoplistGroups"][number];

/** What is known of a group before its words are looked up. */
interface Members extends Pick<Group, "kind" | "reach" | "spread"> {
  members: number[];
}

/** The commonest name comes first. Where the documents are not passages, each is a work. */
function* namesByReach(analysis: Analysis, names: number[]): Steps<Members[]> {
  const { tokens } = analysis.model;
  if (!tokens || names.length === 0) return [{ kind: "names", members: names }];
  const works = worksOf(analysis);
  const uses = yield* usesOfNames(tokens, names, works);
  // A rare spelling of a shared name, such as AMERICA or America’s, goes where the commonest does.
  const nameOf = (word: number): string => withoutPossessive(lowered(analysis.model.words!.vocabulary[word]));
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
  const {
    words: { vocabulary },
    wordTotals,
  } = needCounts(analysis);
  const { texts, tokens } = analysis.model;
  const commonestFirst = sort(
    range(vocabulary.length).filter((word) => wordTotals[word] > 0),
    (word) => -wordTotals[word],
  );
  const names = texts ? namesIn(texts, vocabulary) : namesAmong(vocabulary);
  const isName = (word: number): boolean => names.has(lowered(vocabulary[word]));
  const spread = tokens && (yield* documentCounts(tokens, vocabulary.length)());
  const few = Math.max(2, CONFINED.share * (tokens?.offsets.length ?? 0));
  const isRare = (word: number): boolean => wordTotals[word] < RARE_BELOW;
  const confined = commonestFirst.filter(
    (word) => spread && !isRare(word) && spread[word] <= few && wordTotals[word] >= CONFINED.tokens * spread[word],
  );
  const groups: Members[] = [
    ...(yield* namesByReach(analysis, commonestFirst.filter(isName))),
    {
      kind: "confined",
      members: confined,
      spread: spread && {
        unit: "document",
        of: tokens.offsets.length - 1,
        counts: confined.map((word) => spread[word]),
      },
    },
    { kind: "rare", members: commonestFirst.filter(isRare) },
  ];
  return groups.map(({ members, ...known }) => {
    const words = members.map((word) => vocabulary[word]);
    const counts = members.map((word) => wordTotals[word]);
    const held = new Set(words);
    return {
      ...known,
      size: words.length,
      tokens: sum(counts),
      topics: resultsOf(analysis).topics.filter((topic) => topic.words.some((word) => held.has(word))).length,
      examples: words.slice(0, EXAMPLES),
      words,
      counts,
    };
  });
}
