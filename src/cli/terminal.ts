import { LeastcostError } from "../errors.js";
import type { Progress } from "../types.js";

const STATUS = { input: 2, "too-large": 2, "no-route": 3 };
const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let barIsShown = false;

/** Names from files must not be able to steer the terminal. */
const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, " ");

/** A queue's URL that is given in the wrong place ends up in a message, with or without its scheme. */
const withoutPasswords = (text: string) =>
  text.replace(/(\w:\/\/).*@|[^\s"'=]*:[^\s\\=]*@/g, "$1***@").replace(/(password=)[^\s"']+/gi, "$1***");

export function print(lines: string[]): void {
  clearProgress();
  process.stdout.write(printable(lines.map((line) => `${line}\n`).join("")));
}

export function printJson(report: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(report)}\n`);
}

export function notice(text: string): void {
  clearProgress();
  process.stderr.write(`Note: ${printable(text)}\n`);
}

/** Ends the process with one sentence and the status that the fault calls for. */
export function fail(error: unknown): never {
  const { code, message = String(error) } = (error ?? {}) as NodeJS.ErrnoException;
  // The reader of a pipe, such as `head`, has all that it wants.
  if (code === "EPIPE") process.exit(0);
  clearProgress();
  const isMemory = error instanceof RangeError && /allocation|memory/i.test(message);
  process.stderr.write(
    `leastcost: ${isMemory ? "Memory ran out: crop the rasters, or bound the search with --within." : printable(withoutPasswords(message))}\n`,
  );
  process.exit(error instanceof LeastcostError ? STATUS[error.code] : 1);
}

/** A bar on standard error, if that is a terminal, which appears only once the work has taken a while. */
export function progressBar(label: string): ((progress: Progress) => void) | undefined {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  const start = performance.now();
  let next = Math.max(start + REDRAW_MS, QUIET_MS);
  return ({ fraction, gap }) => {
    const now = performance.now();
    if (now < next) return;
    next = now + REDRAW_MS;
    const done = Math.min(1, Math.max(0, fraction));
    const bar = "#".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
    const seconds = Math.ceil(((now - start) / 1000) * (1 / done - 1));
    const left = done < 0.02 ? "" : seconds < 120 ? `, ${seconds} s left` : `, ${Math.round(seconds / 60)} min left`;
    const detail = gap !== undefined && Number.isFinite(gap) ? `, gap ${(100 * gap).toPrecision(2)}%` : left;
    const line = `${printable(label)} [${bar}] ${Math.floor(100 * done)}%${detail}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    barIsShown = true;
  };
}

export function clearProgress(): void {
  if (barIsShown) process.stderr.write("\r\x1b[K");
  barIsShown = false;
}
