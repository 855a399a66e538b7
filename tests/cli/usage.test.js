import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { parseArguments } from "../../src/cli/arguments.ts";
import { FLAGS } from "../../src/cli/flags.ts";
import { topicscope as asProcess } from "../support/command.js";
import { inProject, plain } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const STATE = plain("state.gz");
const flagsIn = (text) => Array.from(text.matchAll(/--([a-z][a-z-]*)/g), ([, name]) => name);

test("the manual names every flag, and no other", () => {
  const page = readFileSync(inProject("docs/reference/command-line.md"), "utf8");
  expect(new Set(flagsIn(page.replace(/\bnpm [^`\n]*/g, "")))).toEqual(new Set(Object.keys(FLAGS)));
});

describe("--help", () => {
  test("lists the commands, and the flags of serving", async () => {
    const { stdout } = await topicscope("--help");
    const commands = stdout.match(/(?<=^ {2}topicscope )\w+/gm);
    expect(commands).toEqual(["metrics", "files", "groups", "export", "compare", "study", "train"]);
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining(["port", "no-open", "encoding"]));
  });

  test.each([
    ["metrics", "themes", "between"],
    ["groups", "between", "port"],
    ["export", "no-labels", "format"],
    ["train", "take-out", "documents"],
  ])("of %s has --%s, and not --%s", async (command, own, foreign) => {
    const { status, stdout } = await topicscope(command, "-h");
    expect([status, stdout]).toEqual([0, expect.stringMatching(`^Usage: topicscope ${command} FILE`)]);
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining([own, "top-words"]));
    expect(flagsIn(stdout)).not.toContain(foreign);
  });
});

test.each([
  ["a.gz --no-open b.csv", { command: "serve", paths: ["a.gz", "b.csv"], flags: { "no-open": true } }],
  ["--format csv metrics a --top-words=5", { command: "metrics", flags: { format: "csv", "top-words": 5 } }],
  ["export --no-labels -oout.html metrics", { paths: ["metrics"], flags: { "no-labels": true, output: "out.html" } }],
  ["groups a --between -5..0 --between ..1850", { flags: { between: ["-5..0", "..1850"] } }],
  ["groups a --column=--x --where a=b:c", { flags: { column: "--x", where: ["a=b:c"] } }],
  ["train a --name-parts -,author --seed 1 --seed 2,3", { flags: { "name-parts": "-,author", seed: [2, 3] } }],
  ["metrics -- --odd -x", { paths: ["--odd", "-x"] }],
  [
    "train a --split 1 --take-out :12:30 --split=2",
    {
      repairs: [
        { kind: "split", topic: 1 },
        { kind: "takeOut", word: "12:30" },
        { kind: "split", topic: 2 },
      ],
    },
  ],
])("understands %s", (line, call) => {
  expect(parseArguments(line.split(" "))).toMatchObject(call);
});

test.each([
  ["metrics", "needs a file"],
  ["metrcs STATE", "“metrcs” is no file or folder, and none of the commands metrics,"],
  ["metrics STATE --fromat json", "Unknown option '--fromat'. Did you mean --format?"],
  ["-hx", "Unknown option '-x'."],
  ["metrics STATE --format", "'--format <NAME>' argument missing"],
  ["export STATE -o --documents", "--output needs a value"],
  ["export STATE -o -v", "--output needs a value"],
  ["metrics STATE --format pdf", "--format must be one of table, csv, json, xml"],
  ["metrics STATE --top-words 0", "--top-words must be a whole number from 1"],
  ["metrics STATE --alpha 1,0", "--alpha takes numbers above 0"],
  ["metrics STATE --beta 0,01", "with a point for decimals"],
  ["metrics STATE --works chapters", "--works must be names"],
  ["metrics STATE --encoding klingon", "not a known encoding"],
  ["metrics STATE --port 80", "--port does not go with metrics"],
  ["STATE --format json", "--format does not go with serving the page"],
  ["export STATE", "-o report.html"],
  ["compare STATE", "two models"],
  ["train STATE --topics 5 --threads 0", "--threads must be"],
  ["train STATE --topics 5 --keep digits,commas", "not “commas”"],
  ["train STATE --topics 5 --most-share 50", "above 0 and at most 1"],
  ["train STATE --split 1 --seed 1,2", "one --seed"],
])("%s is bad usage", async (line, message) => {
  const { status, stdout, stderr } = await topicscope(...line.split(" ").map((arg) => (arg === "STATE" ? STATE : arg)));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^topicscope: .*\nTry: topicscope (\w+ )?--help\n$/);
  expect(stderr).toContain(message);
});

test.each([
  [["--version"], { status: 0, stdout: `${version}\n`, stderr: "" }],
  [["nowhere.gz"], { status: 1, stdout: "", stderr: "topicscope: nowhere.gz: There is no such file or folder.\n" }],
  [["-x"], { status: 2, stdout: "", stderr: "topicscope: Unknown option '-x'.\nTry: topicscope --help\n" }],
])("as a process, %j ends with its status", async (args, result) => {
  expect(await asProcess(...args)).toEqual(result);
});
