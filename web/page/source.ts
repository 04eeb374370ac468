import type { StudyOptions } from "../../src/entries/geo.js";
import { isRasterName } from "../../src/formats/raster.js";
import type { Area } from "../../src/grid/layer.js";
import { likelyRole } from "../../src/study/role.js";
import type { Flags, Job } from "../worker/messages.js";

/** The files that the page works on, and what is known of them. */
export interface Source {
  files: Job["files"];
  options: StudyOptions;
  places?: Pick<Flags, "from" | "to">;
  /** The part to show first. */
  first?: Area;
}

let opened = 0;

async function fetched(address: string, name = address): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be loaded: reload the page, or open a raster of your own.`);
  return response;
}

/** The example terrain, or the files that `leastcost view` was given. */
export async function openingSource(): Promise<Source> {
  const { addresses, ...rest }: Source & { addresses: Record<string, string> } = await (
    await fetched("opening.json")
  ).json();
  const blobs = Object.entries(addresses).map(async ([name, address]) => [
    name,
    await (await fetched(address, name)).blob(),
  ]);
  return { ...rest, files: { id: ++opened, blobs: Object.fromEntries(await Promise.all(blobs)) } };
}

/** A raster with the files that lie beside it, or two: heights and costs. */
export function droppedSource(files: File[]): Source {
  const names = files.map(({ name }) => name);
  const rasters = names.filter(isRasterName);
  const [first = names[0], second] = rasters;
  if (rasters.length > 2 || (second && likelyRole(first) === likelyRole(second)))
    throw new Error(`It is not clear which of ${rasters.join(", ")} to use: open one at a time.`);
  return {
    files: { id: ++opened, blobs: Object.fromEntries(files.map((file) => [file.name, file])) },
    options: { [likelyRole(first)]: first, ...(second && { [likelyRole(second)]: second }) },
  };
}

/** Calls `open` with files that are dropped anywhere on the page, or chosen in `picker`. */
export function listenForFiles(picker: HTMLInputElement, open: (files: File[]) => void): void {
  const mark = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    if (event.dataTransfer?.files.length) open([...event.dataTransfer.files]);
  });
  picker.onchange = () => {
    if (picker.files?.length) open([...picker.files]);
    picker.value = "";
  };
}
