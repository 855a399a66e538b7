// What the two ways of installing the package share. Both work on a copy, so the checkout's build is left alone.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { differences, readExpected } from "../support/expected.js";
import { inProject, plain, textOf } from "../support/paths.js";

/** Without what `npm test` adds, which would let an install find the checkout and its tools. */
export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_config_\w*prefix|GIT_)/i.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

/** Gives what a program prints, and rejects if it fails. */
export const run = (cwd, [program, ...args], env) =>
  promisify(execFile)(program, args, { cwd, env: { ...ENVIRONMENT, ...env } }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.message + error.stdout)),
  );

export function copyCheckout(folder, leftOut = []) {
  for (const name of readdirSync(inProject("")))
    if (![".git", ".bench", "node_modules", "test-results", ...leftOut].includes(name))
      cpSync(inProject(name), `${folder}/${name}`, { recursive: true });
}

/** Runs the manual's command on a package, with a prefix in place of the system's. */
export async function installAsTheManualSays(source, prefix) {
  const page = readFileSync(inProject("docs/reference/command-line.md"), "utf8");
  const [, command] = /(npm install(?: --[\w-]+)*) git\+/.exec(page);
  await run(prefix, [...command.split(" "), source], { npm_config_prefix: prefix });
}

const PROGRAM = `
import { readFile, writeFile } from "node:fs/promises";
import { metrics, readModel, train } from "topicscope";

const state = await readFile(process.argv[2]);
console.log(JSON.stringify(metrics(await readModel(state))));
const { files } = await train(state, { topics: 3, iterations: 5 });
await writeFile("library.gz", files[0].data);
`;

/** `folder` is one from which the package can be imported. */
export async function expectToDiagnoseAndTrain(command, folder) {
  const state = plain("state.gz");
  const mallet = readExpected(plain("diagnostics.xml"));
  writeFileSync(`${folder}/program.mjs`, PROGRAM);
  for (const call of [
    [command, "metrics", state, "--format=json"],
    [process.execPath, "program.mjs", state],
  ])
    expect(differences(mallet.topics, JSON.parse(await run(folder, call)).topics, mallet.tolerance)).toEqual([]);

  await run(folder, [command, "train", state, "--topics=3", "--iterations=5", "-o", "runs"]);
  const trained = textOf(`${folder}/runs/k3-seed1/state.gz`);
  const wordsIn = (text) => text.match(/\S+(?= \d+$)/gm);
  expect(wordsIn(trained)).toEqual(wordsIn(textOf(state)));
  expect(new Set(trained.match(/(?<=^\d.* )\d+$/gm))).toEqual(new Set(["0", "1", "2"]));
  expect(textOf(`${folder}/library.gz`) === trained).toBe(true);

  expect(await run(folder, [command, "export", state, "-o", "report.html"])).toBe("");
  expect(readFileSync(`${folder}/report.html`, "utf8")).toContain("<title>topicscope</title>");
}
