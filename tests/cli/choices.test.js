// Walks the records of all reading options and settings, from a flag to a link and into storage.
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { parseArguments } from "../../src/cli/arguments.ts";
import { readingOf } from "../../src/cli/readingFlags.ts";
import { READ_OPTIONS } from "../../src/core/model/readOptions.ts";
import { settingKeys, SETTINGS, settingsIn } from "../../src/core/model/settings.ts";
import { innerOptions, keysForFiles, optionKeys, splitOptions } from "../../src/core/read/fileOptions.ts";
import { storedOptions, storedSettings } from "../../src/core/study/fields.ts";
import { changedParams, sourceIn } from "../../src/session/route.ts";
import { inProject } from "../support/paths.js";

/** By each record's name: its flag, its key in a link, and the value of both. */
const KNOWN = {
  encoding: ["--encoding=latin1", "encoding=windows-1252", "windows-1252"],
  topicColumns: ["--topic-columns=k=1, 3-5", "topicColumns=k=1,3-5", ["k=1", "3-5"]],
  layout: ["--layout=pairs", "layout=pairs", "pairs"],
  normalise: ["--normalise", "normalise=1", true],
  headerRow: ["--header-row=0", "headerRow=0", 0],
  textColumn: ["--text-column=body", "textColumn=body", "body"],
  topWords: ["--top-words=7", "words=7", 7],
  alpha: ["--alpha=0.5 2", "alpha=0.5,2", [0.5, 2]],
  beta: ["--beta=0.02", "beta=0.02", 0.02],
  thresholds: [undefined, "thresholds=0.2,0.6,0.01", [0.2, 0.6, 0.01]],
  joinBy: ["--join=m.csv:id", "join=m.csv:id", ["m.csv:id"]],
  works: ["--works=column:book", "works=column:book", "column:book"],
  isBlind: [undefined, "blind=1", true],
  estimate: ["--estimate", "estimate=1", true],
  columnTypes: ["--type=year:a:b", "types=year:a:b", { "a:b": "year" }],
};

const MANUAL = readFileSync(inProject("docs/reference/links.md"), "utf8");
const readFlag = (flag) => readingOf(parseArguments(["files", "a.csv", flag]).flags);
const optionsIn = (params, known) => splitOptions((key) => params.getAll(key), Error, known);
const inNextView = (params) => changedParams(params, { view: "charts" });

function expectStored(schema, name, value) {
  expect(v.parse(schema, JSON.parse(JSON.stringify({ [name]: value, ofLaterRelease: 1 })))).toEqual({ [name]: value });
  expect(v.is(schema, { [name]: [null] })).toBe(false);
}

test.each(Object.entries(READ_OPTIONS))("the option %s is the same by flag, by link and stored", (key, option) => {
  // A new option needs no line above if it takes one of these texts.
  const value = KNOWN[key]?.[2] ?? ["1", "name"].map((text) => option.read(text)).find((each) => option.isValue(each));
  const link = new URLSearchParams(optionKeys({ [key]: value }));
  const [flag = `--${option.flag}${option.takes ? `=${link.get(key)}` : ""}`, written = link] = KNOWN[key] ?? [];
  expect(readFlag(flag).options).toEqual({ [key]: value });
  expect([...link]).toEqual([...new URLSearchParams(written)]);
  expect(optionsIn(new URLSearchParams(sourceIn(inNextView(link)))).options).toEqual({ [key]: value });
  expectStored(storedOptions, key, value);
  expect(MANUAL).toMatch(new RegExp(`\`${key}[\`=]`));

  // A published folder gives it only to the file that was read with it.
  const files = [
    { name: "a=b.csv", options: { [key]: value } },
    { name: "c.csv", options: {} },
  ];
  const { options, ofFiles } = optionsIn(new URLSearchParams(keysForFiles(files)), new Set(["a=b.csv", "c.csv"]));
  expect(files.map(({ name }) => innerOptions(name, ofFiles, options)?.[name] ?? options)).toEqual([
    { [key]: value },
    {},
  ]);
});

test.each(Object.entries(SETTINGS))("the setting %s is the same by flag, by link and stored", (name, { key }) => {
  const [flag, written, value] = KNOWN[name];
  const link = changedParams(new URLSearchParams(), settingKeys(flag ? readFlag(flag).settings : { [name]: value }));
  expect([...link]).toEqual([...new URLSearchParams(written)]);
  expect(settingsIn(inNextView(link))).toEqual({ [name]: value });
  expectStored(storedSettings, name, value);
  expect(MANUAL).toMatch(new RegExp(`\`${key}[\`=]`));
});

test("a folder's link says once what a flag gave to all its files", () => {
  const files = ["a.csv", "b.csv"].map((name) => ({ name, options: { normalise: true } }));
  expect(keysForFiles(files)).toEqual([["normalise", "1"]]);
});
