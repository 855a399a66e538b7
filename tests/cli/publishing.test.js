// What `export` lets leave, and what it does to a site that is there.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { zipSync } from "fflate";
import { afterEach, beforeEach, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { textInFile } from "../support/exports.js";
import { CLI, example, fixture, plain, textOf } from "../support/paths.js";
import { workbook } from "../support/workbook.js";
import { topicscope } from "./program.mjs";

let scratch;
const write = (name, content) => fs.writeFileSync(scratch.at(name), content);
const NAMES = textOf(plain("doc-topics.txt"))
  .trim()
  .split("\n")
  .map((line) => line.split("\t")[1]);

/** By path, all that an output holds. */
function contentsOf(output) {
  const path = scratch.at(output);
  if (!output.endsWith("/")) return { [output]: textInFile(fs.readFileSync(path)) };
  const names = fs
    .readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(`${path}/${name}`).isFile());
  return Object.fromEntries(names.map((name) => [name, textInFile(fs.readFileSync(`${path}/${name}`))]));
}

const exportTo = (output, ...args) =>
  topicscope("export", ...args, "-o", scratch.at(output) + (output.endsWith("/") ? "/" : ""));

beforeEach(() => {
  scratch = scratchFolder();
  fs.mkdirSync(scratch.at("run"));
  fs.copyFileSync(plain("state.gz"), scratch.at("run/state.gz"));
});
afterEach(() => scratch.remove());

test.each([
  ["site/", false],
  ["site/", true],
  ["report.html", false],
  ["report.html", true],
])("%s holds only what the run uses (documents: %s)", async (output, documents) => {
  write("run/notes.txt", "PRIVATE notes on the referee, who is wrong about nearly everything.\n");
  write("run/.env", "TOKEN=PRIVATE\n");
  write("run/PRIVATE-salaries.csv", "person,pay\nPRIVATE,3\n");
  write("outside.csv", `name,secret\n${NAMES.map((name) => `${name},PRIVATE\n`).join("")}`);
  fs.symlinkSync(scratch.at("outside.csv"), scratch.at("run/link.csv"));
  write(
    "run/more.zip",
    zipSync({ "doc-topics.txt": fs.readFileSync(plain("doc-topics.txt")), "diary.txt": Buffer.from("PRIVATE\n") }),
  );
  write(
    "run/book.xlsx",
    workbook({
      Parties: [["name", "party"], ...NAMES.map((name) => [name, "USEDVALUE"])],
      Pay: [
        ["person", "pay"],
        ["PRIVATE", 3],
      ],
    }),
  );
  const { status, stderr } = await exportTo(output, scratch.at("run"), ...(documents ? ["--documents"] : []));
  expect(status).toBe(0);
  const all = JSON.stringify(contentsOf(output));
  expect(all).not.toMatch(/PRIVATE|notes\.txt|diary|\.env/);
  expect([all.includes("USEDVALUE"), all.includes(NAMES[3]), all.includes("#doc source")]).toEqual(
    Array(3).fill(documents),
  );
  expect(stderr.includes("run/book.xlsx/Parties.")).toBe(documents);
  const reopened = await topicscope("files", scratch.at(output.endsWith("/") ? "site/study" : output));
  expect(reopened.stdout.includes("120 of 120 rows")).toBe(documents);
});

test("a project is published without its students, and with --no-labels without any decision", async () => {
  const project = fixture("stored/v2-corpus/study.topicscope");
  await exportTo("site/", project, "--documents");
  const { "study/decisions.topicscope": decisions, ...rest } = contentsOf("site/");
  expect(decisions).toContain("Second coder");
  expect(decisions).not.toContain("Student 1");
  expect(JSON.stringify(rest)).not.toMatch(/Student 1|Second coder/);
  await exportTo("site/", project, "--no-labels");
  expect(Object.keys(contentsOf("site/")).sort()).toEqual([
    ".nojekyll",
    "index.html",
    "study.json",
    "study/results.topicscope",
  ]);
});

test("a site stays whole when the disk is full, and when the command is interrupted", async () => {
  await exportTo("site/", scratch.at("run"), "--documents");
  const before = contentsOf("site/");
  const exporting = (...files) => [CLI, "export", ...files, "--documents", "-o", `${scratch.at("site")}/`];
  const full = await new Promise((resolve) =>
    execFile(
      "sh",
      ["-c", 'ulimit -f 2000; exec "$@"', "sh", process.execPath, ...exporting(plain("doc-topics.txt"))],
      (_, __, stderr) => resolve(stderr),
    ),
  );
  expect(full).toContain("could not be written");
  expect(contentsOf("site/")).toEqual(before);

  // Large files leave time for the signal.
  const child = spawn(process.execPath, exporting(example("state.gz"), example("corpus.tsv.gz")), { stdio: "ignore" });
  const watcher = fs.watch(scratch.at("site"), () => child.kill("SIGINT"));
  await once(child, "exit");
  watcher.close();
  // The signal may come too late to stop it, and then the new site is whole.
  const after = contentsOf("site/");
  if ("study/corpus.tsv.gz" in after) expect(JSON.parse(after["study.json"]).every((name) => name in after)).toBe(true);
  else expect(after).toEqual(before);
  expect(fs.readdirSync(scratch.at("site")).filter((name) => name.startsWith(".topicscope"))).toEqual([]);
});

test("beside diagnostics.xml, notes and hidden files are not taken for texts", async () => {
  fs.rmSync(scratch.at("run/state.gz"));
  fs.copyFileSync(plain("diagnostics.xml"), scratch.at("run/diagnostics.xml"));
  fs.mkdirSync(scratch.at("run/texts"));
  for (const [name, , text] of textOf(fixture("import-files/clean.tsv.gz"))
    .trim()
    .split("\n")
    .map((line) => line.split("\t")))
    write(`run/texts/${name}.txt`, text);
  for (const name of ["notes.txt", "texts/.env"])
    write(`run/${name}`, "PRIVATE thoughts on congress and the government.\n");
  const { stderr } = await exportTo("site/", scratch.at("run"), "--documents");
  expect(stderr).toContain("run/diagnostics.xml and 120 files in run/texts");
  expect(JSON.stringify(contentsOf("site/"))).not.toContain("PRIVATE");
});
