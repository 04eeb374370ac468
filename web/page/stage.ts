import { type Area, wholeOf } from "../../src/grid/layer.js";
import { stepFor } from "../../src/picture/patch.js";
import type { Scene } from "../../src/picture/scene.js";
import { Display } from "../display/display.js";
import { byId } from "../display/dom.js";
import type { Framing } from "../display/map.js";
import { inPageWords } from "../state/labels.js";
import { groundOf } from "../state/layers.js";
import { CONTEST } from "../state/modes.js";
import type { State } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import { PlaceTools } from "./tools.js";

/** Puts the workbench's scene on the map, and the pointer's doings into its state. */
export class Stage {
  readonly tools: PlaceTools;
  private readonly display: Display;
  private drawn: { scene?: Scene; ground?: string; size?: string; picked?: number; painted?: State["painted"] } = {};

  /** `first` is the part of the opening's ground to show at first. */
  constructor(
    private readonly bench: Workbench,
    private readonly opening: { state: State; first?: Area },
  ) {
    const parts = { summary: byId("summary"), map: byId("map"), charts: byId("charts") };
    this.display = new Display(parts, (picked) => bench.pick(picked));
    this.tools = new PlaceTools(this.display.map, bench, () => this.reframe());
  }

  show(): void {
    const { display, drawn } = this;
    const { state, shown, isAnswered, isMoving } = this.bench;
    const { picked, painted, mode } = state;
    const scene = shown?.scene;
    const ground = scene && groundOf(state);
    const size = String([scene?.backdrop.sheet.width, scene?.backdrop.sheet.height]);
    this.drawn = { scene, ground, size, picked, painted };
    display.map.tools = mode === CONTEST ? {} : this.tools;
    if (scene === drawn.scene && picked === drawn.picked) {
      if (painted !== drawn.painted) display.map.drawOverlay();
      return;
    }
    if (!scene) {
      display.clear();
      return;
    }
    const framing =
      mode === CONTEST || ground !== drawn.ground || size !== drawn.size ? this.framingOf(scene, ground) : undefined;
    const worded = (text: string) => inPageWords(state, text);
    const summary = scene.summary.map((part) =>
      typeof part === "string"
        ? worded(part)
        : {
            ...part,
            rows: part.rows.map(([name, ...figures]) => [worded(name), ...figures]),
            note: part.note && worded(part.note),
          },
    );
    display.show({ ...scene, summary }, picked, framing);
    // The map must not move under a pointer that is about to click.
    if (isAnswered && !isMoving) display.map.reveal();
    dispatchEvent(new CustomEvent("drawn", { detail: { searches: shown.searches } }));
  }

  private framingOf({ backdrop: { sheet } }: Scene, ground?: string): Framing {
    const { state, first } = this.opening;
    if (ground !== CONTEST) return { all: wholeOf(sheet), first: ground === groundOf(state) ? first : undefined };
    const margin = 0.06 * Math.max(sheet.width, sheet.height);
    return { all: { row: -margin, col: -margin, width: sheet.width + 2 * margin, height: sheet.height + 2 * margin } };
  }

  private reframe(): void {
    const sheet = this.drawn.scene?.backdrop.sheet;
    if (sheet && stepFor(wholeOf(sheet)) > 1) this.bench.reframe(this.display.map.surroundings);
  }
}
