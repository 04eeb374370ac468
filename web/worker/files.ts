import { LeastcostError } from "../../src/errors.js";
import type { Raster } from "../../src/formats/raster.js";
import { type Files, memoryFiles } from "../../src/study/files.js";
import type { HeldFile } from "../state/state.js";
import { Latest } from "./latest.js";
import type { Query } from "./messages.js";

/** A blob is slow to send, so each comes only once. */
const blobs = new Map<number, Blob>();
/** Those of the latest files. */
let contents = new Map<number, Uint8Array>();
const latest = new Latest<Files>();

export const keyOfFiles = (files: Query["files"]) => [...files.values()].map(({ id }) => id).join();

export function filesOf(files: Query["files"]): Promise<Files> {
  for (const { id, blob } of files.values()) if (blob) blobs.set(id, blob);
  return latest.get(keyOfFiles(files), async () => {
    const all = [...files];
    const bytes = await Promise.all(all.map(([name, file]) => contents.get(file.id) ?? bytesOf(name, file)));
    contents = new Map(all.map(([, { id }], at) => [id, bytes[at]]));
    return keepingRasters(memoryFiles(Object.fromEntries(all.map(([name], at) => [name, bytes[at]]))));
  });
}

/** A raster is opened once, so that a change of rules does not decode it again. */
function keepingRasters(files: Files): Files {
  const rasters = new Map<string, Latest<Raster>>();
  return {
    ...files,
    raster(name, options) {
      const kept = rasters.get(String(name)) ?? new Latest();
      rasters.set(String(name), kept);
      return kept.get(JSON.stringify(options), () => files.raster(name, options));
    },
  };
}

async function bytesOf(name: string, { id, address }: HeldFile): Promise<Uint8Array> {
  const blob = blobs.get(id) ?? (await fetched(name, address as string));
  if (blob.size >= 2 ** 31)
    throw new LeastcostError(`${name} is over 2 GB: crop it, or use the command line.`, "too-large");
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new LeastcostError(`${name} cannot be read: check that it is a file, and open it again.`);
  }
}

/** Only the page's own server gives a file an address. */
async function fetched(name: string, address: string): Promise<Blob> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new LeastcostError(`${name} could not be loaded: reload the page, or open the file here.`);
  return response.blob();
}
