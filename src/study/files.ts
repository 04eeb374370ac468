import { LeastcostError } from "../errors.js";
import { memorySource } from "../formats/bytes.js";
import { openRaster, type Raster, type RasterOptions } from "../formats/raster.js";
import { parseSelection } from "../job/selection.js";

/** How a study gets at the files that its options name. */
export interface Files {
  /** A whole file, or undefined if there is none of that name. */
  read(name: string): Uint8Array | undefined;
  raster(name: string, options: Omit<RasterOptions, "sidecar">): Promise<Raster>;
}

/** Takes a sentence that the user should see, though nothing is wrong enough to stop, and the key that it is about. */
export type Notify = (notice: string, field?: string) => void;

export function readFile(files: Pick<Files, "read">, name: string): Uint8Array {
  const bytes = files.read(name);
  if (!bytes) throw new LeastcostError(`${name} does not exist: check its name and folder.`);
  if (!bytes.length) throw new LeastcostError(`${name} is empty.`);
  return bytes;
}

/** A file's name, and what is chosen from it. */
export const select = (spec: string, files: Pick<Files, "read">) =>
  parseSelection(spec, (name) => !name.includes("://") && files.read(name) !== undefined);

function bytesOf(content: unknown, name: string): Uint8Array | undefined {
  if (content === undefined) return undefined;
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (typeof content === "object" && content && "byteLength" in content) return new Uint8Array(content as ArrayBuffer);
  throw new LeastcostError(
    `${name} must be given as a Uint8Array, an ArrayBuffer or text: await a Blob's arrayBuffer().`,
  );
}

/** Files that are held in memory, by name. */
export function memoryFiles(contents: Record<string, unknown> = {}): Files {
  const read = (name: string) => (Object.hasOwn(contents, name) ? bytesOf(contents[name], name) : undefined);
  const sidecar = (name: string) => {
    const bytes = read(name);
    return bytes && memorySource(name, bytes);
  };
  return {
    read,
    raster: async (name, options) => openRaster(memorySource(name, readFile({ read }, name)), { ...options, sidecar }),
  };
}
