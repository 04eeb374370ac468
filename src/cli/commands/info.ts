import { SUPPLIED } from "../../job/options/ground.js";
import { OUTPUT } from "../../job/options/output.js";
import { parseOptions } from "../../job/parse.js";
import type { Subcommand } from "../program.js";
import { notice, print, printJson } from "../terminal.js";

export const command: Subcommand<{ json?: boolean }> = {
  summary: "a raster's size, CRS, cell size, range and nodata, or what a file of features holds",
  arguments: [["<file>", "a raster, or a file of points, lines or polygons"]],
  flags: { "Where a raster does not say": SUPPLIED, Output: { json: OUTPUT.json } },
  examples: ["info dem.tif", "info roads.shp --json"],
  async run({ json, ...given }, [file]) {
    const { diskFiles } = await import("../../node/disk.js");
    const { describe } = await import("../../study/info.js");
    const { report, summary } = await describe(file, parseOptions(SUPPLIED, given, "info"), diskFiles(), notice);
    await (json ? printJson(report) : print(summary));
  },
};
