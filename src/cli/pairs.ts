// A matrix on standard output. It comes in pieces, since the whole may be longer than a string can be.
import type { Answer } from "../study/answer.js";
import { csv } from "../study/exports/csv.js";
import { sayAmount } from "../study/words.js";
import { print, write } from "./terminal.js";

const SHOWN_ROWS = 20;

export async function printPairs(answer: Answer, asJson = false): Promise<void> {
  if (!asJson && process.stdout.isTTY) return showFirstRows(answer);
  for await (const piece of asJson ? json(answer) : csv(answer)) if (!(await write(piece))) return;
}

function* pairsOf({ table }: Answer): Generator<[from: string, to: string, cost: number]> {
  let isHeader = true;
  for (const row of table?.() ?? []) {
    if (!isHeader) yield row as [string, string, number];
    isHeader = false;
  }
}

function* json(answer: Answer): Generator<string> {
  let [text, separator] = [`{"unit":${JSON.stringify(answer.unit)},"pairs":[`, ""];
  for (const [from, to, cost] of pairsOf(answer)) {
    text += separator + JSON.stringify({ from, to, cost });
    separator = ",";
    if (text.length < 2 ** 16) continue;
    yield text;
    text = "";
  }
  yield `${text}]}\n`;
}

function showFirstRows(answer: Answer): Promise<void> {
  const rows = [];
  for (const [from, to, cost] of pairsOf(answer)) {
    if (rows.push([`${from} to ${to}`, cost < Infinity ? sayAmount(cost, answer.unit) : "no route"]) > SHOWN_ROWS)
      break;
  }
  const rest = rows.splice(SHOWN_ROWS).length ? ["... and more: -o FILE.csv writes them all."] : [];
  return print([{ rows }, ...rest, ...answer.summary]);
}
