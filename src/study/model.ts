import { unitOf } from "../cost/models.js";
import type { StudySettings } from "../job/job.js";
import { pick } from "../job/option.js";
import { MODEL_SETTINGS } from "../job/options/rules.js";
import type { Model } from "../types/core.js";
import type { Files } from "./files.js";
import { readTableFile } from "./table-files.js";

/** A model by its name, or from a table of slope and cost. */
export async function openModel(settings: StudySettings, files: Files): Promise<{ model: Model; unit: string }> {
  const { model = "tobler" } = settings;
  if (typeof model === "object") {
    const { readSlopeTable } = await import("../formats/tables/slopes.js");
    return readSlopeTable(...(await readTableFile(model.table, files)));
  }
  return { model: { name: model, ...pick(settings, MODEL_SETTINGS) } as Model, unit: unitOf(model) };
}
