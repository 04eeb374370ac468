import { type Area, type Hold, type Layer, overlap, readArea, type Size } from "../grid/layer.js";
import { loadAll } from "../grid/loading.js";

/** A layer, with the place of its top left cell in a mosaic. */
export interface Piece {
  row: number;
  col: number;
  layer: Layer;
}

const areaOf = ({ row, col, layer: { width, height } }: Piece): Area => ({ row, col, width, height });
const within = (area: Area, { row, col }: Piece): Area => ({ ...area, row: area.row - row, col: area.col - col });

/** Layers laid side by side. The first that has a value for a cell gives it, and each is read only where needed. */
export class Mosaic implements Layer {
  readonly width: number;
  readonly height: number;
  readonly load?: Layer["load"];
  /** The pieces that reach into each part of a coarse grid, whose parts are about as large as a piece. */
  private readonly index = new Map<number, number[]>();
  private readonly part: Size;

  constructor(
    { width, height }: Size,
    private readonly pieces: readonly Piece[],
  ) {
    this.width = width;
    this.height = height;
    const side = (key: keyof Size) =>
      Math.ceil(
        Math.max(
          this[key] / 2048,
          pieces.reduce((sum, { layer }) => sum + layer[key] / pieces.length, 0),
        ),
      );
    this.part = { width: side("width"), height: side("height") };
    for (const [i, piece] of pieces.entries()) {
      const inside = overlap(areaOf(piece), { row: 0, col: 0, width, height });
      for (const key of inside ? this.partsOf(inside) : []) this.index.get(key)?.push(i) ?? this.index.set(key, [i]);
    }
    if (pieces.some(({ layer }) => layer.load)) this.load = (area, hold) => this.loadPieces(area, hold);
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const startOf = ({ row, col }: Area) => offset + (row - area.row) * stride + col - area.col;
    const [first, ...others] = this.piecesIn(area);
    if (first?.part.width !== area.width || first.part.height !== area.height) {
      for (let r = 0; r < area.height; r++)
        into.fill(Number.NaN, offset + r * stride, offset + r * stride + area.width);
    }
    first?.piece.layer.read(within(first.part, first.piece), into, startOf(first.part), stride);
    for (const { piece, part } of others) {
      let values: Float64Array | undefined;
      for (let r = 0, start = startOf(part); r < part.height; r++, start += stride) {
        for (let c = 0; c < part.width; c++) {
          if (Number.isFinite(into[start + c])) continue;
          values ??= readArea(piece.layer, within(part, piece));
          into[start + c] = values[r * part.width + c];
        }
      }
    }
  }

  private loadPieces(area: Area, hold: Hold): Promise<void> | undefined {
    const loads = this.piecesIn(area).flatMap(
      ({ piece, part }) => loadAll([piece.layer], within(part, piece), hold) ?? [],
    );
    return loads.length ? Promise.all(loads).then(() => {}) : undefined;
  }

  private piecesIn(area: Area): { piece: Piece; part: Area }[] {
    const near = new Set(this.partsOf(area).flatMap((key) => this.index.get(key) ?? []));
    return [...near]
      .sort((a, b) => a - b)
      .flatMap((i) => {
        const part = overlap(area, areaOf(this.pieces[i]));
        return part ? { piece: this.pieces[i], part } : [];
      });
  }

  private partsOf({ row, col, width, height }: Area): number[] {
    const { part } = this;
    const keys = [];
    for (let down = Math.floor(row / part.height); down * part.height < row + height; down++) {
      for (let across = Math.floor(col / part.width); across * part.width < col + width; across++)
        keys.push(down * 4096 + across);
    }
    return keys;
  }
}
