import { buffer } from "node:stream/consumers";
import { decodeText } from "../formats/text.js";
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

/** A file may have been edited and saved in a code page. What a program pipes in is not, and need not wait for those. */
export async function readJobText(file: string): Promise<string> {
  const bytes = await readInput(file);
  return file === "-" ? decodeText(bytes) : (await import("../formats/encodings.js")).decodeIn(bytes);
}
