/** x and y by turns. */
export type Polyline = ArrayLike<number>;

export interface Lettering {
  size: number;
  colour: string;
  /** How much of the text lies left of x: 0 (the default), 0.5 or 1. */
  anchor?: number;
  bold?: boolean;
  /** Sets the text off from a map beneath it. */
  halo?: boolean;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What marks, legends and charts are drawn with: a canvas in a page, or plain pixels. Colours are #rrggbb(aa). */
export interface Painter {
  /** With round ends and corners, so that a path of one point is a disc. */
  stroke(paths: Polyline[], colour: string, width: number): void;
  /** By the non-zero winding rule. */
  fill(paths: Polyline[], colour: string): void;
  /** `y` is the baseline. */
  write(text: string, x: number, y: number, lettering: Lettering): void;
  measure(text: string, size: number): number;
  canWrite(text: string): boolean;
}

export const cornersOf = ({ x, y, width, height }: Box): Polyline => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
  x,
  y,
];

/** `text`, cut short with an ellipsis where it is wider than `room`. */
export function shortened(painter: Painter, text: string, size: number, room: number): string {
  const letters = [...text.slice(0, 400)];
  if (painter.measure(letters.join(""), size) <= room) return letters.join("");
  while (letters.length && painter.measure(`${letters.join("")}…`, size) > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
