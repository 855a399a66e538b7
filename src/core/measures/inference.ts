import { range } from "d3";

export function benjaminiHochberg(pValues: number[]): number[] {
  const adjusted = [...pValues];
  let least = 1;
  range(pValues.length)
    .sort((a, b) => pValues[b] - pValues[a])
    .forEach((index, larger) => {
      least = Math.min(least, (pValues[index] * pValues.length) / (pValues.length - larger));
      adjusted[index] = least;
    });
  return adjusted;
}
