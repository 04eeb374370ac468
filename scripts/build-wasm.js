// Compiles kernel/ to WebAssembly and inlines it, so that the library needs no file and no fetch.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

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

async function compile(entry, flags) {
  let compiled;
  const { error } = await asc.main([entry, "-o", "module.wasm", ...FLAGS, ...flags], {
    stderr: process.stderr,
    // A decorator on a function is not TypeScript, so the source has it as a comment that the linter can parse.
    readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
    writeFile(_, bytes) {
      compiled = bytes;
    },
  });
  if (error) throw error;
  return compiled;
}

/** Takes the exported addresses out of a module. As constants, they lose their names in a user's minifier. */
function splitAddresses(bytes) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const addresses = Object.entries(exports).filter(([, value]) => value instanceof WebAssembly.Global);
  const module = binaryen.readBinary(bytes);
  module.setFeatures(binaryen.Features.SIMD128);
  for (const [name] of addresses) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  return [module.emitBinary(), addresses];
}

function write(file, binary, addresses = []) {
  const constants = addresses.map(([name, { value }]) => `export const ${name}: number = ${value};\n`);
  writeFileSync(file, `export const BINARY: string = ${JSON.stringify(binary)};\n${constants.join("")}`);
}

// Growing the memory later would detach a buffer, after which V8 checks every typed array access in the process.
const memory = ["--initialMemory", String(178 * PAGES_IN_MIB)];
// What is worth inlining is marked in the source. Level 1 keeps the optimiser from copying more.
const [kernel, addresses] = splitAddresses(await compile("kernel/index.ts", [...memory, "--shrinkLevel", "1"]));
write("src/kernel/binary.ts", base86(kernel), addresses);

// The TIFF codec is a module of its own, so that the engine stays small.
const codec = await compile("kernel/codec/index.ts", ["--importMemory", "--lowMemoryLimit", "131072"]);
write("src/formats/tiff/codec-binary.ts", base64(codec));
