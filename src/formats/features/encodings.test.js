import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readFeatures } from "./read.js";

const PARTS = unzipSync(readFileSync(new URL("fixtures/fields.zip", import.meta.url)));

/** The fixture with these bytes for the name of its first feature, "Été". */
function shapefile(hex, language, cpg) {
  const dbf = Buffer.from(PARTS["survey/fields.dbf"]);
  const start = dbf.readUInt16LE(8) + 1;
  dbf.fill(" ", start, start + 8).write(hex, start, "hex");
  dbf[29] = language;
  const beside = { "a.dbf": dbf, "a.cpg": cpg && Buffer.from(cpg) };
  return readFeatures(PARTS["survey/fields.shp"], "a.shp", { sidecar: (name) => beside[name] });
}

test.each([
  ["Озеро", "cee7e5f0ee", 201],
  ["Озеро", "8ea7a5e0ae", 38],
  ["Łódź", "9da264ab", 100],
  ["Été", "907482", 1],
  ["湖", "8cce", 19],
  ["Été", "c974e9", 87],
  ["Été", "c38974c3a9", 87],
  ["Øre", "9d7265", 87, "850"],
  ["Øre", "9d7265", 0, "OEM 865\r\n"],
  ["Łódź", "a3f364bc", 201, "ISO 88592"],
  ["Озеро", "cee7e5f0ee", 1, "ANSI 1251"],
  ["Été", "c38974c3a9", 201, "65001"],
])("a .dbf gives %s from %s, with the language byte %i and the .cpg %j", async (name, ...file) => {
  const { features, notices } = await shapefile(...file);
  expect([features[0].properties.name, notices]).toEqual([name, []]);
});

test("an encoding that is not known is told, where it matters", async () => {
  expect((await shapefile("c974", 105)).notices).toEqual([expect.stringContaining("encoding 620")]);
  expect((await shapefile("4574", 0, "EBCDIC")).notices).toEqual([]);
});

test("XML is read in the encoding that it declares", async () => {
  const gpx = (encoding, hex) =>
    readFeatures(
      Buffer.concat([
        Buffer.from(`<?xml version='1.0' encoding="${encoding}"?><gpx><wpt lat="1" lon="2"><name>`),
        Buffer.from(hex, "hex"),
        Buffer.from("</name></wpt></gpx>"),
      ]),
      "a.gpx",
      {},
    ).then(({ features }) => features[0].properties.name);
  expect(await gpx("windows-1251", "cee7e5f0ee")).toBe("Озеро");
  expect(await gpx("ISO-8859-2", "a3f364bc")).toBe("Łódź");
  expect(await gpx("Shift_JIS", "8cce")).toBe("湖");
  await expect(gpx("EBCDIC", "41")).rejects.toThrow("a.gpx is in the encoding EBCDIC");
});
