import { version } from "../../../package.json";
import type { Training } from "../model/training.ts";

/** The sizes of the topics tell which state the settings are of. */
export function trainingJson(
  { stoplist, lexicon, ...settings }: Omit<Training, "release">,
  topicSizes: Uint32Array,
): string {
  const fields = {
    format: "topicscope training",
    version: 1,
    release: version,
    ...settings,
    topicSizes: [...topicSizes],
    stoplist,
    lexicon,
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}
