import writeWorkbook, { type Cell } from "write-excel-file/universal";
import { LeastcostError } from "../../errors.js";
import { withoutControls } from "../../formats/escape-xml.js";
import type { Value } from "../../formats/tables/write.js";
import type { Command } from "../../job/commands.js";
import type { Answer } from "../answer.js";
import { sheetsOf } from "../sheets/of-answer.js";
import type { Column, Sheet } from "../sheets/sheet.js";
import { sayNumber, sentencesOf } from "../words.js";

/** In all sheets. The library holds each as objects, and then as text. */
const MAX_CELLS = 1_000_000;
const CELL_BYTES = 700;
/** Excel's own limit. */
const MAX_LETTERS = 32_767;
const NOISE = 1e-6;
const HOURS_FROM = 10 * 3600;

/** A workbook for people: the title and the summary's sentences, and then a sheet for each table. */
export async function* xlsx(answer: Answer, command: Command): AsyncGenerator<Uint8Array> {
  let cells = 0;
  const sheets = (await sheetsOf(answer, command)).map((sheet) => {
    const rows: Value[][] = [];
    for (const row of sheet.rows) {
      cells += row.length;
      if (cells > MAX_CELLS)
        throw new LeastcostError(
          `A workbook holds ${sayNumber(MAX_CELLS)} values at most: write a .csv.`,
          "too-large",
          "output",
        );
      rows.push(row);
    }
    return { ...sheet, rows };
  });
  answer.reserve?.(CELL_BYTES * cells);
  const lines = [
    { ...textCell(answer.title), fontWeight: "bold" as const },
    ...sentencesOf(answer.summary).map(textCell),
  ];
  const summary = { sheet: "Summary", data: lines.map((line) => [line]), columns: [{ width: 120 }] };
  const workbook = writeWorkbook([summary, ...sheets.filter(({ rows }) => rows.length).map(laidOut)]);
  yield new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}

/** Typed as a string, it is never run as a formula. To Excel, _x0041_ is an A unless its first letter is escaped. */
const textCell = (text: string) => ({
  type: String,
  value: withoutControls(text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_").slice(0, MAX_LETTERS)),
});

function laidOut({ name, columns, rows }: Sheet & { rows: Value[][] }) {
  const most = (isOf: (column: Column, at: number) => boolean) =>
    columns.reduce(
      (top, column, at) => (isOf(column, at) ? rows.reduce((a, row) => Math.max(a, sizeOf(row[at])), top) : top),
      0,
    );
  // Columns of one kind share their unit, so that they can be compared.
  const styles = columns.map((column, at) =>
    styleOf(
      column,
      most((other, i) => (column.kind ? other.kind === column.kind && other.unit === column.unit : i === at)),
    ),
  );
  const headings = columns.map(({ heading }, at) => (styles[at].unit ? `${heading} (${styles[at].unit})` : heading));
  const hasText = columns.map((_, at) => rows.some((row) => typeof row[at] === "string"));
  const cellOf = (value: Value, at: number): Cell => {
    if (typeof value === "string") return textCell(value);
    const { size = 1, places } = styles[at];
    if (value === undefined || !Number.isFinite(value)) return null;
    if (places === undefined) return { type: Number, value: Number(value.toPrecision(columns[at].kind ? 12 : 7)) };
    const rounded = Number((value / size).toFixed(places)) || 0;
    // A small area is not none.
    if (!rounded && columns[at].kind !== "whole" && Math.abs(value / size) > NOISE)
      return { type: Number, value: Number((value / size).toPrecision(2)) };
    return {
      type: Number,
      value: rounded,
      format: places ? `#,##0.${"0".repeat(places)}` : "#,##0",
    };
  };
  const widthOf = (heading: string, at: number) =>
    rows.reduce(
      (top, row) => Math.max(top, hasText[at] ? String(row[at] ?? "").length : 0),
      Math.max(11, heading.length / 2 + 3),
    );
  const header = headings.map(
    (heading, at): Cell => ({
      ...{ ...textCell(heading), fontWeight: "bold", backgroundColor: "#e8ecf0", wrap: true },
      ...{ align: hasText[at] ? "left" : "right", alignVertical: "bottom", height: 32 },
    }),
  );
  return {
    ...{ sheet: name, stickyRowsCount: 1, stickyColumnsCount: 1 },
    data: [header, ...rows.map((row) => row.map(cellOf))],
    columns: headings.map((heading, at) => ({ width: Math.min(50, widthOf(heading, at) + 2) })),
  };
}

const sizeOf = (value: Value) => (typeof value === "number" && Number.isFinite(value) ? Math.abs(value) : 0);

/** `size` is that of the unit that is shown, and `most` the greatest value. */
function styleOf({ kind, unit }: Column, most: number): { unit?: string; size?: number; places?: number } {
  if (kind === "whole") return { places: 0 };
  if (kind === "share") return { unit: "%", size: 0.01, places: 1 };
  if (kind === "area") return { unit: "km²", size: 1e6, places: most < 1e6 ? 4 : 1 };
  if (kind === "metres" || (kind === "cost" && unit === "m")) return { unit: "m", places: most < 1000 ? 1 : 0 };
  if (kind !== "cost") return {};
  if (unit === "s")
    return most < HOURS_FROM
      ? { unit: "min", size: 60, places: most < 600 ? 2 : 1 }
      : { unit: "h", size: 3600, places: 2 };
  return unit === "J/kg"
    ? { unit: "kJ/kg", size: 1000, places: 2 }
    : { places: most < 100 ? undefined : most < 1e4 ? 1 : 0 };
}
