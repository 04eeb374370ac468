import type { Job } from "../../job/job.js";
import type { Ranked } from "../../types/studies.js";
import type { Answer, Properties } from "../answer.js";
import type { Site } from "../places.js";
import type { Host } from "../question.js";
import type { StudyArea } from "../study.js";
import { openAccess } from "./access.js";
import { accessFigures, accessSheets, accessTable, sayAccess, sayAccessTables } from "./access-tables.js";
import { fieldsOf, pointLayer, zoneLayer } from "./layers.js";

/** Returns what makes the parts that people add to a surface's answer. */
export async function openCount(study: StudyArea, job: Job<"surface">, host: Host, sites: Site[], within?: number) {
  const { unit } = study;
  const count = await openAccess(study, job, host, sites, within);
  return async (surface: Ranked, levels: number[]) => {
    const { report, census, zones, unserved, servedBy } = await count(surface, levels);
    const byPlace: Properties[] = report.sources.map((source) => fieldsOf(source, unit));
    const byZone = report.zones?.map((zone) => fieldsOf(zone, unit)) ?? [];
    const service: Partial<Answer> = {
      shading: { title: "Unserved people in each cell", counts: unserved },
      places: report.sources.map(({ name, served, capacity }, i) => ({
        role: served === capacity ? "to" : "from",
        name,
        cells: sites[i].cells,
      })),
      legend: { from: "Has room", to: "Full" },
    };
    return {
      ...(job.capacity ? service : {}),
      report,
      census,
      unserved,
      servedBy,
      // A capacity's catchment is not the ground that is nearest, and holds no count of that.
      byPlace: servedBy
        ? report.sources.map(({ number, name, capacity, served }) => ({ number, name, capacity, served }))
        : byPlace,
      layers: [
        ...(zones ? [zoneLayer(study, zones, byZone)] : []),
        ...(job.capacity ? [pointLayer("places", sites, byPlace)] : []),
      ],
      table: () => accessTable(report),
      sentences: sayAccess(report, unit, within, job.rank),
      sheets: accessSheets(report, unit),
      figures: accessFigures(report, unit),
      tables: sayAccessTables(report, unit, within),
    };
  };
}
