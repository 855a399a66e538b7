import { readableName } from "../text/names.ts";
import type { TrainingCorpus } from "../train/corpus.ts";
import type { Priors } from "../train/shard.ts";

const PIECE_LENGTH = 1 << 16;

/** MALLET splits a state's rows at spaces, so a name that has one is written as a URL, which reads back as the name. */
function sourceOf(name = ""): string {
  if (!/\s/.test(name)) return name || "NA";
  return `file:${readableName(name).replace(/[\s%]/g, encodeURIComponent)}`;
}

/** A state as MALLET writes it, in pieces. */
export function* stateText(corpus: TrainingCorpus, topics: Uint16Array, { alpha, beta }: Priors): Generator<string> {
  const { vocabulary, words, offsets, numbers, names } = corpus;
  let text = `#doc source pos typeindex type topic\n#alpha : ${alpha.join(" ")} \n#beta : ${beta}\n`;
  for (let document = 0; document < numbers.length; document++) {
    const start = `${numbers[document]} ${sourceOf(names?.[document])}`;
    for (let token = offsets[document]; token < offsets[document + 1]; token++) {
      text += `${start} ${token - offsets[document]} ${words[token]} ${vocabulary[words[token]]} ${topics[token]}\n`;
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}
