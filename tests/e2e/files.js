// Files for a test to drop on the page.
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { fixture, plain } from "../support/paths.js";
import { stories } from "../support/stories.js";

/** Twelve topics with their texts, years and parties. It feeds every view, at a third of the example's cost. */
export const SMALL_STUDY = [
  plain("state.gz"),
  fixture("import-files/clean.tsv.gz"),
  fixture("models/sotu/addresses.csv"),
];

export function written(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

export function folderOfStories(files = stories()) {
  const folder = test.info().outputPath("stories");
  mkdirSync(folder);
  for (const [name, text] of files) writeFileSync(`${folder}/${name}`, text);
  return folder;
}
