// A corpus whose subjects are planted, so that a test knows what each repair should give.
import { randomLcg } from "d3";
import { parentOf } from "../../src/core/repair/parent.ts";
import { repairRun } from "../../src/core/repair/repair.ts";
import { fromText, open, stateOf } from "./models.js";
import { upTo } from "./plain.js";

export const SUBJECTS = "sea war law farm song star rail bank wine bird clay snow".split(" ");
export const wordsOf = (subject) => "abcdefghijklmnopqrstuvwx".split("").map((letter) => subject + letter);
export const WORKS = ["anna", "boris", "clara", "dora"];

/**
 * Each passage has one subject, whose topic `topicOf` gives. With `names`, a third of it is its work's own words, in a
 * topic of that work. The priors are uneven, as fitted ones are.
 */
export function plantedState({ topicOf = (subject) => subject, names = false, alpha } = {}) {
  const random = randomLcg(7);
  const drawn = (subject) => wordsOf(subject)[Math.floor(24 * random() ** 1.5)];
  const workOf = (passage) => Math.floor(passage / 60);
  const documents = upTo(240).map((passage) => {
    const subject = passage % SUBJECTS.length;
    return upTo(60).map((token) =>
      names && token % 3 === 0
        ? [drawn(WORKS[workOf(passage)]), SUBJECTS.length + workOf(passage)]
        : [drawn(SUBJECTS[subject]), topicOf(subject, passage)],
    );
  });
  const topics = Math.max(...documents.flat().map(([, topic]) => topic)) + 1;
  return stateOf(documents, {
    alpha: alpha ?? upTo(topics).map((topic) => 0.02 + topic / 1000),
    sources: upTo(240).map((passage) => `${WORKS[workOf(passage)]}_${(passage % 60) + 1}`),
  });
}

/** Topic 0 holds both the sea and the snow. */
export const mixedState = () => plantedState({ topicOf: (subject) => subject % 11 });

export const opened = (state, ...others) => open([fromText("state", state), ...others]);

export async function repaired(analysis, repairs, seed = 1) {
  const run = await repairRun(structuredClone(parentOf(analysis, repairs)), repairs, { seed });
  const state = Buffer.concat([...run.state]).toString();
  return { state, settings: run.settings, child: await opened(state, fromText("training.json", run.settings)) };
}

export const rowsIn = (state) =>
  state
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split(" "))
    .map(([, source, , , word, topic]) => ({ source, word, topic: Number(topic) }));

/** The topic that has nearly all of a subject's tokens, if one has. */
export function homeOf(state, subject) {
  const topics = Array.from(state.matchAll(new RegExp(` ${subject}\\w (\\d+)$`, "gm")), ([, topic]) => Number(topic));
  return [...new Set(topics)].find((id) => topics.filter((topic) => topic === id).length > 0.95 * topics.length);
}
