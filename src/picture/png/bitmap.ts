import { PAPER, rgbOf } from "../colours.js";
import type { Lettering, Painter, Polyline } from "../painter.js";
import { canWrite, measure, outlinesOf } from "./font.js";

/** A filled shape is met by this many lines in each row of pixels. */
const SCANS = 6;

/** Paints smooth shapes on RGBA pixels, `ratio` of them to a unit. It stands in for the canvas that Node lacks. */
export class Bitmap implements Painter {
  readonly bytes: Uint8ClampedArray;
  readonly measure = measure;
  readonly canWrite = canWrite;
  /** How much of each pixel the current shape covers, so that a shape never paints a pixel twice. */
  private readonly cover: Float32Array;
  private covered: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly ratio: number,
  ) {
    this.bytes = new Uint8ClampedArray(4 * width * height).fill(255);
    this.cover = new Float32Array(width * height);
  }

  /** Copies the pixels that are not clear, `width` to a row, with the first at (left, top) in pixels. */
  paste(source: Uint8ClampedArray, width: number, left: number, top: number): void {
    const [from, to] = [new Uint32Array(source.buffer), new Uint32Array(this.bytes.buffer)];
    for (let at = 0; at < from.length; at++) {
      if (from[at]) to[(top + Math.floor(at / width)) * this.width + left + (at % width)] = from[at];
    }
  }

  stroke(paths: Polyline[], colour: string, width: number): void {
    this.coverLines(paths, width);
    this.ink(colour);
  }

  fill(paths: Polyline[], colour: string): void {
    this.coverInside(paths);
    this.ink(colour);
  }

  write(text: string, x: number, y: number, { size, colour, anchor = 0, bold, halo }: Lettering): void {
    const baseline = Math.round(y * this.ratio) / this.ratio;
    const outlines = outlinesOf(text, x - anchor * measure(text, size), baseline, size);
    if (halo) this.stroke(outlines, `${PAPER}e6`, 3.4);
    this.coverInside(outlines);
    if (bold) this.coverLines(outlines, size / 40);
    this.ink(colour);
  }

  private coverPixel(at: number, share: number): void {
    if (!this.cover[at]) this.covered.push(at);
    this.cover[at] = share;
  }

  private coverLines(paths: Polyline[], width: number): void {
    const { ratio } = this;
    for (const path of paths) {
      for (let at = 0; at < path.length; at += 2) {
        const last = Math.max(0, at - 2);
        this.coverSegment(
          path[last] * ratio,
          path[last + 1] * ratio,
          path[at] * ratio,
          path[at + 1] * ratio,
          (width * ratio) / 2,
        );
      }
    }
  }

  private coverSegment(x0: number, y0: number, x1: number, y1: number, radius: number): void {
    const [dx, dy, reach] = [x1 - x0, y1 - y0, radius + 0.5];
    const [left, right] = [
      Math.max(0, Math.floor(Math.min(x0, x1) - reach)),
      Math.min(this.width, Math.max(x0, x1) + reach),
    ];
    const bottom = Math.min(this.height, Math.max(y0, y1) + reach);
    for (let y = Math.max(0, Math.floor(Math.min(y0, y1) - reach)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [px, py] = [x + 0.5 - x0, y + 0.5 - y0];
        const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
        const share = Math.min(1, reach - Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2));
        if (share > this.cover[y * this.width + x]) this.coverPixel(y * this.width + x, share);
      }
    }
  }

  private coverInside(paths: Polyline[]): void {
    const scans = new Map<number, [x: number, winding: number][]>();
    for (const path of paths) {
      for (let at = 0; at < path.length; at += 2) {
        const next = (at + 2) % path.length;
        const [y0, y1] = [path[at + 1], path[next + 1]].map((y) => y * this.ratio * SCANS - 0.5);
        const end = Math.min(this.height * SCANS, Math.max(y0, y1));
        for (let scan = Math.max(0, Math.ceil(Math.min(y0, y1))); scan < end; scan++) {
          const x = (path[at] + ((path[next] - path[at]) * (scan - y0)) / (y1 - y0)) * this.ratio;
          if (!scans.has(scan)) scans.set(scan, []);
          scans.get(scan)?.push([Math.max(0, Math.min(this.width, x)), Math.sign(y1 - y0)]);
        }
      }
    }
    for (const [scan, crossings] of scans) {
      let winding = 0;
      crossings
        .sort(([a], [b]) => a - b)
        .forEach(([x, turn], i) => {
          if (winding) this.coverSpan(Math.floor(scan / SCANS) * this.width, crossings[i - 1][0], x);
          winding += turn;
        });
    }
  }

  private coverSpan(row: number, from: number, to: number): void {
    for (let x = Math.floor(from); x < to; x++) {
      const share = (Math.min(x + 1, to) - Math.max(x, from)) / SCANS;
      if (share > 1e-6) this.coverPixel(row + x, this.cover[row + x] + share);
    }
  }

  private ink(colour: string): void {
    const [rgb, opacity] = [rgbOf(colour), Number.parseInt(colour.slice(7) || "ff", 16) / 255];
    for (const at of this.covered) {
      const share = Math.min(1, this.cover[at]) * opacity;
      for (let part = 0; part < 3; part++) this.bytes[4 * at + part] += (rgb[part] - this.bytes[4 * at + part]) * share;
      this.cover[at] = 0;
    }
    this.covered = [];
  }
}
