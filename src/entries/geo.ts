// `leastcost/geo`: real files in and out. This is for browsers, and geo-node.ts for Node.
import { openersWith } from "./geo-openers.js";

export type { Raster } from "../formats/raster.js";
export type { JobInput } from "../job/job.js";
export type { TerrainTiles } from "../sources/terrain.js";
export type { Site } from "../study/places.js";
export type { JobResult } from "./geo-job.js";
export type { Study, StudyInput } from "./geo-study.js";

export const { openStudy, openTerrain, openRaster, runJob } = openersWith(() => ({}));
