import type { Area, Cell } from "../../src/grid/layer.js";
import { INK, PAPER } from "../../src/picture/colours.js";
import { drawScale } from "../../src/picture/legend.js";
import { drawMarks, pathOf } from "../../src/picture/marks.js";
import type { Painter } from "../../src/picture/painter.js";
import type { Scene } from "../../src/picture/scene.js";
import { areaBetween, type Pixel, pixelOf, pointAt, type View, viewOn } from "../../src/picture/view.js";
import { CanvasPainter } from "./canvas-painter.js";
import { element } from "./dom.js";
import { type Gestures, listenToKeys, listenToPointers } from "./gestures.js";
import { GroundCanvas } from "./ground-canvas.js";
import { sayValues } from "./readout.js";

/** What a page adds to a map that can only be looked at. */
export interface Tools extends Partial<Pick<Gestures, "click" | "grab" | "hover">> {
  /** The map has been panned or zoomed, and is still again. */
  rest?(): void;
  draw?(painter: Painter, view: View): void;
}

/** All that there is to see, and the part to show first. */
export interface Framing {
  all: Area;
  first?: Area;
}

const REST_MS = 90;
/** How near a route the pointer is on it, in pixels. */
const NEAR = 6;
const KEYS = "Arrow keys move the cursor, faster with Shift. Enter clicks, or takes hold. Plus and minus zoom.";

/** A scene that can be panned, zoomed and pointed at. */
export class MapView {
  tools: Tools = {};
  view: View = { width: 0, height: 0, x: 0, y: 0, dx: 1, dy: 1 };
  readonly canvas = element("canvas", {
    class: "marks",
    tabindex: "0",
    role: "application",
    "aria-label": `Map. ${KEYS}`,
  });
  private readonly ground = new GroundCanvas();
  private readonly readout = element("p", { class: "readout" });
  private scene?: Scene;
  private picked = 0;
  private all?: Area;
  private home?: Area;
  private isHome = true;
  private pointer?: { pixel: Pixel; byKey?: boolean };
  private spot?: Cell;
  private resting?: number;

  constructor(private readonly root: HTMLElement) {
    const button = (sign: string, label: string, onclick: () => void) =>
      Object.assign(element("button", { type: "button", "aria-label": label, title: label }, sign), { onclick });
    const middle = (): Pixel => [this.view.width / 2, this.view.height / 2];
    const buttons = [
      button("+", "Zoom in", () => this.zoom(1.6, middle())),
      button("−", "Zoom out", () => this.zoom(1 / 1.6, middle())),
      button("⌂", "Show all", () => this.showAll()),
    ];
    const keys = element("p", { class: "keys", "aria-hidden": "true" }, KEYS);
    root.prepend(this.ground.canvas, this.canvas, this.readout, keys, element("div", { class: "zoom" }, ...buttons));
    const gestures: Gestures = {
      hover: (pixel, byKey) => {
        const hadCursor = this.pointer?.byKey;
        this.pointer = pixel && { pixel, byKey };
        this.tools.hover?.(pixel);
        if (byKey || hadCursor) this.drawOverlay();
        this.sayPointer();
      },
      click: (pixel) => this.tools.click?.(pixel),
      grab: (pixel) => this.tools.grab?.(pixel),
      pan: (right, down) => this.moveTo({ ...this.view, x: this.view.x + right, y: this.view.y + down }),
      zoom: (factor, about) => this.zoom(factor, about),
    };
    listenToPointers(this.canvas, gestures);
    listenToKeys(this.canvas, gestures);
    new ResizeObserver(() => this.resize()).observe(root);
  }

  /** With a framing, the map starts afresh. */
  show(scene: Scene, picked: number, framing?: Framing): void {
    Object.assign(this, { scene, picked, spot: undefined });
    if (framing) {
      Object.assign(this, { all: framing.all, home: framing.first ?? framing.all, isHome: true });
      this.view = this.homeView();
    }
    this.draw();
    this.sayPointer();
  }

  clear(): void {
    this.scene = undefined;
    this.ground.clear();
    this.canvas.width = 0;
    this.sayPointer();
  }

