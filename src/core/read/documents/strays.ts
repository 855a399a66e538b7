import { isModelKind, type Part } from "../../model/types.ts";
import { readableName } from "../../text/names.ts";
import { baseName } from "../../text/paths.ts";

/** Fewer are a paper and a README. */
const FEWEST_TEXTS = 5;

const stemOf = (path: string): string => baseName(path).replace(/\.\w+$/, "");

/** Those of some documents that only lie beside a model. Reading them would slow its opening. */
export function straysAmong(documents: string[], parts: Part[]): Set<string> {
  if (documents.length >= FEWEST_TEXTS || !parts.some(({ kind }) => isModelKind(kind))) return new Set();
  const isNamed = (stem: string): boolean =>
    parts.some(({ names }) => names?.some((name) => stemOf(readableName(name)) === stem));
  return new Set(documents.filter((document) => !isNamed(stemOf(document))));
}
