// The band of a trend. Shares are so skewed that a small bin mostly lacks the few works that hold most of a topic, and
// nothing in the bin itself shows that. So the band allows for one more work like the corpus's most extreme.
import { mean, variance } from "d3";
import { FEWEST_FOR_BAND } from "../model/claims.ts";
import { critical } from "./student.ts";

/** The quantile of a gamma distribution that answers to a normal deviate (Wilson and Hilferty 1931). */
function gammaQuantile(centre: number, spread: number, deviate: number): number {
  if (centre === 0) return 0;
  const ninth = spread / (9 * centre ** 2);
  return centre * Math.max(0, 1 - ninth + deviate * Math.sqrt(ninth)) ** 3;
}

/** A 95% interval of the mean of a bin's shares, after Fay and Feuer (1997), or nothing where it would cover too seldom. */
export function meanBand(
  shares: number[],
  corpus: { size: number; largest: number },
): { low: number; high: number } | undefined {
  const size = shares.length;
  if (size < FEWEST_FOR_BAND.inBin || corpus.size < FEWEST_FOR_BAND.inCorpus) return;
  // Otherwise the corpus tells too little of what the bin has missed.
  if (size > corpus.size / 2) return;
  const [centre, spread, deviate] = [mean(shares)!, variance(shares)! / size, critical(size - 1)];
  const rise = Math.max(0, corpus.largest - centre) / (size + 1);
  return {
    low: gammaQuantile(centre, spread, -deviate),
    high: Math.min(1, gammaQuantile(centre + rise, spread + rise ** 2, deviate)),
  };
}
