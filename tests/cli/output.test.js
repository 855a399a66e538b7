import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { CLI, plain } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const EARLIER = "<!doctype html>\n<html><head><title>topicscope</title></head>earlier</html>";
const WHOLE_PAGE = /^<!doctype html>.*<\/html>\s*$/s;

let scratch;
const textAt = (name) => fs.readFileSync(scratch.at(name), "utf8");

beforeEach(() => {
  scratch = scratchFolder();
  fs.mkdirSync(scratch.at("run/deep"), { recursive: true });
  for (const name of ["state.gz", "doc-topics.txt"]) fs.copyFileSync(plain(name), scratch.at(`run/${name}`));
  for (const name of ["earlier.html", "run/earlier.html"]) fs.writeFileSync(scratch.at(name), EARLIER);
  fs.writeFileSync(scratch.at("essay.html"), "<!doctype html><title>My essay</title>");
  fs.writeFileSync(scratch.at("broken.gz"), fs.readFileSync(plain("state.gz")).subarray(0, 500));
  fs.symlinkSync("run", scratch.at("shortcut"));
  fs.symlinkSync("earlier.html", scratch.at("link.html"));
  fs.symlinkSync("nowhere", scratch.at("dangling.html"));
  fs.linkSync(scratch.at("earlier.html"), scratch.at("hard.html"));
});
afterEach(() => scratch.remove());

/** Runs a line of shell in the scratch folder. */
function shell(line) {
  const script = `set -o pipefail; topicscope() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  return spawnSync("bash", ["-c", script], { cwd: scratch.at("."), env, encoding: "utf8", maxBuffer: 2 ** 26 });
}

/** The paths are kept as they are written, with their `..` and their final slashes. */
const exportWith = (args) =>
  topicscope("export", ...args.split(" ").map((arg) => (arg === "-o" ? arg : `${scratch.at(".")}/${arg}`)));

const everyFile = () =>
  fs
    .readdirSync(scratch.at("."), { recursive: true })
    .map((name) => [name, fs.lstatSync(scratch.at(name)).isFile() && textAt(name)]);

describe("export", () => {
  test.each([
    ["-o run/state.gz run/doc-topics.txt", "not an earlier export"],
    ["run/state.gz -o essay.html", "not an earlier export"],
    ["run/state.gz -o run/deep", "not an earlier export"],
    ["run/state.gz -o dangling.html", "not an earlier export"],
    ["run -o run/state.gz", "overwrite the input"],
    ["run -o run/earlier.html", "overwrite the input"],
    ["run/state.gz -o shortcut/deep/../state.gz", "overwrite the input"],
    ["run/state.gz link.html -o earlier.html", "overwrite the input"],
    ["run/state.gz earlier.html -o hard.html", "overwrite the input"],
    ["run -o run/new.html", "in the input folder"],
    ["run -o shortcut/deep/new.html", "in the input folder"],
    ["shortcut/ -o run/new.html", "in the input folder"],
    // Reading this input would give another error, so the refusal comes first.
    ["broken.gz -o essay.html", "not an earlier export"],
  ])("refuses %s, and changes nothing", async (args, reason) => {
    const before = everyFile();
    expect(await exportWith(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(everyFile()).toEqual(before);
  });

  test("tells of a missing folder before reading", async () => {
    const stderr = expect.stringContaining("its folder does not exist");
    expect(await exportWith("broken.gz -o missing/new.html")).toMatchObject({ status: 1, stderr });
  });

  test("writes beside an input, replaces its own export, and leaves no other file", async () => {
    for (const turn of ["first", "second"])
      expect((await exportWith("run/state.gz -o run/deep/a.html")).status, turn).toBe(0);
    expect(fs.readdirSync(scratch.at("run/deep"))).toEqual(["a.html"]);
    expect(textAt("run/deep/a.html")).toMatch(WHOLE_PAGE);
  });

  test("writes through a link, and keeps a private export private", async () => {
    fs.chmodSync(scratch.at("earlier.html"), 0o600);
    expect((await exportWith("run/state.gz -o link.html")).status).toBe(0);
    expect(fs.readlinkSync(scratch.at("link.html"))).toBe("earlier.html");
    expect(textAt("earlier.html")).not.toBe(EARLIER);
    expect(fs.statSync(scratch.at("earlier.html")).mode & 0o777).toBe(0o600);
  });

  test.each(["earlier.html", "new.html"])("changes nothing when %s cannot be written whole", (name) => {
    const before = everyFile();
    const result = shell(`ulimit -f 8; topicscope export run/state.gz -o ${name}`);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be written") });
    expect(everyFile()).toEqual(before);
  });

  test.each(["/dev/stdout > out.html", "/dev/stdout | cat > out.html", "/dev/fd/3 3>&1 >/dev/null | cat > out.html"])(
    "writes to -o %s",
    (rest) => {
      expect(shell(`topicscope export run/state.gz -o ${rest}`).status).toBe(0);
      expect(textAt("out.html")).toMatch(WHOLE_PAGE);
    },
  );
});

// Every command prints through one function.
describe("printing", () => {
  const args = "metrics run/state.gz --format json";

  test.runIf(fs.existsSync("/dev/full"))("fails on a full disk", () => {
    const stderr = "topicscope: The output could not be written: the disk is full.\n";
    expect(shell(`topicscope ${args} > /dev/full`)).toMatchObject({ status: 1, stderr });
  });

  test("fails when only part of the output fits", () => {
    fs.writeFileSync(scratch.at("out"), "x".repeat(1000));
    const result = shell(`ulimit -f 1; topicscope ${args} >> out`);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be written") });
  });

  test("succeeds when the reader closes the pipe", () => {
    expect(shell(`topicscope ${args} | true`).status).toBe(0);
  });
});
