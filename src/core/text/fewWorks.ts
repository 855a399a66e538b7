import { sort, sum } from "d3";

/** A name belongs to a few works if works with so little of the corpus, or a single work, hold so many of its uses. */
const FEW = { ofCorpus: 0.25, ofUses: 0.8 };

/** `uses` are of one name, in each work that has it. `share` is that work's part of the corpus. */
export function belongsToFewWorks(uses: { count: number; share: number }[]): boolean {
  let wanted = FEW.ofUses * sum(uses, ({ count }) => count);
  let [works, covered] = [0, 0];
  for (const { count, share } of sort(uses, (use) => -use.count / use.share)) {
    works++;
    covered += share;
    wanted -= count;
    if (wanted <= 0) break;
  }
  return works === 1 ? covered < FEW.ofUses : covered <= FEW.ofCorpus;
}
