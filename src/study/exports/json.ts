// A report may be longer than a string can be, so a long list in it is a function that gives the items.
import type { Answer } from "../answer.js";

type Report = Answer["report"];
type List = () => Iterable<Report>;

const PIECE_LETTERS = 2 ** 16;

/** The text of a report, in pieces. */
export function* json({ report }: Pick<Answer, "report">): Generator<string> {
  let text = "";
  for (const part of partsOf(report)) {
    text += part;
    if (text.length < PIECE_LETTERS) continue;
    yield text;
    text = "";
  }
  yield `${text}\n`;
}

function* partsOf(report: Report): Generator<string> {
  const plain = JSON.stringify(report);
  const lists = Object.keys(report).filter((key) => typeof report[key] === "function");
  yield plain.slice(0, -1);
  for (const [at, key] of lists.entries()) {
    yield `${at || plain !== "{}" ? "," : ""}"${key}":[`;
    let count = 0;
    for (const item of (report[key] as List)()) {
      if (count++) yield ",";
      yield* partsOf(item);
    }
    yield "]";
  }
  yield "}";
}
