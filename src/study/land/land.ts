// The friction of a cell is built in one order, whatever the order of the flags:
//
//     cost unit, classes or land use -> barriers -> burns -> multiply -> add -> exclude
//
// Each step is a view of the one before, so nothing is worked out for a tile that no search reads.

import type { Rules } from "../../cost/rules.js";
import { LeastcostError } from "../../errors.js";
import type { Cell, Layer } from "../../grid/layer.js";
import { constant } from "../../grid/views.js";
import type { Parsed, StudySettings } from "../../job/job.js";
import { forField } from "../../job/option.js";
import type { LAND } from "../../job/options/ground.js";
import type { CrossingLine, ProfilePoint, Route } from "../../types/core.js";
import type { Given } from "../given-layers.js";
import type { Layers } from "../recipe.js";
import type { Setting } from "../setting.js";
import { classesIn } from "../table-files.js";
import { fencesOf, sideOf } from "./bridges.js";
import { type Burns, openBurns } from "./burns.js";
import { byClass, type ClassShare } from "./by-class.js";
import { closuresOf } from "./closures.js";
import { openOverlay } from "./cover.js";
import { blockedUnder, changedUnder } from "./overlay.js";
import { BLOCKED, type Effort, type Price, Prices } from "./prices.js";
import { combined, openTerm, type Term } from "./terms.js";
import { byCode, classified, paced } from "./values.js";

/** The ground as it was built, and what it was built from. */
export interface Land {
  /** For the engine. */
  layers: Layers;
  unit: string;
  /** The finished layer of each part of a price that any ground has. */
  parts: { friction: Layer } & Partial<Record<keyof Price, Layer>>;
  /** What keeps a burn from bridging a barrier that it only runs beside. */
  fences: CrossingLine[];
  /** See `sideOf`. */
  sideOf(point: readonly [number, number], reach: number): (cell: Cell) => boolean;
  /** Where there are fences: a layer that does without them, since it is blocked in the cells that need them. */
  closeBanks?(layer: Layer): Layer;
  /** Where there are speeds: seconds a metre on level ground, whatever the way of travel. */
  pace?: Layer;
  /** Where there are barriers or exclusions: see `closuresOf`. */
  closures?: Layer;
  /** Where there are classes. */
  byClass?(route: Route, profile: ProfilePoint[], rules: Rules): ClassShare[];
}

