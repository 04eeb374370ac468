import type { Area } from "../../src/grid/layer.js";
import type { JobInput } from "../../src/job/job.js";
import { held } from "../state/open-files.js";
import { type State, stateOf } from "../state/state.js";

/** What the page's own server says: the example, or what `leastcost view` was given. */
interface Opening {
  job: JobInput;
  addresses: Record<string, string>;
  /** Where the files lie, where that is on this computer. */
  paths?: Record<string, string>;
  /** The part to show first. */
  first?: Area;
  /** A link to a study of all the example's files. */
  example?: string;
}

export async function fetchOpening(): Promise<Pick<Opening, "first" | "example"> & { state: State }> {
  const { job, addresses, paths, ...rest }: Opening = await (await fetch("opening.json")).json();
  const files = Object.entries(addresses).map(
    ([name, address]) => [name, held({ address: new URL(address, location.href).href, path: paths?.[name] })] as const,
  );
  return { ...rest, state: stateOf(job, new Map(files)) };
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
