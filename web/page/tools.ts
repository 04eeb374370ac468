import { PAPER, WALL } from "../../src/picture/colours.js";
import { pathOf } from "../../src/picture/marks.js";
import type { Painter } from "../../src/picture/painter.js";
import { type Pixel, pixelOf, pointAt, type View } from "../../src/picture/view.js";
import type { Drag } from "../display/gestures.js";
import type { MapView, Tools } from "../display/map.js";
import { MODES } from "../state/modes.js";
import { pointsOf } from "../state/positions.js";
import { slotOf } from "../state/slots.js";
import { isSuggested, type State, textsOf, withOption, withSlot } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import type { Handle } from "../worker/messages.js";

/** How near a pin a press takes hold of it, in pixels. */
const REACH = 18;
/** How near a click is on the pin itself. */
const PIN = 10;
/** A painted line gets a point every so many pixels. */
const SPACING = 7;
const FOLLOWING = "following";
const DRAGGING = "dragging";

/** What the pointer does on the page's map: sets and drags the places, or paints barriers. */
export class PlaceTools implements Tools {
  isPainting = false;
  /** The end, as it was before it began to follow. */
  private end?: readonly string[];

  constructor(
    private readonly map: MapView,
    private readonly bench: Workbench,
    readonly rest: () => void,
  ) {}

  /** Whether the end goes where the pointer does. */
  get isFollowing(): boolean {
    return this.bench.history.run === FOLLOWING;
  }

  /** The option that a click adds a point to, where the mode has one. */
  private get listKey(): string | undefined {
    const { places, draws } = MODES[this.bench.state.mode];
    return places ?? draws;
  }

  click(pixel: Pixel): void {
    const { bench } = this;
    const { state } = bench;
    const place = this.placeAt(pixel);
    const [places, { fields }] = [this.listKey, MODES[state.mode]];
    if (!place) return;
    if (this.isFollowing) {
      this.hover(pixel);
      bench.act("finish");
    } else if (places) bench.edit(withOption(state, places, [...this.own(places), place]));
    else if (fields.includes("to") && textsOf(state, "from").length && !textsOf(state, "to").length)
      bench.edit(withOption(state, "to", [place]));
    else if (fields.includes("from")) {
      this.end = state.values.to;
      bench.edit(withOption(state, "from", [place]), fields.includes("to") ? FOLLOWING : undefined);
    }
  }

  hover(pixel?: Pixel): void {
    const { bench } = this;
    const { state } = bench;
    if (!pixel) {
      // The map's edge is no end that anyone chose.
      if (this.isFollowing && bench.isMoving)
        bench.edit(withSlot(state, slotOf(state.mode, "to"), this.end), FOLLOWING);
      return;
    }
    this.map.canvas.style.cursor = !this.isPainting && this.handleAt(pixel) ? "grab" : "";
    const place = this.isFollowing && this.placeAt(pixel);
    // Until the pointer leaves the new start, the end stays where it was.
    if (!place || ["from", "to"].some((key) => String(textsOf(state, key)) === place)) return;
    bench.edit(withOption(state, "to", [place]), FOLLOWING, FOLLOWING);
  }

  grab(pixel: Pixel): Drag | undefined {
    if (this.isPainting) return this.map.cellAt(pixel) && this.paint(pixel);
    const handle = this.handleAt(pixel);
    if (!handle) return undefined;
    const { key, index } = handle;
    const [before, isExample] = [this.own(key), isSuggested(this.bench.state, key)];
    const movedTo = (to: Pixel) => {
      const { state } = this.bench;
      const place = this.placeAt(to);
      if (!place || !(isExample || index < before.length)) return undefined;
      const texts = isExample ? [place] : before.with(index, place);
      return String(texts) === String(textsOf(state, key)) ? undefined : withOption(state, key, texts);
    };
    // A click takes away a place, as it adds one.
    const isOnPlace = key === this.listKey && !isExample && this.handleAt(pixel, PIN);
    const remove = () => this.bench.edit(withOption(this.bench.state, key, before.toSpliced(index, 1)));
    return this.drag(movedTo, isOnPlace ? remove : () => this.click(pixel));
  }

  draw(painter: Painter, view: View): void {
    const { state, shown } = this.bench;
    const { kind = "cell", strokes = [] } = state.painted ?? {};
    const cellsOf = (stroke: number[]) =>
      pointsOf(stroke).flatMap((point) => shown?.positions?.cellOf(kind, point) ?? []);
    const paths = strokes.map((stroke) => pathOf(cellsOf(stroke), view));
    painter.stroke(paths, `${PAPER}b3`, 7);
    painter.stroke(paths, WALL, 4.5);
  }

  private placeAt(pixel: Pixel): string | undefined {
    const cell = this.map.cellAt(pixel);
    return cell && this.bench.shown?.positions?.placeAt(cell);
  }

  /** Examples go as soon as the user has a place of their own. */
  private own(key: string): readonly string[] {
    const { state } = this.bench;
    return isSuggested(state, key) ? [] : textsOf(state, key);
  }

  private handleAt([x, y]: Pixel, reach = REACH): Handle | undefined {
    const away = ({ cell }: Handle) => {
      const [pinX, pinY] = pixelOf(this.map.view, ...cell);
      return Math.hypot(pinX - x, pinY - y);
    };
    const near = this.isFollowing ? [] : (this.bench.shown?.handles.filter((handle) => away(handle) < reach) ?? []);
    return near.sort((a, b) => away(a) - away(b))[0];
  }

  /** One step to undo. Once it is taken back, it follows the pointer no further. One that changes nothing is a click. */
  private drag(stateAt: (pixel: Pixel) => State | undefined, click?: () => void): Drag {
    const { bench } = this;
    let hasBegun = false;
    const isUnderWay = () => bench.history.run === DRAGGING;
    return {
      move(pixel) {
        const state = (!hasBegun || isUnderWay()) && stateAt(pixel);
        if (!state) return;
        hasBegun = true;
        bench.edit(state, DRAGGING, DRAGGING);
      },
      end: () => (hasBegun ? isUnderWay() && bench.act("finish") : click?.()),
      cancel: () => isUnderWay() && bench.act("abort"),
    };
  }

  private paint(start: Pixel): Drag | undefined {
    const { positions } = this.bench.shown ?? {};
    if (!positions) return undefined;
    const { kind, strokes: others } = this.bench.state.painted ?? { kind: positions.grid.kind, strokes: [] };
    let stroke: number[] = [];
    let last: Pixel | undefined;
    const drag = this.drag((pixel) => {
      const [row, col] = pointAt(this.map.view, pixel);
      const point = positions.rounded([row - 0.5, col - 0.5], kind);
      const isNear = last && Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < SPACING;
      if (isNear || !point.every(Number.isFinite)) return undefined;
      [last, stroke] = [pixel, [...stroke, ...point]];
      return { ...this.bench.state, picked: 0, painted: { kind, strokes: [...others, stroke] } };
    });
    drag.move(start);
    return drag;
  }
}
