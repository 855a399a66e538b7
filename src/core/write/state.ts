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
  // A row is joined from as few strings as can be, since joining takes most of the time.
  const wordCells = vocabulary.map((word, index) => ["", index, word, ""].join(" "));
  const rowEnds = Array.from(alpha, (_, topic) => `${topic}\n`);
  let text = `#doc source pos typeindex type topic\n#alpha : ${alpha.join(" ")} \n#beta : ${beta}\n`;
  for (let document = 0; document < numbers.length; document++) {
    const start = [numbers[document], sourceOf(names?.[document]), ""].join(" ");
    for (let token = offsets[document]; token < offsets[document + 1]; token++) {
      text += start + (token - offsets[document]) + wordCells[words[token]] + rowEnds[topics[token]];
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}
