// A study as `leastcost/geo` hands it out, in Node and in a browser alike.

import { planOf } from "../analysis/alignment/straights.js";
import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { type LineRouter, withLines } from "../extensions/lines.js";
import { MemorySink } from "../formats/bytes.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { checkConversion } from "../geo/check-conversion.js";
import { Georeference } from "../geo/georeference.js";
import { fromLonLat } from "../geo/lonlat.js";
import { type Cell, type Layer, type LayerInput, toLayer } from "../grid/layer.js";
import { holding, loadWhole } from "../grid/loading.js";
import type { Given, STUDY_OPTIONS } from "../job/job.js";
import { parseStudy } from "../job/parse.js";
import { quotedKey, reword, rewording } from "../job/spelling.js";
import type { Lent } from "../sources/storage.js";
import { asStored } from "../study/align.js";
import { named } from "../study/answer.js";
import { geoJson } from "../study/exports/geojson.js";
import { positioner } from "../study/exports/positions.js";
import { type Files, memoryFiles } from "../study/files.js";
import type { Site } from "../study/places.js";
import { openStudy as open } from "../study/study.js";
import type { ResultGrid, Route } from "../types/core.js";

/** The same, as a job holds them: a number in the library's unit may stand for a text, and one value for a list. */
export type StudyInput = Given<typeof STUDY_OPTIONS>;

export type GivenFiles = Record<string, ArrayBufferView | ArrayBufferLike | string>;

/** A router on real ground, with the ways to get places into it and results out of it. */
export interface Study {
  readonly router: LineRouter;
  /** Of costs: `s`, `J/kg`, `m` or `cost`. */
  readonly unit: string;
  /** Reads `X,Y`, `lonlat:LON,LAT`, `cell:ROW,COL` and the names of files, as the command line does. */
  places(...specs: string[]): Promise<Site[]>;
  /** A raster of people, shared out over the study's grid so that their total holds. */
  population(...specs: string[]): Promise<ResultGrid>;
  /** Polygons or a raster as zones: `layer` has each cell's zone, counted from 1, or else 0. */
  zones(spec: string): Promise<{ names: string[]; layer: Layer }>;
  /** A cell's centre in WGS 84, or in map coordinates where the grid has no CRS. */
  position(cell: Cell): [x: number, y: number];
  /** The reverse: the cell under a longitude and latitude, or undefined off the grid. */
  cellAt(position: readonly number[]): Cell | undefined;
  /** The text of a GeoJSON file of routes, and of a result's outlines at `levels`. */
  toGeoJson(content: { routes?: readonly Route[]; result?: ResultGrid; levels?: readonly number[] }): Promise<string>;
  /** The text of a DXF in the grid's CRS: routes as 3D polylines and, with `minRadius`, their tangents and arcs. */
  toDxf(content: { routes: readonly Route[]; minRadius?: number }): Promise<string>;
  /** A compressed GeoTIFF of a layer or a result, on the study's grid. */
  toGeoTiff(layer: LayerInput, options?: { float64?: boolean; unit?: string }): Promise<Uint8Array<ArrayBuffer>>;
}

export const inKeys = <T>(work: () => Promise<T>) => rewording(quotedKey, work);

/** A form leaves "" in a field that is not filled in. */
export const withoutBlanks = (options: StudyInput) =>
  options && Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ""));

export interface Hooks {
  onNotice?: (notice: string) => void;
  /** Whether a URL is fetched, also where a .vrt names it. Default: only if `files` is left out. */
  fetch?: boolean;
  /** In Node, searches use at most this many threads. Default: one for each core. */
  threads?: number;
}

/** A server may pass on its users' options and uploads, so even an empty `files` keeps it from fetching. */
export function filesOf(files: GivenFiles | undefined, { fetch = files === undefined }: Hooks, lent: Lent): Files {
  if (files !== undefined && (typeof files !== "object" || !files || Symbol.iterator in files))
    throw new LeastcostError('The files need to be an object of contents by name, as in { "dem.tif": bytes }.');
  return memoryFiles(files, { ...lent, mayFetch: fetch });
}

/** One or more names, or places, as a list. */
export function textsOf(given: unknown, taker: string, example: string): string[] {
  const texts = [given].flat(2);
  if (texts.every((text) => typeof text === "string")) return texts;
  throw new LeastcostError(`${taker} takes text, as in "${example}".`);
}

export async function studyOn(options: StudyInput, files: Files, { onNotice }: Hooks): Promise<Study> {
  const hooks = { onNotice: (notice: string) => onNotice?.(reword(notice, quotedKey)) };
  const study = await inKeys(() => open(parseStudy(withoutBlanks(options)), files, hooks));
  const { router, unit, grid, places } = study;
  const [geo, toMap] = [new Georeference(grid), await fromLonLat(grid)];
  return {
    router: withLines(router),
    unit,
    places: (...specs) => inKeys(() => places(textsOf(specs, "places", "cell:3,4"))),
    population: (...specs) =>
      inKeys(async () => (await import("../study/people/open.js")).populationGrid(specs.flat(), study)),
    zones: (spec) => inKeys(async () => (await import("../study/people/zones.js")).openZones(spec, study)),
    position: await positioner(grid),
    cellAt: ([x, y]) => geo.cellAt(...toMap(x, y)),
    async toGeoJson({ routes = [], result, levels = [] }) {
      const drawn = routes.map((route, i) => ({ name: `route ${i + 1}`, route }));
      await inKeys(() => checkConversion(grid, WGS84, "The degrees of GeoJSON", "warp the raster"));
      let text = "";
      for await (const piece of geoJson({ grid, unit, result, levels: [...levels], routes: drawn })) text += piece;
      return text;
    },
    async toDxf({ routes, minRadius }) {
      const drawn = routes.map((route) => ({
        ...named(study, "", route),
        plan: minRadius ? () => planOf(study.graph.rules, route, minRadius) : undefined,
      }));
      return (await import("../study/exports/dxf.js"))
        .dxf({ grid, routes: drawn })
        .next()
        .then(({ value }) => value);
    },
    async toGeoTiff(input, { float64, unit } = {}) {
      const layer = toLayer(input, "The layer");
      if (layer.width !== grid.width || layer.height !== grid.height)
        throw new LeastcostError(
          `The layer has ${layer.width} x ${layer.height} cells, but ${grid.name} has ${grid.width} x ${grid.height}.`,
        );
      const sink = new MemorySink();
      await holding(async (hold) => {
        await loadWhole(layer, hold);
        await writeGeoTiff(...asStored(layer, grid), sink, { float64, unit, runtime: study.graph.rules.runtime });
      });
      return sink.bytes;
    },
  };
}
