// Compiles kernel/ to WebAssembly and inlines it, so that the library needs no file and no fetch.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Warning 112 is about passing vectors to JavaScript, which only functions that the kernel keeps to itself could do.
const FLAGS = [
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--use",
  "abort=",
  "--disableWarning",
  "112",
];
const PAGES_IN_MIB = 16;

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
/**
 * One of the 86 characters from % to z for each byte, after { or | for the second and third 86. Adding 3 makes the
 * commonest bytes, SIMD's prefix among them, the short ones. Among code, this gzips far smaller than base64.
 */
const base86 = (bytes) =>
  Array.from(bytes, (byte) => (byte + 3) % 256)
    .map((value) => ["", "{", "|"][Math.floor(value / 86)] + String.fromCharCode(37 + (value % 86)))
    .join("");

async function compile(entry, output, encode, flags) {
  const { error } = await asc.main([entry, "-o", "module.wasm", ...FLAGS, ...flags], {
    stderr: process.stderr,
    // A decorator on a function is not TypeScript, so the source has it as a comment that the linter can parse.
    readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
    writeFile: (_, bytes) => writeFileSync(output, `export const BINARY: string = ${JSON.stringify(encode(bytes))};\n`),
  });
  if (error) throw error;
}

// Growing the memory later would detach a buffer, after which V8 checks every typed array access in the process.
await compile("kernel/index.ts", "src/kernel/binary.ts", base86, ["--initialMemory", String(178 * PAGES_IN_MIB)]);
// The TIFF codec is a module of its own, so that the engine stays small.
await compile("kernel/codec/index.ts", "src/formats/tiff/codec-binary.ts", base64, [
  "--importMemory",
  "--lowMemoryLimit",
  "131072",
]);
