import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readFeatures } from "../features/read.js";
import { sheetAsCsv } from "./workbook.js";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Sheets by name, each a list of rows. A cell is text, a number, or `[attributes, content]` as the XML has it. */
function workbook(sheets, edit = (xml) => xml) {
  const cell = (value, address) => {
    const [attributes, content] = Array.isArray(value)
      ? value
      : typeof value === "number"
        ? ["", `<v>${value}</v>`]
        : ['t="inlineStr"', `<is><t>${value}</t></is>`];
    return `<c r="${address}" ${attributes}>${content}</c>`;
  };
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, k) => cell(value, "ABCD"[k] + (i + 1))).join("")}</row>`;
  const names = Object.keys(sheets);
  const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => relation(`s${i}`, "worksheet", `worksheets/${i}.xml`)).join("")}${relation("t", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/><numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
  };
  for (const [i, name] of names.entries())
    parts[`xl/worksheets/${i}.xml`] = `<worksheet><sheetData>${sheets[name].map(row).join("")}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, Buffer.from(edit(text))])));
}

const csv = async (sheets, sheet, edit) =>
  Buffer.from(await sheetAsCsv(workbook(sheets, edit), "a.xlsx", sheet)).toString();

test.each([
  [0.30000000000000004, "0.3"],
  [1.234, "1.2340"],
  ["two\nlines, &quot;quoted&quot;", 'two lines, ""quoted""'],
  [['s="1"', "<v>0.07</v>"], "7%"],
  [['s="2"', "<v>-0.125</v>"], "-12.5%"],
  [['s="3"', "<v>7</v>"], "7"],
  [["", "<f>1+1</f><v>2</v>"], "2"],
  [["", "<f>1+1</f><v/>"], "a formula that was not worked out"],
  [['t="e"', "<f>1/0</f><v>#DIV/0!</v>"], "#DIV/0!"],
])("the cell %j reads as %s", async (cell, text) =>
  expect(await csv({ a: [[cell, 1], [2]] })).toBe(`"${text}","1"\n"2",`),
);

test("a sheet must be named where several hold anything", async () => {
  expect(await csv({ empty: [], one: [[1]] })).toBe('"1"');
  await expect(csv({ one: [[1]], two: [[2]] })).rejects.toThrow(
    "holds the sheets one, two: name one, as in a.xlsx:one",
  );
  expect(await csv({ one: [[1]], two: [[2]] }, "Two")).toBe('"2"');
});

test("places come with the numbers of their rows", async () => {
  const bytes = workbook({ a: [["Clinics"], [], ["name", "lon", "lat"], ["Été", -113.051, 37.25]] });
  const [{ line, properties, shape }] = (await readFeatures(bytes, "a.xlsx", {})).features;
  expect([line, properties.name, ...shape.points[0]]).toEqual([4, "Été", -113.051, 37.25]);
});

test("what is no workbook, or has a cell in its far corner, is refused at once", async () => {
  await expect(sheetAsCsv(zipSync({ "a.xml": Buffer.from("<a/>") }), "a.xlsx")).rejects.toThrow("a.xlsx is damaged");
  await expect(sheetAsCsv(Buffer.from("d0cf11e0", "hex"), "a.xls")).rejects.toThrow("save it as a plain .xlsx");
  await expect(csv({ a: [[["", '<v>1</v></c><c r="XFD1048576"><v>1</v>']]] })).rejects.toThrow("too large");
});

test("a cell that only has a format does not count toward a sheet's size", async () => {
  const far = '<v>1</v></c></row><row r="1048576"><c r="XFD1048576" s="1">';
  expect(await csv({ a: [[["", far]]] })).toBe('"1"');
});

const COSTS = [
  ["class", "cost"],
  [1, 5],
  [2, ["", ""]],
];
const edited = async (from, to, sheets = { Costs: COSTS }) =>
  (await csv(sheets, undefined, (xml) => xml.replaceAll(from, to))).replaceAll('"', "");

test("a merged cell holds for each of its rows", async () =>
  expect(await edited("</sheetData>", '$&<mergeCells><mergeCell ref="B2:B3"/></mergeCells>')).toBe(
    "class,cost\n1,5\n2,5",
  ));

test("cells and rows need no addresses", async () => expect(await edited(/ r="\w+"/g, "")).toBe("class,cost\n1,5\n2,"));

test("a 0 is no result in a workbook that waits to be worked out", async () => {
  const sheets = { Costs: [[1, ["", "<f>2+3</f><v>0</v>"], ["", "<f>2+3</f><v>5</v>"]]] };
  expect(await edited("</sheets>", '$&<calcPr fullCalcOnLoad="1"/>', sheets)).toBe(
    "1,a formula that was not worked out,5",
  );
  expect(await edited("</sheets>", "$&", sheets)).toBe("1,0,5");
});

test("a chart and a sheet of notes are no tables to choose among", async () => {
  const sheets = { Chart: [[1, 2]], "Read me": [["Year", 2020]], Sources: [["From a survey"]], Costs: COSTS };
  expect(await edited('worksheet" Target="worksheets/0', 'chartsheet" Target="chartsheets/0', sheets)).toBe(
    "class,cost\n1,5\n2,",
  );
});
