// What the methods text says of a comparison of groups, or of a trend.
import { blank, type Sentence } from "./methodsMarks.ts";

export const claims = (): Sentence[] => [
  `${blank("the groups or the trend, the unit that was counted, and any filter")}.`,
];
