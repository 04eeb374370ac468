// What every question about people starts from.
import { moveOffBlocked, onBlockedCells } from "../../analysis/access/blocked.js";
import { type Census, recounted } from "../../analysis/access/census.js";
import { totalsByZone } from "../../analysis/access/coverage.js";
import { Headcount } from "../../analysis/access/headcount.js";
import type { Layer } from "../../grid/layer.js";
import { constant } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { runGivingWay, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Host } from "../question.js";
import type { StudyArea } from "../study.js";
import { openPopulation } from "./population.js";
import { sayPeople } from "./words.js";
import { openZones, type Zones } from "./zones.js";

export interface People {
  census: Census;
  zones?: Zones;
  /** With `snap=`: how many have left blocked cells. */
  moved?: number;
}

export async function openPeople(
  study: StudyArea,
  job: Pick<Job, "population" | "zones">,
  host: Pick<Host, "control">,
): Promise<People> {
  const { census, snap } = await forField("population", () => openPopulation(job.population ?? [], study));
  const zones = job.zones ? await forField("zones", () => openZones(job.zones as string, study)) : undefined;
  if (snap === undefined) return { census, zones };
  function* moving(metres: number): Task<People> {
    const people = yield* Headcount.of(study.graph, census);
    const moved = yield* moveOffBlocked(people, metres, zones?.layer);
    return { census: people.census, zones, moved };
  }
  return forField("population", () => runGivingWay(moving(snap), host.control("Moving people")));
}

/** A raster of people as a layer on the study's grid. */
export async function populationGrid(population: string[], study: StudyArea): Promise<ResultGrid> {
  const { census } = await openPeople(study, { population }, { control: () => ({}) });
  return runGivingWay((await runGivingWay(Headcount.of(study.graph, census), {})).finish(), {});
}

/** The people on blocked cells, in all and by the number of their zone. None is where `reached` has a value. */
export function* countBlocked(
  { graph, grid, notify }: StudyArea,
  { census, zones, moved }: People,
  reached?: Layer,
): Task<{ blocked: number; byZone: Map<number, number> }> {
  const stranded = onBlockedCells(graph, census, reached);
  const byZone = yield* totalsByZone(graph.rules.tiling, stranded, zones?.layer ?? constant(grid, 0));
  const blocked = [...byZone.values()].reduce((sum, people) => sum + people, 0);
  if (blocked >= 0.5 && moved === undefined)
    notify("To move the --population off blocked cells, add |snap=DISTANCE to the file's name.", "population");
  return { blocked, byZone };
}

export function noteOutsiders({ notify }: StudyArea, total: number, zones: { total: number }[]): void {
  const outside = zones.reduce((rest, zone) => rest - zone.total, total);
  if (outside >= 0.5) notify(`${sayPeople(outside)} of the people live in none of the --zones.`, "zones");
}

export function* unreached({ graph }: StudyArea, census: Census, reached: ResultGrid): Task<ResultGrid> {
  const beyond = recounted(census, (row, col, people, count) => {
    if (reached.at([row, col]) === Infinity) count(row, col, people);
  });
  return yield* (yield* Headcount.of(graph, beyond)).finish();
}
