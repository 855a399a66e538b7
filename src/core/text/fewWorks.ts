import { sum } from "d3";

/** The works that matter are the fewest that hold so many of a name's uses. */
const OF_USES = 0.8;
/** So few works, with so little of the corpus. */
const FEW = { works: 3, ofCorpus: 0.4 };
/**
 * Among hundreds of novels, many have an Elizabeth. They are still a small part of the corpus, and each uses the name
 * far more often than a speech or an article names the country that it is about.
 */
const CHARACTER = { usesInEach: 50, ofCorpus: 0.1 };

/** `uses` are of one name, in each work that has it. `share` is that work's part of the corpus. */
export function belongsToFewWorks(uses: { count: number; share: number }[]): boolean {
  const wanted = OF_USES * sum(uses, ({ count }) => count);
  let [works, covered, held] = [0, 0, 0];
  for (const { count, share } of uses.toSorted((a, b) => b.count - a.count)) {
    works++;
    covered += share;
    held += count;
    if (held >= wanted) break;
  }
  if (works === 1) return covered < OF_USES;
  if (works <= FEW.works) return covered <= FEW.ofCorpus;
  return covered <= CHARACTER.ofCorpus && held >= CHARACTER.usesInEach * works;
}