  /** Widens a first view, which nobody has moved yet, if routes or places lie out of it. */
  reveal(): void {
    const { view, scene } = this;
    const isOutside = (at: number, i: number) => at < 0 || at > (i % 2 ? view.height : view.width);
    if (!this.isHome || this.home === this.all || !scene) return;
    const paths = [...scene.tracks.map(({ cells }) => cells), ...scene.pins.map(({ cell }) => cell)];
    if (paths.some((cells) => pathOf(cells, view).some(isOutside))) this.showAll();
  }

  /** Rings a cell, or none. */
  pointOut(cell?: Cell): void {
    this.spot = cell;
    this.drawOverlay();
  }

  /** Undefined off the grid. */
  cellAt(pixel: Pixel): Cell | undefined {
    const [row, col] = pointAt(this.view, pixel).map(Math.floor);
    const { width = 0, height = 0 } = this.scene?.backdrop.sheet ?? {};
    return row >= 0 && col >= 0 && row < height && col < width ? [row, col] : undefined;
  }

  /** The cells in sight, and a margin round them. */
  get surroundings(): Area | undefined {
    const { view, scene } = this;
    const [from, to] = [-0.1, 1.1].map((share) => pointAt(view, [share * view.width, share * view.height]));
    return scene && areaBetween(scene.backdrop.sheet, from, to);
  }

  drawOverlay(): void {
    const { scene, view, spot, pointer } = this;
    if (!scene) return;
    const painter = new CanvasPainter(this.canvas, view);
    this.tools.draw?.(painter, view);
    drawMarks(painter, scene, view, this.picked);
    if (spot)
      for (const [colour, size] of [
        [PAPER, 13],
        [INK, 9],
      ] as const)
        painter.stroke([pixelOf(view, ...spot)], colour, size);
    if (pointer?.byKey) {
      const [x, y] = pointer.pixel;
      const cross = [
        [x - 13, y, x + 13, y],
        [x, y - 13, x, y + 13],
      ];
      painter.stroke(cross, PAPER, 4);
      painter.stroke(cross, INK, 1.5);
    }
    drawScale(painter, scene.backdrop.sheet, view, view.width - 12, view.height - 14);
  }

  private showAll(): void {
    this.home = this.all;
    this.moveTo(this.homeView(), true);
  }

  private draw(): void {
    if (!this.scene || !this.view.width || !this.view.height) return;
    this.ground.paint(this.scene, this.view);
    this.drawOverlay();
  }

  private sayPointer(): void {
    const cell = this.pointer && this.cellAt(this.pointer.pixel);
    this.readout.textContent = cell && this.scene ? sayValues(this.scene, cell, NEAR / this.view.dx) : "";
    this.readout.ariaLive = this.pointer?.byKey ? "polite" : "off";
  }

  private homeView(home = this.home): View {
    const { scene, root } = this;
    return scene && home ? viewOn(scene.backdrop.sheet, home, root.clientWidth, root.clientHeight) : this.view;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    const { view } = this;
    if (width === view.width && height === view.height) return;
    const centred = { x: view.x + (width - view.width) / 2, y: view.y + (height - view.height) / 2 };
    this.moveTo(this.isHome ? this.homeView() : { ...view, ...centred, width, height }, this.isHome);
  }

  private zoom(wanted: number, [x, y]: Pixel): void {
    const { view } = this;
    const least = this.homeView(this.all).dx / 2;
    const factor = Math.max(least, Math.min(Math.max(80, 4 * least), view.dx * wanted)) / view.dx;
    const origin = { x: x + (view.x - x) * factor, y: y + (view.y - y) * factor };
    this.moveTo({ ...view, ...origin, dx: view.dx * factor, dy: view.dy * factor });
  }

  private moveTo(view: View, isHome = false): void {
    Object.assign(this, { view, isHome });
    this.ground.slideTo(view);
    this.drawOverlay();
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => {
      this.draw();
      this.tools.rest?.();
    }, REST_MS);
  }
}
