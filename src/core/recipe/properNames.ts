// The names among the words, and which of them belong to a few works.
import { greatest, sort, sum } from "d3";
import { belongsToFewWorks } from "../text/fewWorks.ts";
import { namesOfTokens } from "./capitals.ts";
import type { Spelled } from "./spelling.ts";
import type { Tokenised } from "./tokenise.ts";

export interface Name {
  /** In lower case. */
  word: string;
  count: number;
  works: number;
  isLocal: boolean;
  /** The work that uses it most. */
  home: string;
  /** It is local, and as frequent there as a story's characters are. */
  isCharacter: boolean;
}

export interface Work {
  name: string;
  /** Their indexes. */
  texts: number[];
  /** In words. */
  length: number;
}

interface InWork {
  work: Work;
  count: number;
  /** The work's part of the corpus. */
  share: number;
}

const CHARACTER = { uses: 10, share: 1 / 2_000 };

/** The commonest first. */
export function findNames(tokenised: Tokenised, spelled: Spelled, works: Work[]): Name[] {
  const { offsets } = tokenised;
  const { words, lower } = spelled;
  const inWorks = new Map(Array.from(namesOfTokens(tokenised, spelled), (word): [string, InWork[]] => [word, []]));
  const usesOf = lower.map((word) => inWorks.get(word));
  const isName = Uint8Array.from(usesOf, (uses) => Number(uses !== undefined));
  const counts = new Uint32Array(lower.length);
  for (const work of works) {
    const met: number[] = [];
    for (const text of work.texts)
      for (let token = offsets[text], end = offsets[text + 1]; token < end; token++)
        if (isName[words[token]] && counts[words[token]]++ === 0) met.push(words[token]);
    for (const word of met) {
      const uses = usesOf[word]!;
      // Where capitals are kept, two words can be one name.
      if (uses.at(-1)?.work === work) uses.at(-1)!.count += counts[word];
      else uses.push({ work, count: counts[word], share: work.length / words.length });
      counts[word] = 0;
    }
  }
  const names = Array.from(inWorks, ([word, uses]): Name => {
    const home = greatest(uses, ({ count }) => count)!;
    const isLocal = belongsToFewWorks(uses);
    return {
      word,
      count: sum(uses, ({ count }) => count),
      works: uses.length,
      home: home.work.name,
      isLocal,
      isCharacter: isLocal && home.count >= Math.max(CHARACTER.uses, CHARACTER.share * home.work.length),
    };
  });
  return sort(names, ({ count }) => -count);
}
