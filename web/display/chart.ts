import type { Stop } from "../../src/picture/charts.js";
import { INK, PAPER } from "../../src/picture/colours.js";
import type { Box, Painter } from "../../src/picture/painter.js";
import { CanvasPainter } from "./canvas-painter.js";
import { element, watchSize } from "./dom.js";

type Draw = (painter: Painter, box: Box) => Stop[];

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A chart whose points can be gone through by pointer or by arrow keys, as a slider's values can. */
export class Chart {
  readonly canvas: HTMLCanvasElement;
  private readonly size: Pick<Box, "width" | "height">;
  private draw?: Draw;
  private stops: Stop[] = [];
  private at?: number;

  /** A choice that `stays` is made by a press; any other follows the pointer, and leaves with it. */
  constructor(
    name: string,
    private readonly stays: boolean,
    private readonly onChoice: (index?: number, stop?: Stop) => void,
  ) {
    const canvas = element("canvas", { tabindex: "0", role: "slider", "aria-label": name, "aria-valuemin": "1" });
    this.canvas = canvas;
    canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY, buttons }) => {
      if (stays && !buttons) return;
      const away = this.stops.map(({ pixel: [x, y] }) => Math.hypot(x - offsetX, stays ? y - offsetY : 0));
      this.choose(away.indexOf(away.reduce((a, b) => Math.min(a, b))));
    };
    canvas.onpointerleave = canvas.onblur = () => stays || this.choose();
    canvas.onkeydown = (event) => {
      if (!Object.hasOwn(STEPS, event.key)) return;
      event.preventDefault();
      const { stops } = this;
      const rightward = Math.sign(stops[stops.length - 1].pixel[0] - stops[0].pixel[0]) || 1;
      const step = STEPS[event.key] * rightward * (event.shiftKey ? 10 : 1);
      this.choose(Math.max(0, Math.min(stops.length - 1, (this.at ?? 0) + step)));
    };
    this.size = watchSize(canvas, () => this.paint());
  }

  /** With no `draw`, the chart is hidden. */
  show(draw?: Draw, at?: number): void {
    Object.assign(this, { draw, at });
    this.canvas.hidden = !draw;
    this.paint();
  }

  private choose(index?: number): void {
    this.at = index;
    this.onChoice(index, this.stops[index ?? -1]);
    this.paint();
  }

  private paint(): void {
    const { canvas, at } = this;
    if (!this.draw) return;
    const box = { x: 0, y: 0, ...this.size };
    const painter = new CanvasPainter(canvas, box);
    this.stops = this.draw(painter, box);
    const stop = this.stops[at ?? 0];
    canvas.ariaValueMax = String(this.stops.length);
    canvas.ariaValueNow = String((at ?? 0) + 1);
    canvas.ariaValueText = stop.caption;
    if (at === undefined || this.stays) return;
    const [x, y] = stop.pixel;
    painter.stroke([[x, y]], PAPER, 11);
    painter.stroke([[x, y]], INK, 7);
    const anchor = x > box.width / 2 ? 1 : 0;
    painter.write(stop.caption, x + (anchor ? -9 : 9), Math.max(34, y - 9), {
      size: 12,
      colour: INK,
      anchor,
      halo: true,
    });
  }
}
