import { type Extent, measuring } from "../../analysis/areas.js";
import { asResult } from "../../analysis/derived-results.js";
import { negativeValue, type Rules } from "../../cost/rules.js";
import type { Layer } from "../../grid/layer.js";
import { wholeOf } from "../../grid/layer.js";
import { constant } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { flagOf } from "../../job/option.js";
import { PASSAGES } from "../../job/options/ground.js";
import { runGivingWay, type Task } from "../../search/task.js";
import { type Answer, answerOf } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayList, sayNumber, sayShare } from "../words.js";
import { sayExtent } from "./extent.js";

const TILES_A_REPORT = 64;

export const question: Question<"friction"> = { ask };

async function ask(study: StudyArea, job: Job<"friction">, host: Host): Promise<Answer> {
  const { grid, land, notify } = study;
  const built = land?.pace ?? study.cost ?? constant(grid, 1);
  const layer = land?.closeBanks?.(built) ?? built;
  const isWritten = host.wants("raster");
  if (isWritten && layer !== built)
    notify("Where a burn only runs beside a barrier, the raster is blocked: as --cost, it would bridge it there.");
  const unit = land?.pace ? "s/m" : "cost";
  const apart = ["surcharge", ...Object.keys(PASSAGES)].filter((key) => key in job).map(flagOf);
  if (apart.length) notify(`The friction leaves out ${sayList(apart)}, which a search adds to it.`);
  if (isWritten && (land?.parts.surcharge || land?.parts.cycling))
    notify(
      "The friction is the pace on level ground: given back as --cost, motors and bicycles would follow the slope model.",
    );

  const { min, max, extent } = await runGivingWay(
    survey(study.graph.rules, layer),
    host.control("Building the friction"),
  );
  const open = extent.cells;
  const cells = grid.width * grid.height;
  const range = `${sayNumber(min)} to ${sayNumber(max)}${land?.pace ? ` s/m, which is ${sayNumber(3.6 / min)} to ${sayNumber(3.6 / max)} km/h` : ""}`;
  return answerOf(study, {
    title: land?.pace ? "Pace on level ground" : "Friction",
    unit,
    result: asResult(layer, { reached: open, bounds: wholeOf(grid) }),
    isGround: true,
    report: { unit, min, max, open, blocked: cells - open },
    summary: [
      `Open ground: ${sayExtent(study, extent)}, in ${sayShare(open / cells)} of the grid's cells${open ? `, with a ${land?.pace ? "pace" : "friction"} of ${range}` : ""}.`,
    ],
  });
}

function* survey(rules: Rules, layer: Layer): Task<{ min: number; max: number; extent: Extent }> {
  const { tiling } = rules;
  const extent = { cells: 0, area: 0 };
  let [min, max] = [Infinity, -Infinity];
  for (const { tile, values } of measuring(rules, layer, extent)) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (!Number.isFinite(value)) continue;
      if (value < 0) throw negativeValue(layer, ...tiling.cellIn(tile, at), value);
      if (value < min) min = value;
      if (value > max) max = value;
    }
    if (tile % TILES_A_REPORT === 0) yield { fraction: tile / tiling.count };
  }
  return { min, max, extent };
}
