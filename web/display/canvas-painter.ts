import { PAPER } from "../../src/picture/colours.js";
import type { Lettering, Painter, Polyline } from "../../src/picture/painter.js";

const fontOf = (size: number, bold = false) => `${bold ? 600 : 400} ${size}px system-ui, sans-serif`;

export class CanvasPainter implements Painter {
  private readonly context: CanvasRenderingContext2D;

  /** Clears the canvas, and gives it the screen's own pixels for a box of this size. */
  constructor(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }) {
    const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.context.clearRect(0, 0, width + 1, height + 1);
    Object.assign(this.context, { lineCap: "round", lineJoin: "round" });
  }

  stroke(paths: Polyline[], colour: string, width: number): void {
    this.trace(paths);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  fill(paths: Polyline[], colour: string): void {
    this.trace(paths);
    Object.assign(this.context, { fillStyle: colour }).fill();
  }

  write(text: string, x: number, y: number, { size, colour, anchor = 0, bold, halo }: Lettering): void {
    const { context } = this;
    context.font = fontOf(size, bold);
    const left = anchor ? x - anchor * context.measureText(text).width : x;
    if (halo) Object.assign(context, { strokeStyle: `${PAPER}e6`, lineWidth: 3.4 }).strokeText(text, left, y);
    Object.assign(context, { fillStyle: colour }).fillText(text, left, y);
  }

  measure(text: string, size: number): number {
    this.context.font = fontOf(size, true);
    return this.context.measureText(text).width;
  }

  canWrite(): boolean {
    return true;
  }

  private trace(paths: Polyline[]): void {
    const { context } = this;
    context.beginPath();
    for (const path of paths) {
      // A canvas draws nothing for a line of no length.
      context.moveTo(path[0] - 0.01, path[1]);
      for (let at = 0; at < path.length; at += 2) context.lineTo(path[at], path[at + 1]);
    }
  }
}
