import { defineConfig } from "vitest/config";
import { prebuilt } from "./prebuilt.js";

export default defineConfig({
  plugins: [prebuilt],
  test: {
    include: [process.env.ALL_TESTS ? "tests/**/*.{test,slow}.js" : "tests/**/*.test.js"],
    globalSetup: "tests/prebuilt.js",
    maxWorkers: 2,
    // Importing the source anew for each file would take longer than most of them do.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
