// Small files under the names that the manual uses. The topics are planted, so the right answers are known.

import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { range } from "d3";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/command.js";
import { stateOf } from "../support/models.js";
import { inProject, textOf } from "../support/paths.js";
import { stories } from "../support/stories.js";

const syllable = (number) => "bdfgklmnpr"[number % 10] + "aeiou"[Math.floor(number / 10)];

/** Six words for each of 50 subjects, the commonest first. */
export const WORDS = range(50).map((subject) => range(6).map((rank) => `z${syllable(subject)}${syllable(rank)}`));
WORDS[1][5] = "heron";
WORDS[2][5] = "applause";
WORDS[26][5] = WORDS[27][5] = "support";

/** Each has two subjects, and a Whig's also has subject 0. A token is a word and its subject. */
export const DOCUMENTS = range(100).map((number) => {
  const party = number < 40 ? "Whig" : "Tory";
  const subjects = [number % 50, (number * 7 + 3) % 50, ...(party === "Whig" ? [0] : [])];
  const tokens = subjects.flatMap((subject) =>
    WORDS[subject].flatMap((word, rank) => range(6 - rank).map(() => [word, subject])),
  );
  return { name: `speech-${syllable(number % 50)}${syllable(Math.floor(number / 50))}.txt`, party, tokens };
});

/** A run has the subjects in its topics in turn, beginning with the topic `shift`. */
const state = (size, shift = 0) =>
  gzipSync(
    stateOf(
      DOCUMENTS.map(({ tokens }) => tokens.map(([word, subject]) => [word, (subject + shift) % size])),
      { alpha: range(size).map(() => 0.1), sources: DOCUMENTS.map(({ name }) => name) },
    ),
  );

const csv = (...rows) => rows.map((row) => `${row.join()}\n`).join("");
const verdicts = (junk) => csv(["topic", "verdict"], ...range(20).map((id) => [id, id < junk ? "junk" : "keep"]));

export const SHIFT_OF_SEED_2 = 3;

const FILES = {
  "state.gz": state(30),
  "runs/k20-seed1/state.gz": state(20),
  "runs/k20-seed2/state.gz": state(20, SHIFT_OF_SEED_2),
  "runs/k50-seed1/state.gz": state(50),
  "metadata.csv": csv(
    ["name", "party", "session"],
    ...DOCUMENTS.map(({ name, party }, row) => [
      name,
      row === 99 ? "Whig; Tory" : party,
      row % 2 ? "spring" : "autumn",
    ]),
  ),
  "notes.log": "Total time: 3 seconds\n",
  "speeches.csv": csv(
    ["party", "text"],
    ...DOCUMENTS.map(({ party, tokens }) => [party, tokens.map(([word]) => word).join(" and the ")]),
  ),
  "first.csv": verdicts(5),
  "second.csv": verdicts(8),
  "names.txt": "Heron\n",
  ...Object.fromEntries(
    stories().map(([name, text], index) => [
      `novels/${1851 + index}_${name}`,
      `${text.slice(0, 3500)}. ${"The ships lay by the ship and the lamp-post. ".repeat(5)}`,
    ]),
  ),
};

/** A new folder with those files and the installed library, which lasts as long as the test. */
export function stockedFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(folder.at(name)), { recursive: true });
    writeFileSync(folder.at(name), content);
  }
  mkdirSync(folder.at("node_modules"));
  symlinkSync(inProject(""), join(folder.at("node_modules"), "topicscope"), "junction");
  return folder.at;
}

/** The tokens of a state file, read without topicscope. */
export const tokensIn = (path) =>
  textOf(path)
    .split("\n")
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split(" "))
    .map((fields) => ({ document: Number(fields[0]), word: fields.at(-2), topic: Number(fields.at(-1)) }));

export const topicSizes = (tokens, size) => range(size).map((id) => tokens.filter(({ topic }) => topic === id).length);
