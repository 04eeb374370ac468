import { asResult } from "../../analysis/derived-results.js";
import { negativeValue } from "../../cost/rules.js";
import type { Layer } from "../../grid/layer.js";
import { readArea, wholeOf } from "../../grid/layer.js";
import { constant, rangeOf } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { flagOf } from "../../job/option.js";
import { PASSAGES } from "../../job/options/ground.js";
import { runGivingWay, type Task } from "../../search/task.js";
import { type Answer, answerOf } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayList, sayNumber, sayShare } from "../words.js";

const STRIP = 32;

export const question: Question<"friction"> = { ask };

async function ask(study: StudyArea, job: Job<"friction">, host: Host): Promise<Answer> {
  const { grid, land, notify } = study;
  const built = land?.pace ?? study.cost ?? constant(grid, 1);
  const layer = land?.closeBanks?.(built) ?? built;
  if (layer !== built) notify("A raster has no banks, so it is blocked where a burn only runs beside a barrier.");
  const unit = land?.pace ? "s/m" : "cost";
  const apart = ["surcharge", ...Object.keys(PASSAGES)].filter((key) => key in job).map(flagOf);
  if (apart.length) notify(`The friction leaves out ${sayList(apart)}, which a search adds to it.`);
  if (land?.parts.surcharge || land?.parts.cycling)
    notify(
      "The friction is the pace on level ground: given back as --cost, motors and bicycles would follow the slope model.",
    );

  const { min, max, open } = await runGivingWay(survey(layer), host.control("Building the friction"));
  const cells = grid.width * grid.height;
  const range = `${sayNumber(min)} to ${sayNumber(max)}${land?.pace ? ` s/m, which is ${sayNumber(3.6 / min)} to ${sayNumber(3.6 / max)} km/h` : ""}`;
  return answerOf(study, {
    title: land?.pace ? "Pace on level ground" : "Friction",
    unit,
    result: asResult(layer, { reached: open, bounds: wholeOf(grid) }),
    isGround: true,
    report: { unit, min, max, open, blocked: cells - open },
    summary: [
      `${sayNumber(open)} of ${sayNumber(cells)} cells (${sayShare(open / cells)}) are open${open ? `, at ${range}` : ""}.`,
    ],
  });
}

function* survey(layer: Layer): Task<{ min: number; max: number; open: number }> {
  let [min, max, open] = [Infinity, -Infinity, 0];
  for (let row = 0; row < layer.height; row += STRIP) {
    const strip = { ...wholeOf(layer), row, height: Math.min(STRIP, layer.height - row) };
    const found = rangeOf(layer, strip);
    if (found.min < 0) {
      const at = readArea(layer, strip).indexOf(found.min);
      throw negativeValue(layer, row + Math.floor(at / layer.width), at % layer.width, found.min);
    }
    [min, max, open] = [Math.min(min, found.min), Math.max(max, found.max), open + found.count];
    yield { fraction: row / layer.height };
  }
  return { min, max, open };
}
