// Runs every check, goes on after a failure, and ends with the count.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { ENGINES, isInstalled } from "./engines/drivers.js";
import { ensureChrome } from "./support/browser.js";
import { skippedPrograms } from "./support/programs.js";

const REPORT = "test-results/report.json";
if (process.argv.includes("--all")) process.env.ALL_TESTS = "1";
const totals = { passed: 0, failed: 0 };

/** A command counts as one check, unless `countsIn` finds the counts of its tests in the report that it wrote. */
function check(name, command, countsIn) {
  console.log(`\n== ${name}`);
  rmSync(REPORT, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT };
  const isFine = spawnSync(command, { shell: true, stdio: "inherit", env }).status === 0;
  const [passed, failed] = existsSync(REPORT)
    ? countsIn(JSON.parse(readFileSync(REPORT, "utf8")))
    : [Number(isFine), 0];
  totals.passed += passed;
  totals.failed += Math.max(failed, Number(!isFine));
  return isFine;
}

ensureChrome();
check("Format", "npx oxfmt --check");
check("Types", "npx tsc");
if (check("Build", "npm run --silent build")) {
  // The linter follows the tests' import of the built library, so it comes after the build.
  check("Lint", "npx oxlint --type-aware --deny-warnings");
  check(
    "Core, session, command line and manual",
    `npx vitest run --config tests/vitest.config.js --reporter=default --reporter=json --outputFile=${REPORT}`,
    ({ numPassedTests, numFailedTests }) => [numPassedTests, numFailedTests],
  );
  check("Page", "npx playwright test --config tests/playwright.config.js --reporter=list,json", ({ stats }) => [
    stats.expected,
    stats.unexpected,
  ]);
}
const lackingEngines = process.env.ALL_TESTS ? ENGINES.filter((engine) => !isInstalled(engine)) : [];
const skipped = [
  ...lackingEngines.map(({ name, programs }) => `Skipped the tests in ${name}, which need ${programs.join(", ")}.`),
  ...skippedPrograms(),
];
if (skipped.length > 0) console.log(`\n${skipped.join("\n")}\nOn Debian with micromamba, .ci/run installs them.`);
if (!process.env.ALL_TESTS)
  console.log("\nLeft out Firefox, WebKit and installing the package. `npm test -- --all` tests those too.");
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
