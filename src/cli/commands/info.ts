import { diskFiles } from "../../node/disk.js";
import { describe } from "../../study/info.js";
import type { StudyOptions } from "../../study/options.js";
import { JSON_FLAG, SUPPLY_FLAGS } from "../flags.js";
import type { Subcommand } from "../program.js";
import { notice, print, printJson } from "../terminal.js";

export const command: Subcommand<StudyOptions & { json?: boolean }> = {
  summary: "a raster's size, CRS, cell size, range and nodata, or what a file of features holds",
  arguments: [["<file>", "a raster, or a file of points, lines or polygons"]],
  flags: { "Where a raster does not say": SUPPLY_FLAGS, Output: [JSON_FLAG] },
  examples: ["info dem.tif", "info roads.shp --json"],
  async run(options, [file]) {
    const { report, summary } = await describe(file, options, diskFiles(), notice);
    if (options.json) printJson(report);
    else print(summary);
  },
};
