import { LeastcostError } from "../errors.js";
import type { Answer } from "../study/answer.js";
import { linesOf, type Summary } from "../study/words.js";
import type { Progress } from "../types/core.js";

const STATUS = { input: 2, "too-large": 2, "no-route": 3, failed: 1 };
const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let barIsShown = false;

/** How the terminal speaks. A command that a program drives changes it. */
export const voice = {
  reword: (text: string) => text,
  /** Notices and progress go to standard error as lines of JSON. */
  hasEvents: false,
  /** A failure goes to standard output too, as JSON. */
  failsInJson: false,
};

// What cannot be said on standard error is no reason to stop. Faults of standard output come back through `write`.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Names from files must not be able to steer the terminal. */
const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, " ");

/** A password may hold anything, so it runs to the last @ that starts no word. */
const LOGIN = /(\w+:\/\/)(?:[^\s/]*:.{0,500}(?<! )|[^\s/]*)@/g;
/** Its colon is that of a port. */
const PLAIN_URL = /^https?:\/\/(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\])(:\d+)?[/\s]/i;

/** A queue's URL that is given in the wrong place ends up in a message, with or without its scheme. */
const withoutPasswords = (text: string) =>
  text
    .replace(LOGIN, (whole: string, scheme: string) => (PLAIN_URL.test(whole) ? whole : `${scheme}***@`))
    .replace(/(?<![^\s"'=])[^\s"'=:]*:(?!\/\/)[^\s\\=]{0,500}@/g, "***@")
    .replace(/(password=)[^\s"']+/gi, "$1***");

/** Returns whether anyone still reads: the reader of a pipe, such as `head`, may have all that it wants. */
export function write(text: string): Promise<boolean> {
  clearProgress();
  return new Promise((resolve, reject) =>
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve(!error);
      else reject(new Error(`Standard output cannot be written (${error.code}).`));
    }),
  );
}

export async function writeAll(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) if (!(await write(piece))) return;
}

export async function print(lines: Summary): Promise<void> {
  await write(
    printable(
      linesOf(lines)
        .map((line) => `${voice.reword(line)}\n`)
        .join(""),
    ),
  );
}

export async function printJson(report: unknown): Promise<void> {
  await write(`${JSON.stringify(report)}\n`);
}

const emit = (event: object) => process.stderr.write(`${JSON.stringify(event)}\n`);

export function notice(text: string, field?: string): void {
  clearProgress();
  if (voice.hasEvents) emit({ notice: voice.reword(text), field });
  else process.stderr.write(`Note: ${printable(voice.reword(text))}\n`);
}

/** Tells a program what a person would have read, and where the answer lies, which neither JSON nor a .npy says. */
export async function announce({ summary, unit, grid: { transform, crs } }: Answer): Promise<void> {
  if (!voice.hasEvents) return;
  const wkt = crs && (await import("../crs/to-wkt.js")).toWkt(crs);
  emit({ summary: linesOf(summary).map(voice.reword).join("\n"), unit, transform, crs: wkt });
}

function errorOf(cause: unknown) {
  const { message: said = String(cause) } = (cause ?? {}) as Error;
  // V8 gives this fault no code.
  const isMemory = cause instanceof RangeError && /allocation|memory/i.test(said);
  const known = cause instanceof LeastcostError ? cause : undefined;
  const text = isMemory
    ? "Memory ran out: crop the rasters, or bound the search with --within."
    : withoutPasswords(said);
  return { code: known?.code ?? ("failed" as const), field: known?.field, message: voice.reword(text) };
}

export const emitError = (cause: unknown) => void emit({ error: errorOf(cause) });

/** Ends the process with one sentence and the status that the fault calls for. */
export function fail(cause: unknown): never {
  clearProgress();
  const error = errorOf(cause);
  if (voice.failsInJson) process.stdout.write(`${JSON.stringify({ error })}\n`);
  if (voice.hasEvents) emit({ error });
  else process.stderr.write(`leastcost: ${printable(error.message)}\n`);
  process.exit(STATUS[error.code]);
}

/** Shows the progress of one stage of the work, where anyone is looking. */
export function progressOf(stage: string): ((progress: Progress) => void) | undefined {
  if (!voice.hasEvents) return progressBar(stage);
  let next = 0;
  return ({ fraction, gap }) => {
    if (performance.now() < next) return;
    next = performance.now() + REDRAW_MS;
    emit({ progress: Math.min(1, Math.max(0, fraction)), stage, gap });
  };
}

/** A bar on standard error, if that is a terminal, which appears only once the work has taken a while. */
function progressBar(label: string): ((progress: Progress) => void) | undefined {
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
