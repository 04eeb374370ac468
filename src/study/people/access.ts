// Who reaches a surface's places, and who is served by them.
import { allocationOf } from "../../analysis/access/capacity.js";
import { type Census, censusOf } from "../../analysis/access/census.js";
import { coverageOf, totalsByZone } from "../../analysis/access/coverage.js";
import { Headcount } from "../../analysis/access/headcount.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { runGivingWay, type Task } from "../../search/task.js";
import type { ResultGrid, Surface } from "../../types/core.js";
import type { Ranked, Reached } from "../../types/studies.js";
import type { Site } from "../places.js";
import type { Host } from "../question.js";
import { regionsIn } from "../questions/sites.js";
import { numbersOf } from "../site-numbers.js";
import type { StudyArea } from "../study.js";
import { countBlocked, noteOutsiders, openPeople, unreached } from "./open.js";
import type { Zones } from "./zones.js";

/** What `--json` has as `population`. */
export interface AccessReport extends Reached {
  total: number;
  /** The people on blocked cells, and those whom `snap=` has moved off them. */
  blocked: number;
  moved?: number;
  served?: number;
  unserved?: number;
  sources: (Partial<Reached> & { number: number; name: string; capacity?: number; served?: number })[];
  zones?: (Reached & { name: string; total: number; blocked: number; served?: number; unserved?: number })[];
}

export interface Access {
  report: AccessReport;
  census: Census;
  zones?: Zones;
  /** Present with `--capacity` or `--unserved`. */
  unserved?: ResultGrid;
  /** Present with `--capacity`. */
  servedBy?: ResultGrid;
}

/** Opens the files, so that a fault shows before the search, and returns what counts the people once there is a surface. */
export async function openAccess(study: StudyArea, job: Job<"surface">, host: Host, sites: Site[], within?: number) {
  const { graph } = study;
  const { tiling } = graph.rules;
  if (job.capacity && within === undefined)
    throw new LeastcostError("--capacity needs --within: how far people will go to be served.", "input", "capacity");
  const capacities = job.capacity ? numbersOf(sites, job.capacity, "capacity") : undefined;
  const opened = await openPeople(study, job, host);
  const { census, zones, moved } = opened;
  // Finding each cell's nearest place is much of the work, and with capacities only these outputs show it.
  const isByNearest = !capacities || job.json || host.wants("table") || host.wants("shapes");
  const run = <T>(stage: string, task: Task<T>) =>
    forField("population", () => runGivingWay(task, host.control(stage)));

  return async (surface: Ranked, levels: number[]): Promise<Access> => {
    const people = capacities && (await run("Reading people", Headcount.of(graph, census)));
    const counting = { surface, sourceCount: isByNearest ? sites.length : 1, levels, zones: zones?.layer };
    const {
      sources,
      zones: peopled,
      ...all
    } = await run("Counting people", coverageOf(tiling, people?.census ?? census, counting));
    const byNumber = new Map(peopled.map(({ zone, ...counts }) => [zone, counts]));
    const nobody = { total: 0, reached: 0, levels: levels.map((level) => ({ level, people: 0 })) };
    const { blocked, byZone } = await run("Counting people", countBlocked(study, opened, surface));
    const report: AccessReport = {
      ...all,
      blocked,
      moved,
      sources: sites.map(({ number, name }, i) => ({ number, name, ...(isByNearest && sources[i]) })),
      zones: zones?.names.map((name, i) => ({
        name,
        ...(byNumber.get(i + 1) ?? nobody),
        blocked: byZone.get(i + 1) ?? 0,
      })),
    };
    if (report.zones) noteOutsiders(study, report.total, report.zones);
    if (!capacities || !people) {
      const unserved = job.unserved ? await run("Counting people", unreached(study, census, surface)) : undefined;
      return { report, census, zones, unserved };
    }

    const plan = { sources: regionsIn(sites), targets: [], backward: !job.from, within: Number(within) };
    const allocating = allocationOf(host.searches(study), plan, people, capacities);
    const { served, sources: loads, unserved, servedBy } = await run("Serving people", allocating);
    Object.assign(report, split(report.total, report.total - served), { served });
    for (const [i, source] of report.sources.entries()) Object.assign(source, { capacity: capacities[i], ...loads[i] });
    const left = zones && (await run("Counting people", totalsByZone(tiling, censusOf(unserved), zones.layer)));
    for (const [i, zone] of report.zones?.entries() ?? [])
      Object.assign(zone, split(zone.total, left?.get(i + 1) ?? 0));
    return { report, census, zones, unserved, servedBy };
  };
}

/** Sums in different orders may differ by a hair, which must not make either part negative. */
const split = (total: number, unserved: number) => ({
  served: Math.max(0, total - unserved),
  unserved: Math.max(0, unserved),
});

/** The people of each zone who are within the limit, before and after. */
export async function compareZones(study: StudyArea, host: Host, census: Census, zones: Zones, ...surfaces: Surface[]) {
  const rows = zones.names.map((name) => ({ name, total: 0, before: 0, after: 0 }));
  for (const [i, key] of (["before", "after"] as const).entries()) {
    const counting = { surface: surfaces[i], sourceCount: 1, levels: [], zones: zones.layer };
    const coverage = await runGivingWay(
      coverageOf(study.graph.rules.tiling, census, counting),
      host.control("Counting people"),
    );
    for (const { zone, total, reached } of coverage.zones) Object.assign(rows[zone - 1], { total, [key]: reached });
  }
  return rows;
}
