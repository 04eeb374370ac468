// Files as GDAL writes them, which were once misread or refused.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asciiGrid, scratch } from "../support/scratch.js";
import { collection } from "../support/study.js";

function gdal(here, line) {
  const [program, ...args] = line.split(" ");
  const { status, stderr, error } = here.exec(program, args);
  expect(status, error?.message ?? stderr).toBe(0);
}

test("a gap in a VRT that GDAL reads is no ground", () => {
  const here = scratch({ "a.asc": asciiGrid("1 1"), "b.asc": asciiGrid("1 1", { x: 30 }) });
  for (const tile of "ab") gdal(here, `gdal_translate -a_nodata none -a_srs EPSG:32611 ${tile}.asc ${tile}.tif`);
  gdal(here, "gdalbuildvrt -tr 5 5 fine.vrt a.tif b.tif");
  gdal(here, "gdalwarp -of VRT fine.vrt warped.vrt");
  const surface = (name) => `surface --cost ${name} --from cell:0,0`;
  expect(here.report(surface("fine.vrt")).reached).toBe(8);
  expect(here.run(surface("warped.vrt")).stderr).toContain("nodata=0");
  gdal(here, "gdalwarp -of VRT -dstnodata -9999 fine.vrt tagged.vrt");
  expect(here.run(surface("tagged.vrt")).stderr).toContain("nodata=0");
  expect(here.report(surface("warped.vrt|nodata=0")).reached).toBe(8);
});

test.each(["p.gpkg", "p.fgb", "p.tab", "p.shp"])("the fields of %s", (name) => {
  const fields = (i) => ({ name: "AB"[i], open: !i, ...(name !== "p.gpkg" && { fid: 7 }) });
  const here = scratch({ "p.json": collection(...[0, 1].map((i) => ["Point", [-84.25, 36.6], fields(i)])) });
  gdal(here, `ogr2ogr ${name} p.json`);
  const { pairs } = here.report(
    `matrix --elevation examples/jacksboro.tif --from ${name}|where=open=true --to lonlat:-84.251,36.6`,
  );
  expect(pairs.map(({ from }) => from)).toEqual(["A"]);
});

test.each([
  ["MULTISURFACE(CURVEPOLYGON(COMPOUNDCURVE((11 1,29 1,29 9),(29 9,11 9,11 1))),((51 1,59 1,55 9,51 1)))", 3],
  ["MULTICURVE(COMPOUNDCURVE((11 5,15 5),(15 5,29 5)),(51 5,59 5))", 3],
  ["CIRCULARSTRING(11 5,15 6,19 5)", undefined],
])("a GeoPackage of %s", (wkt, cells) => {
  const here = scratch({ "c.asc": asciiGrid("1 1 1 1 1 1 1"), "w.csv": `id,WKT\n1,"${wkt}"` });
  gdal(here, "ogr2ogr w.gpkg w.csv");
  const line = "surface --cost c.asc --from w.gpkg --within 1";
  if (cells) expect(here.report(line).reached).toBe(cells);
  else expect(here.run(line).stderr).toContain("CONVERT_TO_LINEAR");
});

test("a VRT that GDAL reads takes its tiles' unit, through another VRT too, and refuses two", () => {
  const unit = (name) =>
    `<PAMDataset><PAMRasterBand band="1"><UnitType>${name}</UnitType></PAMRasterBand></PAMDataset>`;
  const here = scratch({ "a.asc": asciiGrid("0 10"), "b.asc": asciiGrid("3 3", { x: 20 }) });
  gdal(here, "gdalbuildvrt -vrtnodata -1 in.vrt a.asc");
  gdal(here, "gdalbuildvrt out.vrt in.vrt");
  gdal(here, "gdalbuildvrt -tr 5 5 both.vrt a.asc b.asc");
  writeFileSync(join(here.folder, "a.asc.aux.xml"), unit("ft"));
  writeFileSync(join(here.folder, "b.asc.aux.xml"), unit("m"));
  const route = (name) => `route --elevation ${name} --from cell:0,0 --to cell:0,1`;
  expect(here.report(route("out.vrt")).ascent).toBeCloseTo(3.048, 5);
  expect(here.run(route("both.vrt")).stderr).toContain("convert the tiles to one unit");
});

test("a NetCDF whose axes are in degrees needs no CRS", () => {
  const here = scratch();
  const script = `
from array import array
from osgeo import gdal
root = gdal.GetDriverByName("netCDF").CreateMultiDimensional("bare.nc").GetRootGroup()
double, axes = gdal.ExtendedDataType.Create(gdal.GDT_Float64), []
for name, unit in ("lat", "degrees_north"), ("lon", "degrees_east"):
    axes.append(root.CreateDimension(name, None, None, 3))
    axis = root.CreateMDArray(name, axes[-1:], double)
    axis.SetUnit(unit)
    axis.Write(array("d", [10, 11, 12]).tobytes())
root.CreateMDArray("uo", axes, double).Write(array("d", [1] * 9).tobytes())`;
  expect(here.exec("/usr/bin/python3", ["-c", script]).stderr).toBe("");
  expect(here.report("info bare.nc").epsg).toBe(4326);
});
