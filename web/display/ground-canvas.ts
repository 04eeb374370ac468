import { isSmooth, paintRelief, type Relief } from "../../src/picture/relief.js";
import type { Backdrop, Scene, Wash } from "../../src/picture/scene.js";
import { magnified, type View } from "../../src/picture/view.js";
import { paintWash } from "../../src/picture/wash.js";
import { element } from "./dom.js";

/** A dense screen gets its own pixels only up to this many, so that a redraw stays quick. */
const MAX_PIXELS = 1_500_000;

/** The relief and the result on it. Each is painted again only when it, or the view, has changed. */
export class GroundCanvas {
  readonly canvas = element("canvas", { class: "ground" });
  private painted?: { view: View; fine: View; backdrop: Backdrop; relief: Relief; image: ImageData };
  private wash?: Wash;

  paint({ backdrop, wash }: Scene, view: View): void {
    if (this.painted?.view !== view || this.painted.backdrop !== backdrop) {
      const ratio = Math.max(1, Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (view.width * view.height))));
      const fine = magnified(view, ratio);
      const image = new ImageData(fine.width, fine.height);
      this.painted = { view, fine, backdrop, relief: paintRelief(backdrop, fine), image };
      Object.assign(this.canvas, { width: fine.width, height: fine.height });
      Object.assign(this.canvas.style, { width: `${view.width}px`, height: `${view.height}px`, transform: "" });
    } else if (this.wash === wash) return;
    this.wash = wash;
    const { fine, relief, image } = this.painted;
    const pixels = new Uint32Array(image.data.buffer);
    pixels.set(relief.pixels);
    if (wash) paintWash(wash, relief, fine, isSmooth(backdrop, fine), pixels);
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  clear(): void {
    this.painted = undefined;
    this.canvas.width = 0;
  }

  /** While the map is moving, what was last painted moves with it. */
  slideTo(view: View): void {
    if (!this.painted) return;
    const from = this.painted.view;
    const scale = view.dx / from.dx;
    this.canvas.style.transform = `translate(${view.x - from.x * scale}px, ${view.y - from.y * scale}px) scale(${scale})`;
  }
}
