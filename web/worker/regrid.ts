// The page keeps places and barriers as cells. Where a layer or an option brings another grid, they stay on their ground.
import { Georeference, type Grid } from "../../src/geo/georeference.js";
import { converter } from "../../src/geo/locate.js";
import { pick } from "../../src/job/option.js";
import { EXTENT } from "../../src/job/options/extent.js";
import { HEIGHTS, SUPPLIED } from "../../src/job/options/ground.js";
import { parseStudy } from "../../src/job/parse.js";
import { parsePoint } from "../../src/job/points.js";
import { openGiven } from "../../src/study/given-layers.js";
import { filesOf } from "./files.js";
import type { Moved, Query } from "./messages.js";

const latticeOf = ({ width, height, transform }: Grid) => String([width, height, transform]);

/** Undefined where the query's cells are those of `grid` already. */
export async function movedOnto(grid: Grid, query: Query): Promise<Moved | undefined> {
  const before = query.cells.grid === "heights" ? await gridOfHeights(query) : query.cells.grid;
  if (!before?.transform || !grid.transform || latticeOf(before) === latticeOf(grid)) return undefined;
  const [from, to, convert] = [new Georeference(before), new Georeference(grid), await converter(before.crs, grid.crs)];
  const place = (row: number, col: number) => to.toGrid(...convert(...from.centre([row, col])));
  const texts = query.cells.texts.map((text) => {
    const { first = 0, second = 0 } = parsePoint(text) ?? {};
    return [text, `cell:${place(first, second).map(Math.floor)}`];
  });
  const strokes = query.painted?.strokes.map((stroke) =>
    stroke.map((_, i) => Number((place(stroke[i & ~1], stroke[i | 1])[i & 1] - 0.5).toFixed(2))),
  );
  return { texts: Object.fromEntries(texts), strokes: strokes ?? [] };
}

async function gridOfHeights({ job, files }: Query): Promise<Grid | undefined> {
  if (!job.elevation || job.grid) return undefined;
  const settings = parseStudy({ ...pick(job, { ...SUPPLIED, ...HEIGHTS, ...EXTENT }), elevation: job.elevation });
  return (await openGiven(settings, await filesOf(files), () => {})).setting.grid;
}

export function withMoved(query: Query, { texts, strokes }: Moved): Query {
  const move = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(move)
      : typeof value === "string" && Object.hasOwn(texts, value)
        ? texts[value]
        : value;
  const job = Object.fromEntries(Object.entries(query.job).map(([key, value]) => [key, move(value)]));
  return { ...query, job: job as Query["job"], painted: query.painted && { ...query.painted, strokes } };
}
