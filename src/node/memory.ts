import { readFileSync } from "node:fs";
import { freemem, totalmem } from "node:os";

/** The rest is left to the system, which would end the process without a word. */
const USABLE = 0.9;

export const usableBytes = () => USABLE * Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** What a search had better keep within. Only Linux says truly how much other programs have left. */
export function spareBytes(): number {
  if (process.platform !== "linux") return usableBytes();
  let data = Infinity;
  try {
    data = Number(/^Max data size +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {}
  // `ulimit -d` also counts memory that is set aside and never written.
  return Math.min(usableBytes(), process.memoryUsage.rss() + USABLE * freemem(), data / 3);
}
