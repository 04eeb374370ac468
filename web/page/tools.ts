import type { Cell } from "../../src/grid/layer.js";
import { PAPER, WALL } from "../../src/picture/colours.js";
import { pathOf } from "../../src/picture/marks.js";
import type { Painter } from "../../src/picture/painter.js";
import type { Pin } from "../../src/picture/scene.js";
import { type Pixel, pixelOf, pointAt, type View } from "../../src/picture/view.js";
import type { Drag } from "../display/gestures.js";
import type { MapView, Tools } from "../display/map.js";
import type { Pace } from "../worker/messages.js";
import { currentMode, field } from "./form.js";

/** How near a pin a press takes hold of it, in pixels. */
const REACH = 18;
/** A painted line gets a point every so many pixels. */
const SPACING = 7;

/** What the pointer does on the page's map: sets and drags the places, or paints barriers. */
export class PlaceTools implements Tools {
  /** Whether the end goes where the pointer does. */
  isFollowing = false;
  isPainting = false;
  pins: Pin[] = [];
  strokes: number[][] = [];

  constructor(
    private readonly map: MapView,
    private readonly changed: (pace: Pace) => void,
    readonly rest: () => void,
  ) {}

  /** While nothing is being dragged. */
  get pace(): Pace {
    return this.isFollowing ? "following" : "resting";
  }

  click(pixel: Pixel): void {
    const cell = this.map.cellAt(pixel);
    if (!cell) return;
    field(this.isFollowing ? "to" : "from").value = `cell:${cell}`;
    this.isFollowing = !this.isFollowing && currentMode() !== "reach";
    this.changed(this.pace);
  }

  hover(pixel: Pixel): void {
    this.map.canvas.style.cursor = !this.isPainting && this.pinAt(pixel) ? "grab" : "";
    if (this.isFollowing) this.place("to", this.map.cellAt(pixel));
  }

  grab(pixel: Pixel): Drag | undefined {
    if (this.isPainting) return this.map.cellAt(pixel) && this.paint(pixel);
    const role = this.pinAt(pixel)?.role;
    return role && { move: (to) => this.place(role, this.map.cellAt(to)), end: () => this.changed("resting") };
  }

  draw(painter: Painter, view: View): void {
    const paths = this.strokes.map((stroke) => pathOf(stroke, view));
    painter.stroke(paths, `${PAPER}b3`, 7);
    painter.stroke(paths, WALL, 4.5);
  }

  private pinAt([x, y]: Pixel): Pin | undefined {
    return this.pins.find(({ role, cell }) => {
      const [pinX, pinY] = pixelOf(this.map.view, ...cell);
      return (role === "from" || role === "to") && !this.isFollowing && Math.hypot(pinX - x, pinY - y) < REACH;
    });
  }

  private place(role: string, cell?: Cell): void {
    if (!cell || field(role).value === `cell:${cell}`) return;
    field(role).value = `cell:${cell}`;
    this.changed(this.isFollowing ? "following" : "dragging");
  }

  private paint(start: Pixel): Drag {
    const others = this.strokes;
    let [stroke, last]: [number[], Pixel] = [[], start];
    const add = (pixel: Pixel) => {
      last = pixel;
      stroke = [...stroke, ...pointAt(this.map.view, pixel).map((at) => at - 0.5)];
      this.strokes = [...others, stroke];
      this.map.drawOverlay();
      this.changed("dragging");
    };
    add(start);
    return {
      move: (pixel) => Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < SPACING || add(pixel),
      end: () => this.changed("resting"),
    };
  }
}
