// Compiles the TIFF codec to a WebAssembly module of its own, so that the engine's stays small.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = [
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--use",
  "abort=",
  "--importMemory",
  "--lowMemoryLimit",
  "131072",
];
const { error } = await asc.main(["kernel/codec/index.ts", "-o", "codec.wasm", ...flags], {
  stderr: process.stderr,
  writeFile: (_, contents) =>
    writeFileSync(
      "src/formats/tiff/codec-binary.ts",
      `export const BINARY: string = "${Buffer.from(contents).toString("base64")}";\n`,
    ),
});
if (error) throw error;
