// npm clones the repository, installs its dependencies and builds it, so this is by far the slowest test of the package.
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { copyCheckout, expectToDiagnoseAndTrain, installAsTheManualSays, run } from "./installing.js";

const { at, remove } = scratchFolder();
afterAll(remove);

/** The user's own settings may lack a name, or ask for signatures and hooks. */
const NO_SETTINGS = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const git = (...args) =>
  run(at("repository"), ["git", "-c", "user.name=test", "-c", "user.email=", ...args], NO_SETTINGS);

test("installed from a git URL, the command and the library diagnose and train", { timeout: 600_000 }, async () => {
  copyCheckout(at("repository"), ["dist"]);
  await git("init");
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "The working tree");
  mkdirSync(at("prefix/lib"), { recursive: true });
  await installAsTheManualSays(`git+${pathToFileURL(at("repository")).href}`, at("prefix"));
  await expectToDiagnoseAndTrain(at("prefix/bin/topicscope"), at("prefix/lib"));
});
