import { encode } from "fast-png";
import type { Answer } from "../../study/answer.js";
import { drawCurve, drawProfile, hasProfile } from "../charts.js";
import { FAINT_INK, INK } from "../colours.js";
import { frameOf, sceneOf } from "../compose.js";
import { drawRamp, drawScale, drawSigns, RAMP_HEIGHT, rampsOf } from "../legend.js";
import { drawMarks } from "../marks.js";
import { cornersOf, shortened } from "../painter.js";
import { isSmooth, paintRelief } from "../relief.js";
import type { Scene } from "../scene.js";
import { splitSummary } from "../summary.js";
import { magnified, type View, viewOn } from "../view.js";
import { paintWash } from "../wash.js";
import { Bitmap } from "./bitmap.js";
import { measure } from "./font.js";

// The sheet is laid out in the units of a web page, and drawn with this many pixels to each.
const RATIO = 1.5;
const MARGIN = 24;
const MAP = { width: 1000, height: 760, leastWidth: 680, leastHeight: 160 };
const CHART_HEIGHT = 150;
const MOST_TITLE_LINES = 6;

/** From the top: a heading, the map, its legend and scale, and charts of the routes. */
export async function* png(answer: Answer): AsyncGenerator<Uint8Array> {
  const [scene, frame] = [sceneOf(answer), frameOf(answer)];
  const { sheet } = scene.backdrop;
  const { dx, dy } = viewOn(sheet, frame, MAP.width, MAP.height);
  const even = (size: number) => 2 * Math.round(size / 2);
  const width = even(Math.max(MAP.leastWidth, frame.width * dx));
  const view = viewOn(sheet, frame, width, even(Math.max(MAP.leastHeight, frame.height * Math.abs(dy))));

  const [titles, lines] = [wrapped(scene.title, 19, width), headlines(scene)];
  const linesTop = MARGIN + 12 + 24 * titles.length;
  const mapTop = linesTop - 6 + 18 * lines.length;
  const legendTop = mapTop + view.height + 14;
  const ramps = rampsOf(scene);
  const signsAt = legendTop + (ramps.length ? RAMP_HEIGHT + 20 : 24);
  const chartTop = signsAt + 24;
  const charts = [...(scene.tradeoffs ? [drawCurve] : []), ...(hasProfile(scene) ? [drawProfile] : [])];
  const height = chartTop + (charts.length ? CHART_HEIGHT + 14 : 0);
  const bitmap = new Bitmap((width + 2 * MARGIN) * RATIO, height * RATIO, RATIO);

  titles.forEach((line, i) => {
    bitmap.write(shortened(bitmap, line, 19, width), MARGIN, MARGIN + 14 + 24 * i, {
      size: 19,
      colour: INK,
      bold: true,
    });
  });
  lines.forEach((line, i) => {
    bitmap.write(shortened(bitmap, line, 13, width), MARGIN, linesTop + 18 * i, { size: 13, colour: FAINT_INK });
  });
  const map = drawMap(scene, view);
  bitmap.paste(map.bytes, map.width, MARGIN * RATIO, mapTop * RATIO);
  bitmap.stroke([cornersOf({ x: MARGIN, y: mapTop, width, height: view.height })], FAINT_INK, 0.75);
  const rampWidth = Math.min(380, (width - 220) / ramps.length);
  for (const [i, bands] of ramps.entries())
    drawRamp(bitmap, bands, MARGIN + 4 + i * (rampWidth + 24), legendTop, rampWidth - 12);
  drawScale(bitmap, sheet, view, MARGIN + width, legendTop + 30);
  drawSigns(bitmap, scene, MARGIN + 2, signsAt, width);
  charts.forEach((draw, i) => {
    const share = (width + MARGIN) / charts.length;
    draw(bitmap, scene, { x: MARGIN + i * share, y: chartTop, width: share - MARGIN, height: CHART_HEIGHT });
  });
  yield encode({ width: bitmap.width, height: bitmap.height, data: bitmap.bytes });
}

/** The last line takes all that is left, so that it shows where it is cut. */
function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === MOST_TITLE_LINES || (lines.length && measure(longer, size) <= width))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The summary's sentences. Its tables need a terminal's columns, and are left out. */
function headlines({ summary, tradeoffs, tracks }: Scene): string[] {
  if (!tradeoffs) return splitSummary(summary).sentences.slice(0, tracks[0]?.variant ? 12 : 6);
  return [`Cheapest: ${tracks[0].caption}`, `Least ${tradeoffs.measure}: ${tracks[tracks.length - 1].caption}`];
}

function drawMap(scene: Scene, view: View): Bitmap {
  const fine = magnified(view, RATIO);
  const relief = paintRelief(scene.backdrop, fine);
  if (scene.wash) paintWash(scene.wash, relief, fine, isSmooth(scene.backdrop, fine), relief.pixels);
  const map = new Bitmap(fine.width, fine.height, RATIO);
  map.paste(new Uint8ClampedArray(relief.pixels.buffer), fine.width, 0, 0);
  drawMarks(map, scene, view);
  return map;
}
