import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.js", "web/**/*.test.js", "test/*.test.js"],
    testTimeout: 60_000,
    maxWorkers: "100%",
  },
});
