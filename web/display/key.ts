import { drawRamp, drawSigns, RAMP_HEIGHT, rampsOf } from "../../src/picture/legend.js";
import type { Scene } from "../../src/picture/scene.js";
import { CanvasPainter } from "./canvas-painter.js";
import { element, watchSize } from "./dom.js";

/** The legend. It lies beside the map, where it hides nothing. */
export class Key {
  readonly canvas = element("canvas", { class: "key", role: "img" });
  private scene?: Scene;
  private readonly size = watchSize(this.canvas, () => this.scene && this.show(this.scene));

  show(scene?: Scene): void {
    this.scene = scene;
    const { canvas } = this;
    canvas.hidden = !scene;
    if (!scene) return;
    const { width, height } = this.size;
    const painter = new CanvasPainter(canvas, { width, height });
    const pitch = RAMP_HEIGHT + 6;
    const ramps = rampsOf(scene);
    for (const [i, bands] of ramps.entries()) drawRamp(painter, bands, 5, 2 + i * pitch, width - 20);
    const last = drawSigns(painter, scene, 3, 14 + ramps.length * pitch, width);
    // A new height has it drawn again.
    canvas.style.height = `${last + 12}px`;
    canvas.ariaLabel = `Legend. ${ramps.map(({ title, labels }) => `${title}: ${labels.join(" ")}`).join(". ")}`;
  }
}
