import * as fs from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { plain } from "../support/paths.js";
import { topicscope } from "./program.mjs";

let scratch;
const filesIn = (name) => fs.readdirSync(scratch.at(name), { recursive: true }).map(String).sort();
const exported = (input, output) =>
  topicscope("export", scratch.at(input), "--documents", "-o", `${scratch.at(output)}/`);

beforeEach(() => {
  scratch = scratchFolder();
  for (const folder of ["run", "site"]) fs.mkdirSync(scratch.at(folder));
  for (const name of ["state.gz", "doc-topics.txt", "model.bin"])
    fs.copyFileSync(plain(name), scratch.at(`run/${name}`));
  fs.writeFileSync(scratch.at("site/README.md"), "My course");
});
afterEach(() => scratch.remove());

test("a folder gets the files that are used, and a second export replaces only its own", async () => {
  expect((await exported("run", "site")).stderr).toContain("reveals the text");
  expect(filesIn("site/study")).toEqual(["results.topicscope", "run", "run/doc-topics.txt", "run/state.gz"]);
  fs.writeFileSync(scratch.at("site/study/notes.txt"), "Mine");
  expect((await exported("run/state.gz", "site")).status).toBe(0);
  expect(filesIn("site")).toEqual([
    ".nojekyll",
    "README.md",
    "index.html",
    "study",
    "study.json",
    "study/notes.txt",
    "study/results.topicscope",
    "study/state.gz",
  ]);
  expect(fs.readFileSync(scratch.at("site/study/state.gz")).equals(fs.readFileSync(plain("state.gz")))).toBe(true);
});

test("it writes over no page of the user's, no input, and into no input folder", async () => {
  await exported("run", "first");
  fs.writeFileSync(scratch.at("site/index.html"), "<title>My course</title>");
  const before = filesIn(".");
  expect((await exported("run", "site")).stderr).toContain("is not from an earlier export");
  expect((await exported("first/study/run/state.gz", "first")).stderr).toContain("would overwrite the input");
  expect((await exported("run", "run/site")).stderr).toContain("would lie in the input folder");
  expect(filesIn(".")).toEqual(before);
});
