import "./display.css";
import { drawCurve, drawProfile, hasProfile } from "../../src/picture/charts.js";
import type { Scene } from "../../src/picture/scene.js";
import { Chart } from "./chart.js";
import { element } from "./dom.js";
import { Key } from "./key.js";
import { type Framing, MapView } from "./map.js";
import { sentencesOf, tablesOf } from "./summary.js";

/** A scene in words, on a map and in charts. Both the page and an exported file are built on it. */
export class Display {
  readonly map: MapView;
  private readonly curve = new Chart("Trade-off curve", true, (index = 0) => this.onPick(index));
  private readonly profile = new Chart("Profile", false, (_, stop) => this.map.pointOut(stop?.cell));
  private readonly key = new Key();
  private readonly table = element("section", { class: "table", tabindex: "0", "aria-label": "Table" });

  /** `onPick` is told of a route that is picked on the curve, and has it shown. */
  constructor(
    private readonly parts: Record<"summary" | "map" | "charts", HTMLElement>,
    private readonly onPick: (picked: number) => void,
  ) {
    this.map = new MapView(parts.map);
    parts.charts.append(this.key.canvas, this.table, this.curve.canvas, this.profile.canvas);
    this.clear();
  }

  /** With a framing, the map starts afresh. */
  show(scene: Scene, wanted: number, framing?: Framing): void {
    const { tracks, tradeoffs } = scene;
    const picked = wanted < tracks.length ? wanted : 0;
    const { summary } = this.parts;
    summary.replaceChildren(...sentencesOf(scene, picked));
    this.showTables(tablesOf(scene));
    summary.dataset.costs = (tradeoffs ? [tracks[picked]] : tracks).map(({ cost }) => cost).join();
    this.curve.show(tradeoffs && ((painter, box) => drawCurve(painter, scene, box, picked)), picked);
    this.profile.show(hasProfile(scene) ? (painter, box) => drawProfile(painter, scene, box, picked) : undefined);
    this.key.show(scene);
    this.map.show(scene, picked, framing);
  }

  clear(): void {
    this.parts.summary.replaceChildren();
    this.parts.summary.dataset.costs = "";
    for (const part of [this.curve, this.profile, this.key]) part.show();
    this.showTables([]);
    this.map.clear();
  }

  private showTables(tables: HTMLElement[]): void {
    this.table.hidden = !tables.length;
    this.table.replaceChildren(...tables);
  }
}
