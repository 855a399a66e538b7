import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder, serve } from "../support/command.js";
import { differences, readExpected } from "../support/expected.js";
import { example, fixture } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const PLAIN = fixture("models/plain/state.gz");

describe("metrics", () => {
  test("prints a table by default, and CSV on request", async () => {
    const { topics } = readExpected(fixture("models/plain/expected.json"));
    const table = (await topicscope("metrics", PLAIN)).stdout.trim().split("\n");
    expect(table).toHaveLength(topics.length + 1);
    expect(table[1]).toContain(topics[0].words.slice(0, 8).join(" "));
    const [header, first] = (await topicscope("metrics", PLAIN, "--format", "csv")).stdout
      .split("\n")
      .map((line) => line.split(","));
    expect(Number(first[header.indexOf("coherence")])).toBeCloseTo(topics[0].coherence, 9);
  });

  test.each(["plain", "empty-topics"])("writes MALLET's XML for %s", async (model) => {
    const own = fixture(`models/${model}/diagnostics.xml`);
    const { stdout } = await topicscope("metrics", fixture(`models/${model}/state.gz`), "--format", "xml");
    writeFileSync(scratch.at("ours.xml"), stdout);
    expect(differences(readExpected(own).topics, readExpected(scratch.at("ours.xml")).topics, 1.1e-4)).toEqual([]);
    expect(stdout.match(/NaN|Infinity/g)).toEqual(readFileSync(own, "utf8").match(/NaN|Infinity/g));
  });

  test("escapes < rightly in XML, and refuses XML without the twelve", async () => {
    const { stdout } = await topicscope("metrics", fixture("models/scripts-and-markup/state.gz"), "--format", "xml");
    expect(stdout).toContain(">&lt;unk&gt;</word>");
    const refused = await topicscope("metrics", fixture("models/plain/doc-topics.txt"), "--format", "xml");
    expect(refused).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("all twelve") });
  });

  test("lists the runs in a folder that has several", async () => {
    const { status, stderr } = await topicscope("metrics", fixture("models/plain"), fixture("models/empty-topics"));
    expect(status).toBe(1);
    expect(stderr).toMatch(/2 different runs[^]*\n {2}1\. .*\n {2}2\. /);
  });
});

test("compare matches a folder with a file", async () => {
  const { stdout } = await topicscope("compare", fixture("models/plain"), PLAIN, "--format", "json");
  const ids = readExpected(fixture("models/plain/expected.json")).topics.map(({ id }) => id);
  expect(JSON.parse(stdout).matches).toMatchObject(ids.map((id) => ({ a: id, b: id, likeness: expect.closeTo(1, 9) })));
});

describe("serving", () => {
  let url, stop, hostname, port, hash;
  beforeAll(async () => {
    ({ url, stop } = await serve(PLAIN));
    ({ hostname, port, hash } = new URL(url));
  });
  afterAll(() => stop());
  const statusOf = (path, headers) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );

  test("serves the page, the example and the named file on loopback", async () => {
    expect(hostname).toBe("127.0.0.1");
    const bytesAt = async (path) => Buffer.from(await (await fetch(new URL(path, url))).arrayBuffer());
    expect((await bytesAt(new URLSearchParams(hash.slice(1)).get("src"))).equals(readFileSync(PLAIN))).toBe(true);
    expect((await bytesAt("example/metadata.csv")).equals(readFileSync(example("metadata.csv")))).toBe(true);
    expect(await statusOf("/")).toBe(200);
  });

  test("serves nothing else", async () => {
    const beside = `/${new URLSearchParams(hash.slice(1)).get("src").replace("state.gz", "doc-topics.txt")}`;
    for (const path of [beside, "/../node/cli.js", "/%2e%2e/%2e%2e/package.json"])
      expect(await statusOf(path)).toBe(404);
    expect(await statusOf("/", { host: "elsewhere.example" })).toBe(403);
  });
});
