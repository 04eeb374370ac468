import { checkConversion } from "../../geo/conversion-notice.js";
import { sameGrid } from "../../geo/georeference.js";
import type { Surface } from "../../types.js";
import { type Counts, census, coverage } from "../people/coverage.js";
import type { Site } from "../places.js";
import { cutAlike, openChosen, type Specs } from "../rasters.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayNumber, sayShare, sayTable } from "../words.js";

const MAX_LISTED = 20;

/** Opens a raster of people a cell, and returns what counts them once there is a surface. */
export async function openPopulation(specs: Specs, { files, grid, unit, notify }: StudyArea) {
  const raster = cutAlike(await openChosen(specs, files), grid);
  for (const notice of raster.notices) notify(notice);
  const people = await census(raster, grid);
  await checkConversion(grid, raster.crs, `The people of ${raster.name}`, notify);
  if (!sameGrid(raster, grid))
    notify(`The people of ${raster.name} are shared out over the grid of ${grid.name}, keeping their total.`);

  return (surface: Surface, sites: Site[], levels: number[]) => {
    const { total, all, sources } = coverage(people, surface, sites.length, levels);
    const reportOf = (counts: Counts) => ({
      reached: counts[levels.length],
      levels: levels.map((level, i) => ({ level, people: counts[i] })),
    });
    const rowsOf = (source: number | undefined, label: string, counts: Counts) =>
      counts.map((count, i) => [source, label, levels[i], count]);
    const line = (label: string, counts: Counts) => [label, ...counts.map((count) => sayNumber(Math.round(count)))];
    const listed = sites.length > 1 ? sites.slice(0, MAX_LISTED) : [];
    return {
      report: {
        total,
        ...reportOf(all),
        sources: sites.map(({ number, name }, i) => ({ number, name, ...reportOf(sources[i]) })),
      },
      table: () => [
        ["source", "name", "level", "people"],
        ...rowsOf(undefined, "all", all),
        ...sites.flatMap(({ number, name }, i) => rowsOf(number, name, sources[i])),
      ],
      summary: [
        ...sayTable([
          ["People within", ...levels.map((level) => sayAmount(level, unit)), "reached"],
          ...listed.map((site, i) => line(site.name, sources[i])),
          line("All", all),
          [`Share of ${sayNumber(Math.round(total))}`, ...all.map((count) => sayShare(total ? count / total : 0))],
        ]),
        ...(sites.length > MAX_LISTED
          ? [`These are the first ${MAX_LISTED} of ${sayNumber(sites.length)} places; -o FILE.csv writes them all.`]
          : []),
      ],
    };
  };
}
