import { version } from "../../../package.json";
import type { Lineage } from "../model/repairs.ts";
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

/** `training` is that of the run that was first fitted, if that was done here. The sizes are by id. */
export function repairedJson(training: Training | undefined, lineage: Lineage, topicSizes: Uint32Array): string {
  const fields = { format: "topicscope training", version: 2, lineage, topicSizes: [...topicSizes], training };
  return `${JSON.stringify(fields, null, 2)}\n`;
}
