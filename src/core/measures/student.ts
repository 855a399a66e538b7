// Student's t distribution. The libraries that are as exact would double the size of the model's worker.
import { logGamma } from "./logGamma.ts";

/** The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22). `rest` is 1 − x. */
function incompleteBeta(x: number, rest: number, a: number, b: number): number {
  if (x === 0) return 0;
  // The fraction converges quickly only below this point.
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(rest, x, b, a);
  let [fraction, above, below] = [1, 1, 0];
  for (let term = 1, change = 0; Math.abs(change - 1) > 1e-15 && term < 10_000; term++) {
    const m = term >> 1;
    const factor = term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const numerator = (factor * x) / ((a + term - 1) * (a + term));
    below = 1 / (1 + numerator * below);
    above = 1 + numerator / above;
    change = above * below;
    fraction *= change;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log(rest) - logBeta) / (a * fraction);
}

/** The chance of a value further from 0 than `t`, on either side. */
export const twoTailed = (t: number, freedom: number): number =>
  incompleteBeta(freedom / (freedom + t * t), (t * t) / (freedom + t * t), freedom / 2, 0.5);

/** The t beyond which 5% lie on the two sides together, by Newton's method from the normal distribution's. */
export function critical(freedom: number): number {
  const logPeak = logGamma((freedom + 1) / 2) - logGamma(freedom / 2) - Math.log(freedom * Math.PI) / 2;
  let t = 1.959963984540054;
  for (let step = 1; step > 1e-9; t += step) {
    const density = Math.exp(logPeak - ((freedom + 1) / 2) * Math.log1p((t * t) / freedom));
    step = (twoTailed(t, freedom) - 0.05) / (2 * density);
  }
  return t;
}
