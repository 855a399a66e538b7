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
  for (const work of works) {
    for (const text of work.texts) {
      for (let token = offsets[text]; token < offsets[text + 1]; token++) {
        const uses = usesOf[words[token]];
        if (!uses) continue;
        if (uses.at(-1)?.work !== work) uses.push({ work, count: 0, share: work.length / words.length });
        uses.at(-1)!.count++;
      }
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
