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

/** The source of a module that exports what the kernel does. A user's minifier can then drop all of the names. */
function bindingOf(bytes) {
  const module = binaryen.readBinary(bytes);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const lines = Object.entries(exports).map(([name, exported], index) => {
    const { value: inner } = binaryen.getExportInfo(module.getExport(name));
    module.removeExport(name);
    if (exported instanceof WebAssembly.Global) return `export const ${name}: number = ${exported.value};`;
    const letter = String.fromCharCode(65 + (index % 26) + 32 * Math.floor(index / 26));
    module[name === "memory" ? "addMemoryExport" : "addFunctionExport"](inner, letter);
    return `export const ${name} = compiled.${letter} as Kernel["${name}"];`;
  });
  // Further rounds of the optimiser drop the addresses, and find a little more.
  module.setFeatures(binaryen.Features.SIMD128);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.optimize();
  return `import { instantiate, type Kernel } from "./instantiate.js";
const compiled = instantiate(${JSON.stringify(base86(module.emitBinary()))});
${lines.join("\n")}
`;
}

// Growing the memory later would detach a buffer, after which V8 checks every typed array access in the process.
const memory = ["--initialMemory", String(178 * PAGES_IN_MIB)];
// What is worth inlining is marked in the source. Level 1 keeps the optimiser from copying more.
writeFileSync("src/kernel/binary.ts", bindingOf(await compile("kernel/index.ts", [...memory, "--shrinkLevel", "1"])));

// The TIFF codec is a module of its own, so that the engine stays small.
const codec = await compile("kernel/codec/index.ts", ["--importMemory", "--lowMemoryLimit", "131072"]);
writeFileSync("src/formats/tiff/codec-binary.ts", `export const BINARY: string = "${base64(codec)}";\n`);
