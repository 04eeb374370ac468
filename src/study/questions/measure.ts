import { unitOf } from "../../cost/models.js";
import { LeastcostError, withoutSecrets } from "../../errors.js";
import { decodeText } from "../../formats/text.js";
import { flagOf } from "../../job/option.js";
import { modelNamed } from "../../job/options/rules.js";
import type { Measure } from "../../types/core.js";
import { isRaster, readFile, select } from "../files.js";
import { openLayer } from "../masks.js";
import { openModel } from "../model.js";
import type { StudyArea } from "../study.js";

const PLAIN = { length: "m", ascent: "m", turns: "turns" } as const;

export interface NamedMeasure {
  name: string;
  measure: Measure;
  unit: string;
}

/** `length`, `ascent`, `turns`, a model by its name or table, or a raster. */
export async function openMeasure(text: string, field: string, study: StudyArea): Promise<NamedMeasure> {
  const flag = flagOf(field);
  const word = text.trim().toLowerCase();
  const model = modelNamed(word);
  const { name: file } = select(text, study.files);
  const isCsv = /\.csv$/i.test(file);
  const isTable = isCsv && /slope|grad/i.test(decodeText(readFile(study.files, file)));
  if ((model || isTable || word === "ascent") && !study.elevation)
    throw new LeastcostError(`${flag} ${text} needs --elevation.`);
  if (word === "length" || word === "ascent" || word === "turns")
    return { name: word, measure: word, unit: PLAIN[word] };
  if (model) return { name: model, measure: model, unit: unitOf(model) };
  if (isTable) {
    const table = await openModel({ model: { table: text } }, study.files);
    return { name: text, measure: { model: table.model }, unit: table.unit };
  }
  if (isCsv || (await isRaster(select(text, study.files), study.files)))
    return {
      name: withoutSecrets(text),
      measure: { cost: await openLayer(text, field, study, "costs") },
      unit: "cost",
    };
  throw new LeastcostError(
    `${flag} cannot measure "${text}": choose length, ascent, turns, a model's name or a raster.`,
  );
}
