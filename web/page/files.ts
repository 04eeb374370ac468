import type { Area } from "../../src/grid/layer.js";
import type { JobInput } from "../../src/job/job.js";
import { held } from "../state/open-files.js";
import { type State, stateOf } from "../state/state.js";

/** What the page's own server says: the example, or what `leastcost view` was given. */
interface Opening {
  job: JobInput;
  /** Whether that came from a job file. */
  isSaved?: boolean;
  addresses: Record<string, string>;
  /** Where the files lie, where that is on this computer. */
  paths?: Record<string, string>;
  /** The part to show first. */
  first?: Area;
  /** A link to a study of all the example's files. */
  example?: string;
}

export async function fetchOpening(): Promise<Pick<Opening, "first" | "example"> & { state: State }> {
  const { job, isSaved, addresses, paths, ...rest }: Opening = await (await fetch("opening.json")).json();
  const isExample = rest.example !== undefined;
  const files = Object.entries(addresses).map(
    ([name, at]) => [name, held({ address: new URL(at, location.href).href, path: paths?.[name], isExample })] as const,
  );
  return { ...rest, state: stateOf(job, new Map(files), isSaved) };
}

/** With those in folders, but for hidden ones. */
async function filesIn(entries: FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) files.push(await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)));
    const reader = entry.isDirectory ? (entry as FileSystemDirectoryEntry).createReader() : undefined;
    // A folder's entries come a batch at a time.
    while (reader) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (!batch.length) break;
      files.push(...(await filesIn(batch)));
    }
  }
  return files;
}

/** Calls `open` with files that are dropped anywhere on the page, or chosen in `picker`. */
export function listenForFiles(picker: HTMLInputElement, open: (files: File[] | Promise<File[]>) => void): void {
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
    const { items = [], files = [] } = event.dataTransfer ?? {};
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory)) open(filesIn(entries));
    else if (files.length) open([...files]);
  });
  picker.onchange = () => {
    if (picker.files?.length) open([...picker.files]);
    picker.value = "";
  };
}
