import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // Each worker imports the rules once for all of its files. The rules are frozen, so tests cannot change them.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
  },
});
