// The only way from the tests of released formats into the source, beside the library. When the source moves, this
// file follows it, and those tests stay as they are.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ask } from "../../src/core/answers/questions.ts";
import { readModel } from "../../src/core/index.ts";
import { fingerprints } from "../../src/core/join/fingerprint.ts";
import { analyse } from "../../src/core/measures/analysis.ts";
import { decisionsIn } from "./models.js";
import { unpackCodings } from "../../src/core/stored/linkedCodings.ts";
import { readLink } from "../../src/core/stored/readLink.ts";

const valueIn = (fragment, key) => new URLSearchParams(fragment.slice(1)).get(key);
const read = (path) => readModel({ name: basename(path), data: readFileSync(path) });

/** Each recorded answer, as `{ name, choice, answer }`. */
export function answersOfLink(fragment) {
  const { answers } = readLink(valueIn(fragment, "data")).recording;
  return Object.entries(answers).map(([key, answer]) => {
    const [name] = key.split(" ");
    return { name, choice: JSON.parse(key.slice(name.length)), answer };
  });
}

/** Each topic, as `{ id, words, values }`. */
export const topicsOfLink = (fragment) => readLink(valueIn(fragment, "data")).recording.results.topics;

export function labelsOfLink(fragment) {
  const payload = valueIn(fragment, "labels");
  return payload === null ? undefined : decisionsIn(unpackCodings(payload).codings);
}

/** `ask` gives `undefined` for what the project cannot answer. */
export async function openProject(path) {
  const { model, saved, codings } = await read(path);
  const analysis = analyse(model, saved.settings);
  return {
    decisions: decisionsIn(codings),
    settings: { ...analysis.settings, topWords: analysis.topWords },
    ask: (name, choice = {}) => ask(analysis, { name, choice }).answer,
  };
}

export const fingerprintsOf = async (path) => fingerprints((await read(path)).model);
