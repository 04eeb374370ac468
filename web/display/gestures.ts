import type { Pixel } from "../../src/picture/view.js";

/** Something that has been taken hold of. */
export interface Drag {
  move(pixel: Pixel): void;
  end(): void;
  /** It turned out to be something else, such as the first finger of a pinch. */
  cancel(): void;
}

/** What a mouse, fingers and a keyboard can all do to a map. */
export interface Gestures {
  /** With no pixel, the pointer has left. */
  hover(pixel?: Pixel, byKey?: boolean): void;
  click(pixel: Pixel): void;
  /** Where this finds nothing to take hold of, a drag pans. */
  grab(pixel: Pixel): Drag | undefined;
  pan(right: number, down: number): void;
  zoom(factor: number, about: Pixel): void;
}

/** A press that moves less than this is a click. */
const SLACK = 5;

export function listenToPointers(target: HTMLElement, gestures: Gestures): void {
  const pressed = new Map<number, Pixel>();
  let drag: Drag | undefined;
  let clickAt: Pixel | undefined;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = target.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const letGo = (how: "end" | "cancel") => {
    drag?.[how]();
    drag = clickAt = undefined;
  };

  target.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    target.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    letGo("cancel");
    if (pressed.size > 1) return;
    clickAt = pixelOf(event);
    drag = gestures.grab(clickAt);
  });
  target.addEventListener("pointermove", (event) => {
    const [pixel, last] = [pixelOf(event), pressed.get(event.pointerId)];
    if (!last) return gestures.hover(pixel);
    if (clickAt && apart(pixel, clickAt) < SLACK) return;
    clickAt = undefined;
    pressed.set(event.pointerId, pixel);
    if (drag) return drag.move(pixel);
    const other = [...pressed.values()].find((each) => each !== pixel);
    if (other) gestures.zoom(apart(pixel, other) / apart(last, other) || 1, other);
    else gestures.pan(pixel[0] - last[0], pixel[1] - last[1]);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    target.addEventListener(type, (event) => {
      pressed.delete(event.pointerId);
      const clicked = type === "pointerup" && !drag && clickAt;
      letGo(type === "pointerup" ? "end" : "cancel");
      if (!clicked) return;
      gestures.click(clicked);
      gestures.hover(clicked);
    });
  }
  target.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || gestures.hover());
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    gestures.zoom(2 ** (-event.deltaY / (event.deltaMode ? 9 : event.ctrlKey ? 60 : 300)), pixelOf(event));
  };
  target.addEventListener("wheel", wheel, { passive: false });
}

const ARROWS: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** Arrows move a cursor, which pushes the map along at its edges. Enter clicks, or takes hold and lets go. */
export function listenToKeys(target: HTMLElement, gestures: Gestures): void {
  let cursor: Pixel | undefined;
  let drag: Drag | undefined;
  const letGo = () => {
    drag?.end();
    drag = undefined;
  };
  const middle = (): Pixel => [target.clientWidth / 2, target.clientHeight / 2];
  target.addEventListener("focus", () => target.matches(":focus-visible") && gestures.hover(cursor ?? middle(), true));
  target.addEventListener("keydown", (event) => {
    // The page takes back what was being dragged.
    if (event.key === "Escape") drag = undefined;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const size = [target.clientWidth, target.clientHeight];
    cursor ??= middle();
    if (Object.hasOwn(ARROWS, event.key)) {
      const wanted = cursor.map((at, axis) => at + ARROWS[event.key][axis] * (event.shiftKey ? 50 : 8));
      cursor = wanted.map((at, axis) => Math.max(16, Math.min(size[axis] - 16, at))) as Pixel;
      if (cursor.join() !== wanted.join()) gestures.pan(cursor[0] - wanted[0], cursor[1] - wanted[1]);
      drag?.move(cursor);
    } else if (Object.hasOwn(ZOOMS, event.key)) gestures.zoom(ZOOMS[event.key], cursor);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (drag) letGo();
    else {
      drag = gestures.grab(cursor);
      if (!drag) gestures.click(cursor);
    }
    event.preventDefault();
    gestures.hover(cursor, true);
  });
  target.addEventListener("blur", () => {
    letGo();
    gestures.hover();
  });
}
