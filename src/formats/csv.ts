import Papa from "papaparse";
import { LeastcostError } from "../errors.js";

export interface Row {
  line: number;
  cells: string[];
}

interface Dialect {
  delimiter: string;
  /** How many rows to read, if not all. */
  preview?: number;
  /** With the file's name, an open quote is an error. */
  name?: string;
}

/** The rows of delimited text whose lines end in `\n`, with their cells trimmed. */
export function eachRow(text: string, { delimiter, preview, name }: Dialect, take: (row: Row) => void): void {
  // A quote after a space still opens a value, as in `1, "Main road"`.
  const tidy = text.replace(new RegExp(`(^|[${delimiter.replace(/[\\^\]]/, "\\$&")}]) +"`, "gm"), '$1"');
  let line = 1;
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: "\n",
    preview,
    step: ({ data, errors }) => {
      if (name && errors.length) throw new LeastcostError(`${name}, line ${line}: a quote is not closed.`);
      take({ line, cells: data.map((cell) => cell.trim()) });
      line += data.join("").split("\n").length;
    },
  });
}
