const LOG_ROOT_TWO_PI = 0.9189385332046727;

/**
 * Stirling's series, which is exact to 13 digits once its argument has been raised past 15. Only `log` can differ from
 * browser to browser, so training brings its own.
 */
export function logGamma(x: number, log = Math.log): number {
  if (x < 15) return logGamma(x + 1, log) - log(x);
  const square = x * x;
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / 1680 / square) / square) / square) / x;
  return (x - 0.5) * log(x) - x + LOG_ROOT_TWO_PI + series;
}
