const NUMBER = String.raw`\s*([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*`;
const PAIR = new RegExp(`^(?:(cell|lonlat):)?${NUMBER},${NUMBER}$`, "i");

/** `X,Y`, `lonlat:LON,LAT` or `cell:ROW,COL`. */
export interface TypedPoint {
  kind: "map" | "lonlat" | "cell";
  first: number;
  second: number;
}

export function parsePoint(text: string): TypedPoint | undefined {
  const [, kind = "map", first, second] = PAIR.exec(text.replaceAll("\u2212", "-")) ?? [];
  if (!first) return undefined;
  return { kind: kind.toLowerCase() as TypedPoint["kind"], first: Number(first), second: Number(second) };
}
