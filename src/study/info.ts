import type { Crs } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { isFeaturesName, isOwnFeaturesName, isRasterName } from "../formats/names.js";
import type { Raster } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { measured } from "../geo/distortion.js";
import { Georeference } from "../geo/georeference.js";
import { type Box, boxOf } from "../geo/locate.js";
import { pathsOf } from "../geo/shape.js";
import { MAX_CELLS, wholeOf } from "../grid/layer.js";
import { rangeOf } from "../grid/views.js";
import { flagOf, hasAny } from "../job/option.js";
import { SUPPLIED } from "../job/options/ground.js";
import { checkSelectors, type Selection } from "../job/selection.js";
import { isUrl } from "../sources/storage.js";
import type { Answer } from "./answer.js";
import { fieldsOf, readFeatureFile } from "./features.js";
import { type Files, isRaster, type Notify, readFile, select } from "./files.js";
import { openRasters, type Supply } from "./rasters.js";
import { scaleDoubt } from "./scale.js";
import { sayCount, sayList, sayNumber, sayShare } from "./words.js";

type Description = Pick<Answer, "report" | "summary">;

const COORDINATE_HEADING = /\b(y|lat|latitude|northing)\b/i;

const short = (value: number) => Number(value.toPrecision(8));
function sayCrs(crs?: Crs): string {
  if (!crs) return "none";
  if (crs.epsg) return `${crs.name} (EPSG:${crs.epsg})`;
  return `${/^(unknown|unnamed|)$/i.test(crs.name) ? "unnamed" : crs.name} (${crs.projection?.method ?? "lon/lat"}, with no EPSG code)`;
}
const sayBox = ([left, low, right, high]: Box) =>
  `x ${short(left)} to ${short(right)}, y ${short(low)} to ${short(high)}`;
const listed = (facts: Record<string, string>) =>
  Object.entries(facts).map(([label, text]) => `${`${label}:`.padEnd(11)}${text}`);

async function holdsFeatures(selection: Selection, files: Files): Promise<boolean> {
  const { name } = selection;
  if (/\.(csv|tsv|txt)$/i.test(name) && !isUrl(name))
    return COORDINATE_HEADING.test(decodeText(readFile(files, name).subarray(0, 1 << 16)));
  if (isRasterName(name) || isUrl(name)) return false;
  // A raster is known by its first bytes, whatever its name, so any other file is one unless GDAL finds features.
  if (isOwnFeaturesName(name.replace(/:[^:/\\]+$/, "")) || isFeaturesName(name))
    return !(await isRaster(selection, files));
  return /\.\w+$/.test(name) && (await files.storage.gdal?.())?.kindOf(name) === "features";
}

/** What a file holds, as it would be read. */
export async function describe(spec: string, options: Supply, files: Files, notify: Notify): Promise<Description> {
  const selection = select(spec, files);
  const { name } = selection;
  if (await holdsFeatures(selection, files)) {
    if (hasAny(options, SUPPLIED))
      throw new LeastcostError(
        `${sayList(Object.keys(SUPPLIED).map(flagOf))} are for rasters, and ${name} is not one.`,
      );
    return describeFeatures(selection, files);
  }
  const [raster] = await openRasters([{ name: spec }], { nodata: "none", ...options }, files);
  for (const notice of raster.notices) notify(notice);
  const doubt = scaleDoubt(raster, options);
  if (doubt) notify(doubt, "crs");
  const { width, height, transform, crs } = raster;
  return describeRaster(raster, new Georeference(await measured({ width, height, transform, crs, name }, true)));
}

function describeRaster(raster: Raster, geo: Georeference): Description {
  const { width, height, bands, format, dataType, crs, nodata, transform } = raster;
  const middle = geo.metres();
  const cellSize = { width: middle.width, height: middle.height };
  const extent = boxOf([
    Float64Array.from([0, height].flatMap((row) => [...geo.toMap(row, 0), ...geo.toMap(row, width)])),
  ]);
  // The range takes every cell, which is too much to ask of a server, or of a raster that no study can take whole.
  const range = raster.load || width * height > MAX_CELLS ? undefined : rangeOf(raster, wholeOf(raster));
  const missing = range ? width * height - range.count : null;
  const varies = geo.lengths.vary ? " in the middle" : "";
  return {
    report: {
      ...{
        format,
        dataType,
        width,
        height,
        bands,
        crs: crs?.name ?? null,
        epsg: crs?.epsg ?? null,
        transform: transform ?? null,
      },
      ...{
        extent,
        cellSize,
        min: range?.min ?? null,
        max: range?.max ?? null,
        nodata: Number.isFinite(nodata ?? 0) ? (nodata ?? null) : String(nodata),
        nodataCells: missing,
      },
    },
    summary: listed({
      Format: `${format}, ${dataType}, ${sayCount(bands, "band")}`,
      Size: `${sayCount(width, "column")} x ${sayCount(height, "row")}`,
      CRS: sayCrs(crs),
      Extent: transform ? sayBox(extent) : "not georeferenced",
      "Cell size": `${sayNumber(cellSize.width)} x ${sayNumber(cellSize.height)}${crs ? ` m${varies}` : " map units, taken as metres"}`,
      Range: !range ? "not read" : range.count ? `${short(range.min)} to ${short(range.max)}` : "no cell has a value",
      Nodata: `${nodata ?? "no value is tagged"}${missing === null ? "" : `; ${sayCount(missing, "cell")} (${sayShare(missing / (width * height))})`}`,
    }),
  };
}

async function describeFeatures(selection: Selection, files: Files): Promise<Description> {
  const { name } = selection;
  checkSelectors(selection, ["layername", "where"], "a file to describe");
  const { features, crs: stated } = await readFeatureFile(selection, files);
  const crs = stated ? await parseCrs(stated, `The CRS of ${name}`) : undefined;
  const [points, lines, polygons] = (["points", "lines", "polygons"] as const).map(
    (kind) => features.filter(({ shape }) => shape[kind].length).length,
  );
  const extent = boxOf(features.flatMap(({ shape }) => pathsOf(shape)));
  const fields = fieldsOf(features);
  return {
    report: {
      features: features.length,
      points,
      lines,
      polygons,
      crs: crs?.name ?? null,
      epsg: crs?.epsg ?? null,
      extent,
      fields,
    },
    summary: listed({
      Features: `${sayNumber(features.length)}: ${sayCount(points, "point")}, ${sayCount(lines, "line")}, ${sayCount(polygons, "polygon")}`,
      CRS: crs ? sayCrs(crs) : "not stated",
      Extent: extent[0] <= extent[2] ? sayBox(extent) : "empty",
      Fields: fields.join(", ") || "none",
    }),
  };
}
