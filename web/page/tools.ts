import type { Cell } from "../../src/grid/layer.js";
import { PAPER, WALL } from "../../src/picture/colours.js";
import { pathOf } from "../../src/picture/marks.js";
import type { Painter } from "../../src/picture/painter.js";
import { type Pixel, pixelOf, pointAt, type View } from "../../src/picture/view.js";
import type { Drag } from "../display/gestures.js";
import type { MapView, Tools } from "../display/map.js";
import { MODES } from "../state/modes.js";
import { type State, textsOf, withOption } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import type { Handle } from "../worker/messages.js";

/** How near a pin a press takes hold of it, in pixels. */
const REACH = 18;
/** A painted line gets a point every so many pixels. */
const SPACING = 7;
const FOLLOWING = "following";
const DRAGGING = "dragging";

/** What the pointer does on the page's map: sets and drags the places, or paints barriers. */
export class PlaceTools implements Tools {
  isPainting = false;

  constructor(
    private readonly map: MapView,
    private readonly bench: Workbench,
    readonly rest: () => void,
  ) {}

  /** Whether the end goes where the pointer does. */
  get isFollowing(): boolean {
    return this.bench.history.run === FOLLOWING;
  }

  click(pixel: Pixel): void {
    const { bench } = this;
    const { state } = bench;
    const cell = this.map.cellAt(pixel);
    const { places, fields } = MODES[state.mode];
    if (!cell) return;
    if (this.isFollowing) {
      this.hover(pixel);
      bench.act("finish");
    } else if (places) bench.edit(withOption(state, places, [...textsOf(state, places), `cell:${cell}`]));
    else if (fields.includes("to")) bench.edit(withOption(state, "from", [`cell:${cell}`]), FOLLOWING, FOLLOWING);
    else if (fields.includes("from")) bench.edit(withOption(state, "from", [`cell:${cell}`]));
  }

  hover(pixel: Pixel): void {
    this.map.canvas.style.cursor = !this.isPainting && this.handleAt(pixel) ? "grab" : "";
    const cell = this.map.cellAt(pixel);
    const { state } = this.bench;
    // Until the pointer leaves the new start, the end stays where it was.
    if (!this.isFollowing || !cell || ["from", "to"].some((key) => String(textsOf(state, key)) === `cell:${cell}`))
      return;
    this.bench.edit(withOption(state, "to", [`cell:${cell}`]), FOLLOWING, FOLLOWING);
  }

  grab(pixel: Pixel): Drag | undefined {
    if (this.isPainting) return this.map.cellAt(pixel) && this.paint(pixel);
    const handle = this.handleAt(pixel);
    return (
      handle &&
      this.drag(
        (to) => this.moved(handle, this.map.cellAt(to)),
        () => this.remove(handle),
      )
    );
  }

  draw(painter: Painter, view: View): void {
    const paths = this.bench.state.strokes.map((stroke) => pathOf(stroke, view));
    painter.stroke(paths, `${PAPER}b3`, 7);
    painter.stroke(paths, WALL, 4.5);
  }

  private handleAt([x, y]: Pixel): Handle | undefined {
    return this.bench.shown?.handles.find(({ cell }) => {
      const [pinX, pinY] = pixelOf(this.map.view, ...cell);
      return !this.isFollowing && Math.hypot(pinX - x, pinY - y) < REACH;
    });
  }

  private moved({ key, index }: Handle, cell?: Cell): State | undefined {
    const { state } = this.bench;
    const texts = textsOf(state, key);
    const isSame = !cell || index >= texts.length || texts[index] === `cell:${cell}`;
    return isSame ? undefined : withOption(state, key, texts.with(index, `cell:${cell}`));
  }

  /** A click takes away one of several places, as it adds one. */
  private remove({ key, index }: Handle): void {
    const { state } = this.bench;
    const texts = textsOf(state, key);
    if (key === MODES[state.mode].places && texts.length > 1)
      this.bench.edit(withOption(state, key, texts.toSpliced(index, 1)));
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

  private paint(start: Pixel): Drag {
    const others = this.bench.state.strokes;
    let stroke: number[] = [];
    let last: Pixel | undefined;
    const drag = this.drag((pixel) => {
      if (last && Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < SPACING) return undefined;
      last = pixel;
      // A tenth of a cell keeps links short.
      stroke = [...stroke, ...pointAt(this.map.view, pixel).map((at) => Math.round(10 * at - 5) / 10)];
      return { ...this.bench.state, picked: 0, strokes: [...others, stroke] };
    });
    drag.move(start);
    return drag;
  }
}
