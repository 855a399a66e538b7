import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { scratchFolder, serve } from "../support/command.js";
import { stateOf } from "../support/models.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const FILES = {
  "state.txt": Buffer.from(stateOf([[["café", 0]], [["thé", 1]]], { alpha: [1, 1], sources: ["été", "mère"] })),
  "meta.csv": Buffer.from("name,author\nété,Zoë\nmère,René\n", "latin1"),
};
mkdirSync(scratch.at("run"));
for (const [name, bytes] of Object.entries(FILES)) writeFileSync(scratch.at(`run/${name}`), bytes);
writeFileSync(scratch.at("run.zip"), zipSync(FILES));
writeFileSync(scratch.at("outer.zip"), zipSync({ "run.zip": zipSync(FILES) }));

test.each(["run", "run.zip"])("one file of %s takes an encoding, by the advised path or by its name", async (run) => {
  const { stderr } = await topicscope("metrics", scratch.at(run));
  const [, advised] = /--encoding "?(.*=windows-1252)/.exec(stderr);
  expect(advised).toBe(`${scratch.at(run)}/meta.csv=windows-1252`);
  for (const value of [advised, "meta.csv=windows-1252"]) {
    const result = await topicscope("metrics", scratch.at(run), "--encoding", value);
    expect(result).toEqual({ status: 0, stdout: expect.stringContaining("café"), stderr: "" });
  }
});

test("one file's encoding goes before that of all", async () => {
  const flags = ["--encoding", "state.txt=utf-8", "--encoding", "windows-1252"];
  const result = await topicscope("metrics", scratch.at("run"), ...flags);
  expect(result).toEqual({ status: 0, stdout: expect.stringContaining("café"), stderr: "" });
});

test("a file in a zip within a zip is found by its name", async () => {
  const result = await topicscope("metrics", scratch.at("outer.zip"), "--encoding", "meta.csv=windows-1252");
  expect(result).toEqual({ status: 0, stdout: expect.stringContaining("café"), stderr: "" });
});

test("a file that is not among those to read is bad usage", async () => {
  const result = await topicscope("metrics", scratch.at("run.zip"), "--encoding", "eta.csv=windows-1252");
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("“eta.csv”") });
});

test.each([
  ["run", "meta.csv=windows-1252"],
  ["run.zip", "run.zip/meta.csv=windows-1252"],
])("serving %s names the file as the page does", async (run, value) => {
  const { url, stop } = await serve(scratch.at(run), "--encoding", "meta.csv=latin1");
  stop();
  expect(new URLSearchParams(new URL(url).hash.slice(1)).getAll("encoding")).toEqual([value]);
});

test("a stoplist is asked about as any file is, and takes the same flag", async () => {
  const list = scratch.at("stop.txt");
  writeFileSync(list, Buffer.from("café\r\n", "latin1"));
  const train = (folder, ...flags) =>
    topicscope(
      "train",
      scratch.at("run/state.txt"),
      "--topics=2",
      "--iterations=10",
      "--stoplist",
      list,
      "-o",
      scratch.at(folder),
      ...flags,
    );
  const { status, stderr } = await train("refused");
  expect([status, /--encoding "?(.*=windows-1252)/.exec(stderr)[1]]).toEqual([1, `${list}=windows-1252`]);
  for (const [folder, value] of Object.entries({ own: `${list}=windows-1252`, all: "windows-1252" })) {
    await train(folder, "--encoding", value);
    const { stoplist } = JSON.parse(readFileSync(scratch.at(`${folder}/k2-seed1/training.json`)));
    expect(stoplist).toEqual(["café"]);
  }
});
