import { hash } from "../core/text/hash.ts";
import { filesKey } from "./select.ts";
import type { TrainingOrder } from "./trainingTypes.ts";

/** The same for sources that give the same tokens. */
export function sourceKey(source: TrainingOrder["source"]): string {
  if ("key" in source) return source.key;
  const tokens = source.kind === "state" ? source.run : [filesKey(source.files), source.preparation, source.leftOut];
  return hash(JSON.stringify([tokens, source.stoplist]));
}
