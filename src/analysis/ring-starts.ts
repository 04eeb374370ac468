import { doubled } from "../search/doubled.js";

/** A ring is noted as the row and the edge where it starts, and a link to another ring. */
const [EDGE, LINK, FIELDS] = [1, 2, 3];
/** In place of the row, where a ring has turned out to be part of an earlier one. */
const JOINED = -1;

/** Twice the column to an edge's east, and 1 more where the inside ends there. So cells that meet at a corner join. */
export const edgeAt = (col: number, isEnd: boolean): number => 2 * col + +isEnd;

/**
 * Finds where each ring of an outline starts, in reading order, from two rows of its edges at a time.
 * Taken from west to east, the edges of two rows pair up, and each pair lies on one ring.
 */
export class RingStarts {
  /** Those of the row that comes next, from west to east. */
  edges: number[] = [];
  #edgesAbove: number[] = [];
  #ringsAbove: number[] = [];
  /** A link leads to an earlier ring of the same polygon, or from an outer ring to itself. */
  #notes = new Int32Array(16 * FIELDS);
  #size = 0;

  get bytes(): number {
    return this.#notes.byteLength;
  }

  /** `grow` is told of further bytes before they are taken. */
  endRow(row: number, grow?: (bytes: number) => void): void {
    const [above, below, ringsAbove] = [this.#edgesAbove, this.edges, this.#ringsAbove];
    const rings: number[] = [];
    for (let a = 0; a < above.length || rings.length < below.length; ) {
      const b = rings.length;
      if (b + 1 < below.length && !(a < above.length && above[a] <= below[b + 1])) {
        if (this.#size === this.#notes.length) {
          grow?.(2 * this.bytes);
          this.#notes = doubled(this.#notes);
        }
        const ring = this.#size;
        this.#size += FIELDS;
        this.#notes[ring] = row;
        this.#notes[ring + EDGE] = below[b];
        // A ring that starts where the inside ends is a hole, in the polygon that the row last entered.
        this.#notes[ring + LINK] = below[b] & 1 ? rings[b - 1] : ring;
        rings.push(ring, ring);
      } else if (a + 1 < above.length && !(b < below.length && below[b] < above[a + 1]))
        this.#join(ringsAbove[a++], ringsAbove[a++]);
      else rings.push(ringsAbove[a++]);
    }
    [this.#edgesAbove, this.#ringsAbove, this.edges] = [below, rings, []];
  }

  /** Each polygon's outer ring and then its holes, as `ringAt` makes them. Once only, after an empty last row. */
  *polygons<Ring>(ringAt: (row: number, edge: number) => Ring): Generator<Iterable<Ring>> {
    const [notes, size] = [this.#notes, this.#size];
    // Links are led straight to the outer rings, and then round each polygon's rings in a circle.
    for (let ring = 0; ring < size; ring += FIELDS) notes[ring + LINK] = notes[notes[ring + LINK] + LINK];
    for (let ring = size - FIELDS; ring > 0; ring -= FIELDS) {
      if (notes[ring] === JOINED || !(notes[ring + EDGE] & 1)) continue;
      const outer = notes[ring + LINK];
      notes[ring + LINK] = notes[outer + LINK];
      notes[outer + LINK] = ring;
    }
    function* ringsOf(outer: number) {
      let ring = outer;
      do {
        yield ringAt(notes[ring], notes[ring + EDGE]);
        ring = notes[ring + LINK];
      } while (ring !== outer);
    }
    for (let ring = 0; ring < size; ring += FIELDS)
      if (notes[ring] !== JOINED && !(notes[ring + EDGE] & 1)) yield ringsOf(ring);
  }

  #join(one: number, other: number): void {
    const [a, b] = [this.#rootOf(one), this.#rootOf(other)];
    if (a === b) return;
    this.#notes[Math.max(a, b)] = JOINED;
    this.#notes[Math.max(a, b) + LINK] = Math.min(a, b);
  }

  #rootOf(ring: number): number {
    const notes = this.#notes;
    let root = ring;
    while (notes[root] === JOINED) {
      const next = notes[root + LINK];
      if (notes[next] === JOINED) notes[root + LINK] = notes[next + LINK];
      root = next;
    }
    return root;
  }
}
