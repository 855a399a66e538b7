// From a file of plain texts to tokens that are ready for the sampler.

import { writeFileSync } from "node:fs";
import { range } from "d3";
import { CLI, textOf } from "../support/paths.js";
import { cached, FOLDER } from "./inputs.mjs";
import { mallet, timed } from "./processes.mjs";

/** Each copy has names of its own, and its own spelling of the long words, so that the vocabulary grows too. */
function copies(count) {
  const example = textOf("public/example/corpus.tsv.gz");
  return range(count)
    .map((copy) => (copy === 0 ? example : example.replace(/^\S+|[a-z]{10,}/gm, `$&${"xabcdefghi"[copy]}`)))
    .join("");
}

async function both(count) {
  const texts = await cached(`texts-${count}.tsv`, (path) => writeFileSync(path, copies(count)));
  const args = [CLI, "train", texts, "--topics", "2", "-o", `${FOLDER}/prepared`];
  const imported = `--input ${texts} --output ${FOLDER}/texts.mallet --keep-sequence --remove-stopwords`;
  return {
    command: await timed(process.execPath, args, undefined, /Training 1 run/),
    mallet: process.env.MALLET_HOME ? await mallet("classify.tui.Csv2Vectors", imported) : {},
  };
}

export const measureTexts = async () => ({ example: await both(1), tenfold: await both(10) });
