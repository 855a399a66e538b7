import { fitLine } from "../measures/statistics.ts";
import type { DocumentSample } from "./types.ts";

/** Removing stopwords shortens every document, but leaves the long ones long. */
const ALIKE_LENGTHS = 0.85;
const FEWEST_LENGTHS = 12;

/** Whether two runs were trained on the same documents, if that can be told. */
export function shareDocuments(a: DocumentSample | null, b: DocumentSample | null): boolean | undefined {
  if (!a || !b) return;
  if (Math.abs(a.lastNumber - b.lastNumber) > 2) return false;
  if (a.names && a.names === b.names) return true;
  if (!a.lengths || !b.lengths) return;
  const size = Math.min(a.lengths.length, b.lengths.length);
  const { correlation } = fitLine(a.lengths.slice(0, size), b.lengths.slice(0, size));
  return (size >= FEWEST_LENGTHS && correlation >= ALIKE_LENGTHS) || undefined;
}
