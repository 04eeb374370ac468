import { Georeference } from "../../geo/georeference.js";
import type { Key } from "../../job/job.js";
import { flagOf } from "../../job/option.js";
import { flagsOf } from "../../job/spelling.js";
import { sayNumber } from "../words.js";
import { nearestThatWorks, type Trials, type Trip } from "./trials.js";

/** One option that stands in the way, as it was given, and what to do about it. */
export interface Cause {
  field: Key;
  given: string;
  mend: string;
}

/** Slopes are tried in steps of a tenth of a percent, and distances in these shares of what was given. */
const SLOPE_STEPS = 1000;
const STEEPEST = 1e3 * SLOPE_STEPS;
const DISTANCE_STEPS = 16;

const spelt = (field: Key, value: unknown) => flagsOf({ [field]: value }).join(" ");

const toFigures = (value: number, figures: number) => {
  const unit = 10 ** (Math.floor(Math.log10(value)) - figures + 1);
  return value && Number((Math.floor(value / unit) * unit).toPrecision(figures));
};

/** The greatest of some round distances under `given` that works, where none at all is known to. */
async function distanceCause(field: Key, given: number, works: (metres: number) => Promise<boolean>): Promise<Cause> {
  const metresOf = (step: number) => toFigures((given * step) / DISTANCE_STEPS, 2);
  const metres = metresOf(await nearestThatWorks(DISTANCE_STEPS, 0, (step) => works(metresOf(step))));
  const mend = metres
    ? `${flagOf(field)} ${metres}m would do`
    : `even ${metresOf(1)}m is too much, but there is a route without it`;
  return { field, given: `${flagOf(field)} ${sayNumber(given)}m`, mend };
}

/** For a trip that has a route where it may turn as it likes. */
export async function turnCauses(trials: Trials, trip: Trip): Promise<Cause[]> {
  const { maxTurn, minRadius } = trip;
  const { moves } = trials.study.graph.rules;
  const causes: Cause[] = [];
  if (maxTurn !== undefined && (await trials.works({ ...trip, maxTurn: undefined }))) {
    const shape = new Georeference(trials.study.grid).metres();
    const angles = moves.flatMap((a) => moves.map((b) => Math.ceil(shape.angleBetween(a, b) - 1e-9)));
    const wider = [...new Set(angles)].filter((angle) => angle > maxTurn).sort((a, b) => a - b);
    const least = await nearestThatWorks(-1, wider.length - 1, (at) => trials.works({ ...trip, maxTurn: wider[at] }));
    const mends = [spelt("maxTurn", wider[least])];
    for (const count of [16, 32] as const) {
      if (count <= moves.length || mends.length > 1 || !(await trials.works(trip, trials.withRules({ moves: count }))))
        continue;
      mends.unshift(spelt("moves", count));
    }
    causes.push({
      field: "maxTurn",
      given: `${spelt("maxTurn", maxTurn)} with ${moves.length} moves`,
      mend: `${mends.join(" or ")} would do`,
    });
  }
  if (minRadius && (await trials.works({ ...trip, minRadius: undefined }))) {
    causes.push(await distanceCause("minRadius", minRadius, (metres) => trials.works({ ...trip, minRadius: metres })));
  }
  return causes;
}

/** The rules and layers that, each alone, keep a trip with no limit on turns from a route. */
export async function groundCauses(trials: Trials, trip: Trip): Promise<Cause[]> {
  const { settings, recipe } = trials.study;
  const { clearance, corners, model } = settings;
  const { moves } = recipe.rules;
  const causes: Cause[] = [];
  for (const field of ["maxSlope", "maxSideSlope"] as const) {
    const limit = settings[field];
    const worksAt = (step: number) => trials.works(trip, trials.withRules({ [field]: step / SLOPE_STEPS }));
    if (limit === undefined || !(await worksAt(STEEPEST))) continue;
    let [fails, known] = [Math.floor(limit * SLOPE_STEPS), Math.ceil(2 * limit * SLOPE_STEPS) + 10];
    while (known < STEEPEST && !(await worksAt(known))) [fails, known] = [known, 2 * known];
    const least = (await nearestThatWorks(fails, known, worksAt)) / SLOPE_STEPS;
    const mends = [`the least that would do is ${spelt(field, least)}`];
    if (moves !== 32 && (await trials.works(trip, trials.withRules({ moves: 32 }))))
      mends.push("keep it with --moves 32");
    causes.push({ field, given: spelt(field, limit), mend: mends.join(", or ") });
  }
  if (settings.flowEast && (await trials.works(trip, trials.withoutFlow()))) {
    const field = settings.flowFactor ? "flowFactor" : "flowEast";
    const mend = settings.flowFactor
      ? "every way has a step at an angle that it blocks, or a cell with no flow data"
      : "every way has a flow that is too strong for the craft's speed, or a cell with no flow data";
    causes.push({ field, given: spelt(field, settings[field]), mend });
  }
  const worksWith = (metres?: number) => trials.works(trip, trials.withRules({ clearance: metres }));
  if (clearance && (await worksWith(undefined))) causes.push(await distanceCause("clearance", clearance, worksWith));

  for (const field of ["barrier", "exclude", "crossing"] as const) {
    for (const file of settings[field] ?? []) {
      const others = settings[field]?.filter((other) => other !== file);
      if (!(await trials.works(trip, trials.withGround({ [field]: others?.length ? others : undefined })))) continue;
      causes.push({
        field,
        given: spelt(field, typeof file === "string" ? file : `${file.file}=${file.value}`),
        mend: field === "barrier" ? "open a way through it with a --burn that crosses it" : "leave a gap in it",
      });
    }
  }
  if (!(typeof moves === "number" && moves >= 8) && (await trials.works(trip, trials.withRules({ moves: 8 })))) {
    causes.push({ field: "moves", given: spelt("moves", moves), mend: "--moves 8 would do" });
  }
  if (corners === "avoid" && (await trials.works(trip, trials.withRules({ corners: "cut" })))) {
    causes.push({ field: "corners", given: spelt("corners", corners), mend: "--corners cut would do" });
  }
  const isBounded = typeof model === "object" || model === "minetti" || model === "campbell";
  if (isBounded && (await trials.works(trip, trials.withRules({}, { model: "distance" })))) {
    const name = typeof model === "object" ? model.table : model;
    causes.push({
      field: "model",
      given: spelt("model", name),
      mend: "every way has slopes that it does not price, so choose another",
    });
  }
  return causes;
}
