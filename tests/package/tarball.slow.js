import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { inProject } from "../support/paths.js";
import { copyCheckout, expectToDiagnoseAndTrain, run } from "./installing.js";

const { at, remove } = scratchFolder();
afterAll(remove);

let packed;

beforeAll(async () => {
  copyCheckout(at("copy"), ["tests"]);
  // Before version 11, npm runs `prepare` in spite of --ignore-scripts, and that would build everything again.
  const manifest = JSON.parse(readFileSync(at("copy/package.json"), "utf8"));
  delete manifest.scripts.prepare;
  writeFileSync(at("copy/package.json"), JSON.stringify(manifest));
  [packed] = JSON.parse(await run(at("copy"), ["npm", "pack", "--ignore-scripts", "--json"]));
  mkdirSync(at("project"));
  writeFileSync(at("project/package.json"), '{ "type": "module" }');
  await run(at("project"), ["npm", "install", "--offline", at(`copy/${packed.filename}`)]);
});

test("the tarball holds the builds, their licences and no source, and installs nothing else", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths.filter((path) => !path.startsWith("dist/")).sort()).toEqual(["LICENSE", "README.md", "package.json"]);
  const needed = ["node/licenses.md", "page/licenses.md", "page/index.html", "page/example/state.gz"];
  expect(paths).toEqual(expect.arrayContaining(needed.map((path) => `dist/${path}`)));
  expect(readdirSync(at("project/node_modules")).filter((name) => !name.startsWith("."))).toEqual(["topicscope"]);
});

test("its command and its library diagnose and train", () =>
  expectToDiagnoseAndTrain(at("project/node_modules/.bin/topicscope"), at("project")));

test("its types resolve with no other package, and refuse a wrong call", async () => {
  const program = `
    import { metrics, train } from "topicscope";
    const model = await train(new Uint8Array(), { topics: 2, removesNames: "local" });
    export const coherence: number | null = metrics(model).topics[0].coherence;
    // @ts-expect-error
    await train(new Uint8Array(), { topics: 2, removesNames: "some" });
    // @ts-expect-error
    metrics(model).topics[0].coherense;
  `;
  writeFileSync(at("project/typed.ts"), program);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  expect(await run(at("project"), [inProject("node_modules/.bin/tsc"), ...flags, "typed.ts"])).toBe("");
});
