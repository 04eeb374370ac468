import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";

/** Bundles and minifies a program that imports `names` from the core, and checks that it works. */
async function gzippedBytesWith(names) {
  const folder = mkdtempSync(join(tmpdir(), "leastcost-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entry = join(folder, "program.js");
  writeFileSync(entry, `import { ${names} } from ${JSON.stringify(resolve("dist/index.js"))}; use(${names});`);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: true, lib: { entry, formats: ["iife"], name: "program" } },
  });
  expect(output).toHaveLength(1);
  let imported;
  new Function("use", output[0].code)((...values) => {
    imported = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  });
  const surface = imported.createRouter({ cost: [[1, 3]] }).surface({ from: [0, 0] });
  expect(surface.at([0, 1])).toBe(2);
  return gzipSync(output[0].code).length;
}

test("a program that makes routers is under 53 KB gzipped, with the kernel", async () => {
  expect(await gzippedBytesWith(["createRouter", "LeastcostError"])).toBeLessThan(53_000);
});

test("one that imports all of the core, outlines too, is under 53 KB as well", async () => {
  expect(await gzippedBytesWith(Object.keys(await import("../dist/index.js")))).toBeLessThan(53_000);
});
