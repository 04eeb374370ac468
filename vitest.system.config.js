import { defineConfig } from "vitest/config";

// These tests need GDAL, Redis and Chromium, which .ci/run installs. They often wait, so three share two cores.
export default defineConfig({
  test: { include: ["test/system/*.test.js"], testTimeout: 120_000, hookTimeout: 180_000, maxWorkers: 3 },
});
