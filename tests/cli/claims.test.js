import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { differences } from "../support/expected.js";
import { textOf } from "../support/models.js";
import { example, fixture, plain } from "../support/paths.js";
import { json, topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);

const BY_PARTY = [fixture("models/sotu/addresses.csv"), "--column", "party"];
const BETWEEN = ["--between", "Democratic", "--between", "Republican"];
// A table of shares is read much sooner than the state.
const ADDRESSES = ["groups", fixture("models/sotu/doc-topics.txt.gz"), ...BY_PARTY];
const PARTIES = [...ADDRESSES, ...BETWEEN];

test("groups gives the reference differences between the parties' addresses", async () => {
  const expected = JSON.parse(readFileSync(fixture("models/sotu/expected-groups.json"), "utf8"));
  const files = [example("state.gz"), example("corpus.tsv.gz")];
  const { groups, topics, warnings } = await json("groups", ...files, ...BY_PARTY, ...BETWEEN, "--unit", "works");
  expect(groups).toEqual(expected.groups);
  const gaps = expected.topics.map(({ id, difference }) => ({ id, difference }));
  expect(differences(gaps, topics, 1e-9)).toEqual([]);
  expect(warnings).toContainEqual(expect.stringMatching(/^Counting works assumes .* 33 presidents/));
});

test("groups counts presidents by default, and can compare them within decades", async () => {
  const { unit, groups, topics } = await json(...PARTIES);
  expect([unit, ...groups.map(({ n }) => n)]).toEqual(["president", 15, 18]);
  expect(topics.filter(({ q }) => q < 0.05).length).toBeLessThanOrEqual(1);
  const { stdout, stderr } = await topicscope(...PARTIES, "--unit", "president", "--within", "decade:year");
  expect(stderr).toContain("within each decade");
  expect(stdout).not.toMatch(/-0\.0000/);
});

test("a filter narrows the groups", async () => {
  const rows = textOf(fixture("models/sotu/addresses.csv"))
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  const since = (party) => rows.filter((row) => row.at(-1) === party && row[1] >= 1950).length;
  const { groups } = await json(...PARTIES, "--where", "year:1950..", "--unit", "works");
  expect(groups.map(({ n }) => n)).toEqual(["Democratic", "Republican"].map(since));
});

test.each([
  [["--between", "Democrat", "--between", "Whig"], /No document has “Democrat”.*“Democratic”/],
  [["--between", "Whig", "--between", "Whig"], /overlap/],
  [["--between", "Whig", "--between", "Republican", "--unit", "party"], /nothing to count/],
  [["--between", "Whig", "--between", "Republican", "--within", "decade:president"], /no decades/],
  [["--between", "Whig"], /two of its values/],
])("groups names the slip in %j", async (flags, message) => {
  const { status, stdout, stderr } = await topicscope(...ADDRESSES, ...flags);
  expect([status > 0, stdout]).toEqual([true, ""]);
  expect(stderr).toMatch(message);
});

test("a theme is measured as a state in which its topics were one", async () => {
  // The last topic is merged, so that the others keep their ids.
  const [header, alphas, beta, ...rows] = textOf(plain("state.gz")).trim().split("\n");
  const alpha = alphas.split(":")[1].trim().split(" ").map(Number);
  const last = alpha.length - 1;
  alpha[2] += alpha.pop();
  const merged = rows.map((row) => row.replace(new RegExp(` ${last}$`), " 2"));
  writeFileSync(scratch.at("merged.txt"), [header, `#alpha : ${alpha.join(" ")}`, beta, ...merged, ""].join("\n"));
  writeFileSync(scratch.at("labels.csv"), `topic,label,theme\n${last},,Both\n2,,Both\n`);

  const expected = (await json("metrics", scratch.at("merged.txt"))).topics;
  const { topics } = await json("metrics", plain("state.gz"), scratch.at("labels.csv"), "--themes");
  expect(topics[2]).toMatchObject({ theme: "Both", members: [2, last] });
  const numbersOf = (topic) => ({
    ...Object.fromEntries(Object.entries(topic).filter(([, value]) => typeof value === "number")),
    words: topic.words.map(({ word }) => word),
  });
  expect(Object.keys(numbersOf(expected[2])).length).toBeGreaterThan(17);
  expect(differences(expected.map(numbersOf), topics, 1e-9)).toEqual([]);
});

test("from a table of shares, a theme's w adds up; from diagnostics.xml, its coherence is unavailable", async () => {
  writeFileSync(scratch.at("labels.csv"), "topic,theme\n0,Both\n1,Both\n");
  const [first, second] = JSON.parse(readFileSync(plain("expected.json"), "utf8")).topics;
  const themeIn = async (name) => (await json("metrics", plain(name), scratch.at("labels.csv"), "--themes")).topics[0];
  expect((await themeIn("doc-topics.txt")).w).toBeCloseTo(first.w + second.w, 5);
  const ofXml = await themeIn("diagnostics.xml");
  expect([ofXml.tokens, ofXml.coherence ?? null]).toEqual([first.tokens + second.tokens, null]);
});
