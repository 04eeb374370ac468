import { sayShare } from "../../src/study/words.js";
import type { Progress } from "../../src/types.js";
import { byId, element } from "../display/dom.js";
import { Stopped } from "./engine.js";

export function showProgress(progress?: Progress): void {
  byId("busy").hidden = !progress;
  if (!progress) return;
  const { fraction, gap = Infinity } = progress;
  if (Number.isNaN(fraction)) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = fraction;
  byId("doing").textContent = gap < Infinity ? `Within ${sayShare(gap)} of the best` : "Working";
}

export function showProblem(problem = ""): void {
  if (byId("problem").textContent !== problem) byId("problem").textContent = problem;
}

export function showError(error: unknown): void {
  if (!(error instanceof Stopped)) showProblem((error as Error).message);
}

export function showNotices(notices: string[]): void {
  byId("notices").replaceChildren(...notices.map((notice) => element("p", {}, notice)));
}

/** With no command, what is on the map does not answer what the fields ask, so there is nothing to take away. */
export function showCommand(command = ""): void {
  byId("command").textContent = command;
  byId("copy").textContent = "Copy command";
  byId<HTMLFieldSetElement>("takeaway").disabled = !command;
  byId("summary").classList.toggle("stale", !command);
}

export async function copyCommand(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId("command").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    // A page that is served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(byId("command"));
    byId("copy").textContent = "Press Ctrl-C";
  }
}

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
