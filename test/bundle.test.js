import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";

test("the core, bundled and minified with its kernel, is under 35 KB gzipped", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: true, lib: { entry: "dist/index.js", formats: ["iife"], name: "leastcost" } },
  });
  expect(output).toHaveLength(1);
  const { createRouter } = new Function(`${output[0].code}; return leastcost;`)();
  expect(
    createRouter({ cost: [[1, 3]] })
      .surface({ from: [0, 0] })
      .at([0, 1]),
  ).toBe(2);
  expect(gzipSync(output[0].code).length).toBeLessThan(35_000);
});
