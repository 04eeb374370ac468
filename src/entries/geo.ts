// `leastcost/geo`: real files in and out, in Node or a browser.

import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { MemorySink } from "../formats/bytes.js";
import type { Raster } from "../formats/raster.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { checkConversion } from "../geo/conversion-notice.js";
import { Georeference } from "../geo/georeference.js";
import { fromLonLat } from "../geo/lonlat.js";
import { type Cell, type LayerInput, toLayer } from "../grid/layer.js";
import { holding, loadWhole } from "../grid/loading.js";
import { type Given, STUDY_OPTIONS } from "../job/job.js";
import type { SUPPLIED } from "../job/options/ground.js";
import { parseOptions, parseStudy } from "../job/parse.js";
import { quotedKey, reword, rewording } from "../job/spelling.js";
import type { TerrainTiles } from "../sources/terrain-tiles.js";
import { geoJson } from "../study/exports/geojson.js";
import { positioner } from "../study/exports/positions.js";
import { type Files, memoryFiles } from "../study/files.js";
import type { Site } from "../study/places.js";
import { openRasters } from "../study/rasters.js";
import { openStudy as open } from "../study/study.js";
import type { ResultGrid, Route, Router } from "../types.js";

export type { Raster, Site, TerrainTiles };

type Declared = typeof STUDY_OPTIONS;
type AsText<K extends keyof Declared> = K extends "elevation" | "cost" | "surcharge"
  ? string
  : Declared[K] extends { repeats: true }
    ? string[]
    : string;

/** The command line's flags of the ground and its rules, in camelCase, with their values as typed. */
export type StudyOptions = { -readonly [K in keyof Declared]?: AsText<K> };

/** The same, as a job holds them: a number in the library's unit may stand for a text, and one value for a list. */
export type StudyInput = Given<Declared>;

/** The contents of files by their names, sidecars such as a .prj or a .dbf included. */
export type FileContents = Record<string, Uint8Array>;
type GivenFiles = Record<string, ArrayBufferView | ArrayBufferLike | string>;

/** A router on real ground, with the ways to get places into it and results out of it. */
export interface Study {
  readonly router: Router;
  /** Of costs: `s`, `J/kg`, `m` or `cost`. */
  readonly unit: string;
  /** Reads `X,Y`, `lonlat:LON,LAT`, `cell:ROW,COL` and the names of files, as the command line does. */
  places(...specs: string[]): Promise<Site[]>;
  /** A cell's centre in WGS 84, or in map coordinates where the grid has no CRS. */
  position(cell: Cell): [x: number, y: number];
  /** The reverse: the cell under a longitude and latitude, or undefined off the grid. */
  cellAt(position: readonly number[]): Cell | undefined;
  /** The text of a GeoJSON file of routes, and of a result's outlines at `levels`. */
  toGeoJson(content: { routes?: readonly Route[]; result?: ResultGrid; levels?: readonly number[] }): Promise<string>;
  /** A compressed GeoTIFF of a layer or a result, on the study's grid. */
  toGeoTiff(layer: LayerInput, options?: { float64?: boolean }): Promise<Uint8Array<ArrayBuffer>>;
}

const inKeys = <T>(work: () => Promise<T>) => rewording(quotedKey, work);

/** A form leaves "" in a field that is not filled in. */
const withoutBlanks = (options: StudyInput) =>
  options && Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ""));

interface Hooks {
  onNotice?: (notice: string) => void;
  /** With false, a URL is refused, also where a .vrt names it. */
  fetch?: boolean;
}

/** Takes the command line's flags in camelCase, and the files that they name. A raster may also be named by its URL. */
export async function openStudy(options: StudyInput, files: GivenFiles = {}, hooks: Hooks = {}): Promise<Study> {
  return studyOn(options, memoryFiles(files, { mayFetch: hooks.fetch ?? true }), hooks);
}

/** A study whose elevation is a web map's terrain tiles. They are fetched as searches reach them. */
export async function openTerrain(
  { tiles, encoding, zoom, bounds, ...options }: TerrainTiles & Omit<StudyInput, "elevation" | "elevationUnit">,
  files: GivenFiles = {},
  hooks: Hooks = {},
): Promise<Study> {
  const clash = ["elevation", "elevationUnit"].find((key) => key in options);
  if (clash)
    throw new LeastcostError(`openTerrain does not take "${clash}": its tiles give heights in metres.`, "input", clash);
  const { openTerrainTiles } = await import("../sources/terrain-tiles.js");
  const terrain = await openTerrainTiles({ tiles, encoding, zoom, bounds }, (notice) => hooks.onNotice?.(notice));
  const others = memoryFiles(files, { mayFetch: hooks.fetch ?? true });
  const raster: Files["raster"] = async (names, chosen) =>
    String(names) === terrain.name ? terrain : others.raster(names, chosen);
  return studyOn({ ...options, elevation: terrain.name }, { ...others, raster }, hooks);
}

async function studyOn(options: StudyInput, files: Files, { onNotice }: Hooks): Promise<Study> {
  const hooks = { onNotice: (notice: string) => onNotice?.(reword(notice, quotedKey)) };
  const { router, unit, grid, places } = await inKeys(() => open(parseStudy(withoutBlanks(options)), files, hooks));
  const [geo, toMap] = [new Georeference(grid), await fromLonLat(grid)];
  return {
    router,
    unit,
    places: (...specs) => inKeys(() => places(specs.flat())),
    position: await positioner(grid),
    cellAt: ([x, y]) => geo.cellAt(...toMap(x, y)),
    async toGeoJson({ routes = [], result, levels = [] }) {
      const named = routes.map((route, i) => ({ name: `route ${i + 1}`, route }));
      await checkConversion(grid, WGS84, "Positions in GeoJSON", hooks.onNotice);
      let text = "";
      for await (const piece of geoJson({ grid, unit, result, levels: [...levels], routes: named })) text += piece;
      return text;
    },
    async toGeoTiff(input, { float64 } = {}) {
      const layer = toLayer(input, "The layer");
      if (layer.width !== grid.width || layer.height !== grid.height)
        throw new LeastcostError(
          `The layer has ${layer.width} x ${layer.height} cells, but ${grid.name} has ${grid.width} x ${grid.height}.`,
        );
      const sink = new MemorySink();
      await holding(async (hold) => {
        await loadWhole(layer, hold);
        await writeGeoTiff(layer, grid, sink, { float64 });
      });
      return sink.bytes;
    },
  };
}

/** One raster of `files`, as a layer that `createRouter` or a query takes. */
export async function openRaster(
  name: string | readonly string[],
  files: GivenFiles = {},
  options: Given<typeof SUPPLIED> = {},
): Promise<Raster> {
  // A study's options may be passed whole.
  const supply = () => parseOptions(STUDY_OPTIONS, withoutBlanks(options), "openRaster");
  return (await inKeys(() => openRasters([{ name }], supply(), memoryFiles(files, { mayFetch: true }))))[0];
}
