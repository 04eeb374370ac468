export type Value = string | number | undefined;

/** One line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLine(values: readonly Value[]): string {
  return `${values.map(field).join(",")}\n`;
}

function field(value: Value): string {
  if (typeof value !== "string") return Number.isFinite(value) ? String(value) : "";
  const isFormula = /^\s*[=+\-@]|^[\t\r]/.test(value) && !/^-?\d+(\.\d+)?$/.test(value);
  const text = isFormula ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
