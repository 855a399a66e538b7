import { defineConfig } from "vitest/config";

import { assembly } from "../vite.config.ts";

export default defineConfig({
  plugins: [assembly()],
  test: {
    include: ["tests/**/*.test.js"],
    maxWorkers: 2,
    // Importing the source anew for each file would take longer than most of them do.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
