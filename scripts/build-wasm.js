// Compiles kernel/ to WebAssembly and inlines it, so that the library needs no file and no fetch.
// Hexadecimal keeps bytes whole, and so gzips a sixth smaller than base 64.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS = [
  ...["-O3", "--noAssert", "--runtime", "stub", "--use", "abort="],
  ...["--enable", "simd,nontrapping-f2i", "--importMemory", "--noExportMemory", "--zeroFilledMemory"],
  ...["--maximumMemory", "65536"],
  // Warning 112 is about passing vectors to JavaScript, which only functions that the kernel keeps to itself could do.
  ...["--disableWarning", "112"],
  // Names are for profilers.
  ...(process.env.LEASTCOST_PROFILE ? ["--debug"] : []),
];

/** Static data must fit the `scratchBytes` that src/runtime/threads.ts gives the module on each thread. */
async function compile(entry, scratchBytes, output) {
  const { error } = await asc.main([entry, "-o", "module.wasm", ...FLAGS, "--lowMemoryLimit", String(scratchBytes)], {
    stderr: process.stderr,
    // A decorator on a function is not TypeScript, so the source has it as a comment that the linter can parse.
    readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
    writeFile: (_, bytes) =>
      writeFileSync(output, `export const BINARY: string = "${Buffer.from(bytes).toString("hex")}";\n`),
  });
  if (error) throw error;
}

await compile("kernel/index.ts", 3 * 2 ** 18, "src/runtime/kernel-binary.ts");
// The TIFF codec is a module of its own, so that the engine stays small.
await compile("kernel/codec/index.ts", 2 ** 18, "src/formats/tiff/codec-binary.ts");
