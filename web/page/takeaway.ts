import { byId, element, setText } from "../display/dom.js";
import { commandOf, download, saveJob } from "../state/actions.js";
import { CONTEST, type Format } from "../state/modes.js";
import { formatsOf } from "../state/takeaway.js";
import type { Workbench } from "../state/workbench.js";

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copyCommand(bench: Workbench): Promise<void> {
  if (!commandOf(bench)) await bench.settled();
  const command = commandOf(bench);
  if (!command) return;
  try {
    await navigator.clipboard.writeText(command);
    setText(byId("copy"), "Copied");
  } catch {
    // A page that is served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(byId("command"));
    setText(byId("copy"), "Press Ctrl-C");
  }
}

/** Binds the buttons that take results away, and returns what shows them. */
export function takeaway(bench: Workbench): () => void {
  const buttons = [...document.querySelectorAll<HTMLElement>("[data-format]")];
  for (const button of buttons) button.onclick = () => download(bench, button.dataset.format as Format, save);
  byId("copy").onclick = () => copyCommand(bench);
  byId("save").onclick = () => saveJob(bench, save);

  return () => {
    const { state, fault } = bench;
    const formats: string[] = state.mode === CONTEST ? [] : formatsOf(state);
    for (const button of buttons) button.hidden = !formats.includes(button.dataset.format as string);
    const command = commandOf(bench) ?? "";
    if (command !== byId("command").textContent) setText(byId("copy"), "Copy command");
    setText(byId("command"), command);
    byId<HTMLFieldSetElement>("downloads").disabled = Boolean(fault);
    // A job that was cancelled here may still be worth running elsewhere.
    for (const id of ["copy", "save"]) byId<HTMLButtonElement>(id).disabled = Boolean(fault && !command);
  };
}
