import "./display.css";
import { drawCurve, drawProfile, hasProfile } from "../../src/picture/charts.js";
import type { Scene } from "../../src/picture/scene.js";
import { splitSummary } from "../../src/picture/summary.js";
import { sayCount } from "../../src/study/words.js";
import { Chart } from "./chart.js";
import { element } from "./dom.js";
import { Key } from "./key.js";
import { type Framing, MapView } from "./map.js";

/** A scene in words, on a map and in charts. Both the page and an exported file are built on it. */
export class Display {
  readonly map: MapView;
  private readonly curve = new Chart("Trade-off curve", true, (index = 0) => this.pick(index));
  private readonly profile = new Chart("Profile", false, (_, stop) => this.map.pointOut(stop?.cell));
  private readonly key = new Key();
  private scene?: Scene;
  private picked = 0;

  constructor(private readonly parts: Record<"summary" | "map" | "charts", HTMLElement>) {
    this.map = new MapView(parts.map);
    parts.charts.append(this.key.canvas, this.curve.canvas, this.profile.canvas);
    for (const chart of [this.curve, this.profile]) chart.show();
  }

  /** With a framing, the map starts afresh. */
  show(scene: Scene, framing?: Framing): void {
    const costsOf = (each?: Scene) => each?.tracks.map(({ cost }) => cost).join();
    const picked = costsOf(scene) === costsOf(this.scene) ? this.picked : 0;
    this.scene = scene;
    this.pick(picked, framing);
  }

  private pick(picked: number, framing?: Framing): void {
    const scene = this.scene as Scene;
    const { tracks, tradeoffs } = scene;
    this.picked = picked;
    const { sentences, table } = splitSummary(
      tradeoffs
        ? [
            tracks[picked].caption,
            `Number ${picked + 1} of ${sayCount(tracks.length, "best route")}. Pick one on the curve.`,
          ]
        : scene.summary,
    );
    const { summary } = this.parts;
    summary.replaceChildren(...sentences.map((line) => element("p", {}, line)));
    if (table.length)
      summary.append(element("details", {}, element("summary", {}, "Table"), element("pre", {}, table.join("\n"))));
    summary.dataset.costs = (tradeoffs ? [tracks[picked]] : tracks).map(({ cost }) => cost).join();
    this.curve.show(tradeoffs && ((painter, box) => drawCurve(painter, scene, box, picked)), picked);
    this.profile.show(hasProfile(scene) ? (painter, box) => drawProfile(painter, scene, box, picked) : undefined);
    this.key.show(scene);
    this.map.show(scene, picked, framing);
  }
}
