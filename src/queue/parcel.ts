// A workload travels as pieces that are named by their SHA-256. The manifest lists them, and its own hash names the run.
import { createHash } from "node:crypto";
import { areaOfBlock, type Block, blockCount } from "./block-layer.js";
import { mapValues, type Settings, type Workload } from "./workload.js";

interface Manifest {
  version: string;
  settings: Settings;
  /** Null for a block that could not be read. */
  layers: Record<string, (string | null)[]>;
  sources: string;
  targets: string;
}

export interface Parcel {
  run: string;
  pieces: Map<string, Buffer>;
}

/** A piece that is not what its hash says. */
export class DamagedPiece extends Error {
  constructor(readonly hash: string) {
    super("A piece of the input was damaged in Redis: run the command again, to send it anew.");
  }
}

/** JSON has no such number, and a fence costs it. */
const INFINITY = "\0Infinity";

/** How many pieces are on their way at once. */
export const AT_ONCE = 16;

export const hashOf = (content: Uint8Array | string) => createHash("sha256").update(content).digest("hex");

export function pack({ settings, layers, sources, targets }: Workload, version: string): Parcel {
  const pieces = new Map<string, Buffer>();
  const add = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => {
    const bytes = Buffer.from(buffer, byteOffset, byteLength);
    const hash = hashOf(bytes);
    pieces.set(hash, bytes);
    return hash;
  };
  const manifest: Manifest = {
    version,
    settings,
    layers: mapValues(layers, (blocks) => blocks.map((block) => (block ? add(block) : null))),
    sources: add(sources),
    targets: add(targets),
  };
  return {
    run: add(Buffer.from(JSON.stringify(manifest, (_, value) => (value === Infinity ? INFINITY : value)))),
    pieces,
  };
}

/** Undefined if a piece is gone, as after Redis restarts empty. */
export async function unpack(
  run: string,
  fetch: (hash: string) => Promise<Buffer | null>,
): Promise<Workload | undefined> {
  const pieces = new Map<string, ArrayBuffer>();
  const fetchAll = async (hashes: string[]) => {
    for (let at = 0; at < hashes.length; at += AT_ONCE) {
      const some = hashes.slice(at, at + AT_ONCE);
      for (const [i, bytes] of (await Promise.all(some.map(fetch))).entries()) {
        if (!bytes) return false;
        if (hashOf(bytes) !== some[i]) throw new DamagedPiece(some[i]);
        const piece = new ArrayBuffer(bytes.length);
        new Uint8Array(piece).set(bytes);
        pieces.set(some[i], piece);
      }
    }
    return true;
  };
  const pieceOf = (hash: string) => pieces.get(hash) as ArrayBuffer;

  if (!(await fetchAll([run]))) return undefined;
  const { settings, layers, sources, targets }: Manifest = JSON.parse(
    Buffer.from(pieceOf(run)).toString(),
    (_, value) => (value === INFINITY ? Infinity : value),
  );
  const listed = [sources, targets, ...Object.values(layers).flat()].filter((hash) => hash !== null);
  if (!(await fetchAll([...new Set(listed)]))) return undefined;

  const blockOf = (hash: string | null, index: number): Block | undefined => {
    if (hash === null) return undefined;
    const { width, height } = areaOfBlock(settings.grid, index);
    const piece = pieceOf(hash);
    return new (piece.byteLength === 4 * width * height ? Float32Array : Float64Array)(piece, 0, width * height);
  };
  const starts = new Int32Array(pieceOf(sources));
  return {
    settings,
    layers: mapValues(layers, (hashes) => hashes.slice(0, blockCount(settings.grid)).map(blockOf)),
    sources: starts,
    targets: targets === sources ? starts : new Int32Array(pieceOf(targets)),
  };
}
