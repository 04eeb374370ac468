// Compiles the kernel to WebAssembly and inlines it, so that the library needs no file and no fetch.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Growing the memory later would detach a buffer, after which V8 checks every typed array access in the process.
const PAGES = 146 * 16;

let binary;
const flags = [
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--use",
  "abort=",
  "--initialMemory",
  `${PAGES}`,
];
const { error } = await asc.main(["kernel/index.ts", "-o", "kernel.wasm", ...flags], {
  stderr: process.stderr,
  // A decorator on a function is not TypeScript, so the source has it as a comment that the linter can parse.
  readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
  writeFile: (_, contents) => {
    binary = Buffer.from(contents);
  },
});
if (error) throw error;
writeFileSync("src/kernel/binary.ts", `export const BINARY: string = "${binary.toString("base64")}";\n`);
