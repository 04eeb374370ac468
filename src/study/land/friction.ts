import { LeastcostError } from "../../errors.js";
import type { Paint } from "../../geo/rasterise.js";
import type { Size } from "../../grid/layer.js";
import { type Layer, readArea } from "../../grid/layer.js";
import { changed, constant } from "../../grid/views.js";
import { MAX_MARK, Overlay } from "./overlay.js";

/** What a kind of ground costs. A friction of NaN blocks. Motors pay by surcharge, which no slope changes. */
export interface Going {
  friction: number;
  surcharge: number;
}

export const BLOCKED: Going = { friction: Number.NaN, surcharge: 0 };

/** Something laid over the cost raster. */
export interface Cover {
  going: Going;
  draw(paint: Paint): void;
}

export interface Land {
  cost?: Layer;
  surcharge?: Layer;
  /** What each value of `cost` stands for. */
  classes?: { name: string; byCode: Map<number, Going> };
  barriers: Cover["draw"][];
  /** They lie over the barriers. */
  burns: Cover[];
  /** What a metre of level ground costs at a friction of 1, by which the cheapest of overlapping burns is found. */
  levelCost: number;
}

/** The friction and surcharge of land with classes, barriers and burns, worked out as each tile is read. */
export function frictionLayers(size: Size, land: Land): { cost: Layer; surcharge?: Layer } {
  const { cost, classes } = land;
  const { overlay, goings } = drawCovers(size, land);
  const layerOf = (part: keyof Going): Layer => {
    const plain = part === "friction" ? (cost ?? constant(size, 1)) : constant(size, 0);
    const base = cost && classes ? classified(cost, classes, part) : plain;
    const values = Float64Array.from(goings, (going) => going[part]);
    return {
      ...size,
      name: cost?.name,
      read(area, into, offset, stride) {
        base.read(area, into, offset, stride);
        overlay.stamp(area, into, offset, stride, values);
      },
    };
  };
  const hasMotors = [...goings, ...(classes?.byCode.values() ?? [])].some((going) => going.surcharge > 0);
  const motors = hasMotors ? layerOf("surcharge") : undefined;
  return {
    cost: layerOf("friction"),
    surcharge: motors && land.surcharge ? sum(land.surcharge, motors) : (motors ?? land.surcharge),
  };
}

/** Marks rise from none, through barriers, to the cheapest burn. */
function drawCovers(size: Size, { barriers, burns, levelCost }: Land) {
  const price = ({ friction, surcharge }: Going) =>
    Number.isNaN(friction) ? Number.MAX_VALUE : friction * levelCost + surcharge;
  const kinds = [...new Set(burns.map(({ going }) => going))].sort((a, b) => price(b) - price(a));
  const goings = [BLOCKED, BLOCKED, ...kinds];
  if (goings.length > MAX_MARK)
    throw new LeastcostError(
      `The burns have ${kinds.length} different values, and ${MAX_MARK - 2} is the most: round them.`,
    );
  const marks = new Map(kinds.map((going, i) => [going, i + 2]));
  const overlay = new Overlay(size);
  const painter =
    (mark: number): Paint =>
    (row, first, last) =>
      overlay.paint(row, first, last, mark);
  for (const draw of barriers) draw(painter(1));
  for (const { going, draw } of burns) draw(painter(marks.get(going) ?? 0));
  return { overlay, goings };
}

function classified(cover: Layer, { name, byCode }: NonNullable<Land["classes"]>, part: keyof Going): Layer {
  const table = new Map<number, number>();
  // A class of 0.1 is stored in a Float32 raster as the nearest value that it has.
  for (const [code, going] of byCode) table.set(Math.fround(code), going[part]);
  for (const [code, going] of byCode) table.set(code, going[part]);
  const noData = part === "friction" ? Number.NaN : 0;
  return changed(cover, (values, start, width, row, col) => {
    let [code, value]: [number, number | undefined] = [Number.NaN, noData];
    for (let c = 0; c < width; c++) {
      if (values[start + c] !== code) {
        code = values[start + c];
        value = Number.isFinite(code) ? table.get(code) : noData;
      }
      if (value === undefined) {
        throw new LeastcostError(
          `${cover.name} has class ${code} at cell:${row},${col + c}, which ${name} does not list: add a row for it, with an empty value to block it.`,
        );
      }
      values[start + c] = value;
    }
  });
}

function sum(given: Layer, motors: Layer): Layer {
  return changed(given, (values, start, width, row, col) => {
    const extra = readArea(motors, { row, col, width, height: 1 });
    // A negative value is left for the engine to refuse.
    for (let c = 0; c < width; c++) if (values[start + c] >= 0) values[start + c] += extra[c];
  });
}