export async function buildLand(
  settings: Parsed<typeof LAND> & Pick<StudySettings, "grid" | "extent">,
  given: Given,
  effort: Effort,
  setting: Setting,
): Promise<Land> {
  const { grid } = setting;
  const { classes, barrier, burn, exclude } = settings;
  const prices = new Prices(effort);
  const { codes, pace, onGrid = (layer: Layer) => layer } = given.cost ?? {};
  if (pace) forField("costUnit", () => prices.useSpeeds(String(given.cost?.values.name)));
  const table = classes ? await forField("classes", () => classesIn(classes, setting.files)) : undefined;
  if (table && !given.cost && !burn?.some(({ value }) => value?.startsWith("@")))
    throw new LeastcostError("--classes needs --cost, or a --burn FILE=@FIELD.", "input", "classes");
  const classPrices = forField("classes", () => table && byCode(table, (row) => prices.ofClass(row, table)));
  const isAmongSpeeds = Boolean(pace) || table?.holds === "speed";
  const { overlay: barriers, drawings } = await forField("barrier", () => openOverlay(barrier ?? [], setting));
  const isOnlyBurns =
    typeof settings.grid === "number" && !(given.elevation || settings.extent || settings.multiply || settings.add);
  const landUse = given.cost ? "none" : isOnlyBurns ? "all" : "by field";
  const pricing = { prices, table, isAmongSpeeds, landUse } as const;
  const { burns, ground } = await forField("burn", () => openBurns(burn ?? [], pricing, setting));
  const terms = { multiply: [] as Term[], add: [] as Term[] };
  for (const operation of ["multiply", "add"] as const) {
    for (const spec of settings[operation] ?? [])
      terms[operation].push(await forField(operation, () => openTerm(operation, spec, setting)));
  }
  const { overlay: exclusions } = await forField("exclude", () => openOverlay(exclude ?? [], setting));
  const { fences, banks } = fencesOf(grid, drawings, barriers, burns);
  const walls = drawings.flatMap(({ shape }) => shape ?? []);
  const kinds = [...burns.kinds, ...(ground?.kinds ?? [])];
  for (const kind of kinds) kind.drawings = [];

  let cost = given.cost?.values;
  if (cost && prices.hasSpeeds && !isAmongSpeeds && effort.unit !== "s") {
    const mend = table ? `give speeds in ${table.name}` : "give their unit, as in --cost-unit s/m";
    throw new LeastcostError(
      `A speed in --burn cannot go with the costs of ${cost.name}, which are no times: ${mend}, or burn a friction.`,
      "input",
      "burn",
    );
  }
  if (cost && pace) cost = paced(cost, pace, prices.levelCost);

  const build = (part: keyof Price): Layer => {
    const isFriction = part === "friction";
    const burnt = ({ overlay, kinds }: Burns, under: Layer) =>
      changedUnder(overlay, under, (values, start, end, mark) => values.fill(kinds[mark - 1].price[part], start, end));
    // As outside a raster of costs, or a route would go round the land use for next to nothing.
    const bare = ground ? BLOCKED[part] : Number(isFriction);
    let layer = (isFriction && cost && onGrid(cost)) || constant(grid, bare);
    if (ground) layer = burnt(ground, layer);
    if (cost && table && classPrices)
      layer = onGrid(
        classified(
          cost,
          table.name,
          new Map([...classPrices].map(([code, price]) => [code, price[part]])),
          BLOCKED[part],
        ),
      );
    if (barrier) layer = changedUnder(barriers, layer, (values, start, end) => values.fill(BLOCKED[part], start, end));
    if (burn) layer = burnt(burns, layer);
    for (const term of terms.multiply) layer = term(layer);
    if (!isFriction) return layer;
    for (const term of terms.add) layer = term(layer);
    return exclude ? blockedUnder(exclusions, layer) : layer;
  };

  const used = [...(classPrices?.values() ?? []), ...kinds.map(({ price }) => price)];
  const ifUsed = (part: keyof Price) => (used.some((price) => price[part] > 0) ? build(part) : undefined);
  const parts = { friction: build("friction"), surcharge: ifUsed("surcharge"), cycling: ifUsed("cycling") };
  if (!settings.multiply && !settings.add && (table || !cost)) {
    stateLeast(parts.friction, [...used.map(({ friction }) => friction), ...(cost ? [] : [1])]);
  }
  const surcharge =
    given.surcharge && parts.surcharge
      ? combined(given.surcharge, parts.surcharge, "add")
      : (given.surcharge ?? parts.surcharge);
  return {
    layers: { ...given, cost: parts.friction, surcharge, cycling: parts.cycling },
    unit: prices.hasSpeeds ? "s" : effort.unit,
    parts,
    fences,
    sideOf: (point, reach) => sideOf(walls, point, reach),
    closeBanks: banks && ((layer) => blockedUnder(banks, layer)),
    pace: prices.hasSpeeds ? paceOf(parts, prices) : undefined,
    closures: barrier || exclude ? closuresOf(grid, barriers, burns, exclusions) : undefined,
    byClass: table && ((...route) => byClass(...route, { table, codes, burns, ground })),
  };
}

/** Steers routes by the least friction. Among very unlike ones it says little, and a search from both ends does better. */
function stateLeast(friction: Layer, values: number[]): void {
  const open = values.filter(Number.isFinite);
  const least = open.reduce((a, b) => Math.min(a, b), Infinity);
  if (open.every((value) => value <= 4 * least)) Object.assign(friction, { least });
}

function paceOf(parts: Land["parts"], prices: Prices): Layer {
  const walking = combined(constant(parts.friction, 0), parts.friction, "add", prices.levelCost);
  return [parts.surcharge, parts.cycling].reduce<Layer>(
    (sum, part) => (part ? combined(sum, part, "add") : sum),
    walking,
  );
}
