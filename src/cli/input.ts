import { buffer } from "node:stream/consumers";
import { notice } from "./terminal.js";

/** A whole file, or standard input for `-`. */
export async function readInput(file: string): Promise<Uint8Array> {
  if (file === "-") {
    if (process.stdin.isTTY) notice("Reading the input from the keyboard; end it with Ctrl-D.");
    return buffer(process.stdin);
  }
  const [{ diskFiles }, { readFile }] = await Promise.all([import("../node/disk.js"), import("../study/files.js")]);
  return readFile(diskFiles(), file);
}
