// `leastcost/geo`: real files in and out, in Node or a browser.
import { MemorySink } from "../formats/bytes.js";
import type { Raster } from "../formats/raster.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import type { Cell, Layer } from "../grid/layer.js";
import { geoJson } from "../study/exports/geojson.js";
import { positioner } from "../study/exports/positions.js";
import { memoryFiles } from "../study/files.js";
import type { StudyOptions } from "../study/options.js";
import type { Site } from "../study/places.js";
import { openRasters } from "../study/rasters.js";
import { openStudy as open } from "../study/study.js";
import type { ResultGrid, Route, Router } from "../types.js";

export type { Raster, Site, StudyOptions };

/** The contents of files by their names, sidecars such as a .prj or a .dbf included. */
export type FileContents = Record<string, Uint8Array>;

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
  toGeoTiff(layer: Layer, options?: { float64?: boolean }): Promise<Uint8Array>;
}

/** Takes the command line's flags in camelCase, and the files that they name. */
export async function openStudy(
  options: StudyOptions,
  files: FileContents,
  { onNotice }: { onNotice?: (notice: string) => void } = {},
): Promise<Study> {
  const { router, unit, grid, places } = await open(options, memoryFiles(files), { onNotice });
  return {
    router,
    unit,
    places: (...specs) => places(specs),
    position: await positioner(grid),
    async toGeoJson({ routes = [], result, levels = [] }) {
      const named = routes.map((route, i) => ({ name: `route ${i + 1}`, route }));
      let text = "";
      for await (const piece of geoJson({ grid, unit, result, levels: [...levels], routes: named })) text += piece;
      return text;
    },
    async toGeoTiff(layer, { float64 } = {}) {
      const sink = new MemorySink();
      await writeGeoTiff(layer, grid, sink, { float64 });
      return sink.bytes;
    },
  };
}

/** One raster of `files`, as a layer that `createRouter` or a query takes. */
export async function openRaster(
  name: string,
  files: FileContents,
  options: Pick<StudyOptions, "band" | "nodata" | "crs"> = {},
): Promise<Raster> {
  return (await openRasters([name], options, memoryFiles(files), false))[0];
}
