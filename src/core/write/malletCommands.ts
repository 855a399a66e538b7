// A job that is too large for a browser, handed to MALLET: the tokens as topicscope prepares them, and the commands.
import type { Sampling } from "../model/training.ts";
import { readableName } from "../text/names.ts";
import type { TrainingCorpus } from "../train/trainingCorpus.ts";
import { newSeeds } from "../train/samplings.ts";

export const TOKENS_FILE = "tokens.txt";

const PIECE_LENGTH = 1 << 16;

/**
 * A line for each document, in pieces: its name, a label and its tokens. Tabs part them, since a word may hold a space.
 * A document with no token has its line too, so that MALLET numbers the others as we do.
 */
export function* tokensText({ vocabulary, words, offsets, numbers, names }: TrainingCorpus): Generator<string> {
  let [text, line] = ["", 0];
  for (let document = 0; document < numbers.length; document++, line++) {
    for (; line < numbers[document]; line++) text += `${line}\tX\t\n`;
    const name = readableName(names?.[document] || String(line)).replace(/[\t\r\n]/g, " ");
    const tokens = Array.from(words.subarray(offsets[document], offsets[document + 1]), (word) => vocabulary[word]);
    text += `${name}\tX\t${tokens.join("\t")}\n`;
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}

const IMPORT = String.raw`mallet import-file --input ${TOKENS_FILE} --output corpus.mallet \
  --keep-sequence --preserve-case --token-regex '[^\t]+' \
  --line-regex '^([^\t]*)\t([^\t]*)\t(.*)$'`;

/** MALLET takes the seed 0 to mean the clock, which nobody could repeat. */
export const seedInPlaceOfZero = (samplings: Sampling[]): number =>
  newSeeds(
    samplings.map(({ seed }) => seed),
    1,
  )[0];

function training({ topics, seed, iterations, fixedPriors }: Sampling): string {
  const folder = `k${topics}-seed${seed}`;
  const priors = fixedPriors
    ? `--alpha ${fixedPriors.alphaSum} --beta ${fixedPriors.beta}`
    : "--optimize-interval 20 --optimize-burn-in 50";
  return [
    `mkdir ${folder} && mallet train-topics --input corpus.mallet`,
    `--num-topics ${topics} --num-iterations ${iterations} --random-seed ${seed}`,
    priors,
    `--output-state ${folder}/state.gz --output-doc-topics ${folder}/doc-topics.txt`,
  ].join(" \\\n  ");
}

/** They import the file of tokens as it is, and write a folder for each run. */
export const malletCommands = (samplings: Sampling[]): string =>
  [IMPORT, ...samplings.map((each) => training({ ...each, seed: each.seed || seedInPlaceOfZero(samplings) }))].join(
    "\n",
  );
