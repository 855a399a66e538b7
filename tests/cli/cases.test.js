import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { differences, readExpected } from "../support/expected.js";
import { fixture } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const cases = JSON.parse(readFileSync(fixture("cases.json"), "utf8")).map((each) => [each.name, each]);

async function run({ files, args = [] }) {
  const paths = files.map(fixture);
  const result = await topicscope("metrics", ...paths, ...args, "--format", "json");
  // A file's name must not satisfy a pattern in the message's stead.
  const message = paths.reduce(
    (text, path) => text.replaceAll(path, "FILE").replaceAll(basename(path), "FILE"),
    result.stderr,
  );
  return { ...result, message };
}

describe("gives the values of MALLET, R and gensim", () => {
  test.each(cases.filter(([, { expected }]) => expected))("%s", async (_, each) => {
    const { expected, keys, absent = [], warns = "" } = each;
    const { status, stdout, message } = await run(each);
    expect(status).toBe(0);
    expect(message).toMatch(new RegExp(warns, "i"));
    for (const { topics, tolerance } of expected.map(fixture).map(readExpected)) {
      const wanted = topics.map((topic) => ({
        ...Object.fromEntries(Object.entries(topic).filter(([key]) => !keys || keys.includes(key))),
        ...Object.fromEntries(absent.map((key) => [key, null])),
      }));
      expect(differences(wanted, JSON.parse(stdout).topics, tolerance)).toEqual([]);
    }
  });
});

describe("refuses with the cause", () => {
  test.each(cases.filter(([, { refuses }]) => refuses))("%s", async (_, each) => {
    const { status, stdout, message } = await run(each);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(message).toMatch(new RegExp(each.refuses, "i"));
    expect(message).toContain("FILE");
    expect(message).not.toMatch(/\n\s+at /);
  });
});
