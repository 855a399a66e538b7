import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

const { args, executablePath } = launchOptions();

/** With both cores busy, work on further threads and processes only costs more. */
const THRIFT = ["--js-flags=--single-threaded", "--in-process-gpu"];

export default defineConfig({
  testDir: "e2e",
  outputDir: "../test-results/e2e",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  use: { actionTimeout: 20_000, launchOptions: { executablePath, args: [...args, ...THRIFT] } },
});
