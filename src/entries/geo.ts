// `leastcost/geo`: real files in and out, in Node or a browser.

import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { MemorySink } from "../formats/bytes.js";
import type { Raster } from "../formats/raster.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { checkConversion } from "../geo/conversion-notice.js";
import { type Cell, type LayerInput, toLayer } from "../grid/layer.js";
import { type Given, STUDY_OPTIONS } from "../job/job.js";
import type { SUPPLIED } from "../job/options/ground.js";
import { parseOptions, parseStudy } from "../job/parse.js";
import { quotedKey, reword, rewording } from "../job/spelling.js";
import { geoJson } from "../study/exports/geojson.js";
import { positioner } from "../study/exports/positions.js";
import { memoryFiles } from "../study/files.js";
import type { Site } from "../study/places.js";
import { openRasters } from "../study/rasters.js";
import { openStudy as open } from "../study/study.js";
import type { ResultGrid, Route, Router } from "../types.js";

export type { Raster, Site };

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
  /** The text of a GeoJSON file of routes, and of a result's outlines at `levels`. */
  toGeoJson(content: { routes?: readonly Route[]; result?: ResultGrid; levels?: readonly number[] }): Promise<string>;
  /** A compressed GeoTIFF of a layer or a result, on the study's grid. */
  toGeoTiff(layer: LayerInput, options?: { float64?: boolean }): Promise<Uint8Array<ArrayBuffer>>;
}

const inKeys = <T>(work: () => Promise<T>) => rewording(quotedKey, work);

/** A form leaves "" in a field that is not filled in. */
const withoutBlanks = (options: StudyInput) =>
  options && Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ""));

/** Takes the command line's flags in camelCase, and the files that they name. */
export async function openStudy(
  options: StudyInput,
  files: GivenFiles,
  { onNotice }: { onNotice?: (notice: string) => void } = {},
): Promise<Study> {
  const hooks = { onNotice: (notice: string) => onNotice?.(reword(notice, quotedKey)) };
  const { router, unit, grid, places } = await inKeys(() =>
    open(parseStudy(withoutBlanks(options)), memoryFiles(files), hooks),
  );
  return {
    router,
    unit,
    places: (...specs) => inKeys(() => places(specs.flat())),
    position: await positioner(grid),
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
      await writeGeoTiff(layer, grid, sink, { float64 });
      return sink.bytes;
    },
  };
}

/** One raster of `files`, as a layer that `createRouter` or a query takes. */
export async function openRaster(
  name: string,
  files: GivenFiles,
  options: Given<typeof SUPPLIED> = {},
): Promise<Raster> {
  // A study's options may be passed whole.
  const supply = () => parseOptions(STUDY_OPTIONS, withoutBlanks(options), "openRaster");
  return (await inKeys(() => openRasters([{ name }], supply(), memoryFiles(files))))[0];
}
