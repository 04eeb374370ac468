// A matrix on standard output. It comes in pieces, since the whole may be longer than a string can be.
import type { Answer } from "../study/answer.js";
import { csv } from "../study/exports/csv.js";
import { sayAmount } from "../study/words.js";
import { print, writeAll } from "./terminal.js";

const SHOWN_ROWS = 20;

export async function printPairs(answer: Answer): Promise<void> {
  if (!process.stdout.isTTY) return writeAll(csv(answer));
  const rows = [];
  const pairs = answer.report.pairs as (() => Iterable<{ from: string; to: string; cost: number }>) | undefined;
  for (const { from, to, cost } of pairs?.() ?? []) {
    if (rows.push([`${from} to ${to}`, cost < Infinity ? sayAmount(cost, answer.unit) : "no route"]) > SHOWN_ROWS)
      break;
  }
  const rest = rows.splice(SHOWN_ROWS).length || !pairs ? ["... and more: -o FILE.csv writes them all."] : [];
  return print([{ rows }, ...rest, ...answer.summary]);
}
