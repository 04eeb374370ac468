import { element, setValue } from "../display/dom.js";
import type { State } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";

/** A box whose every key press is an edit, so that the job is always what the screen says. */
export function textBox(bench: Workbench, attributes: Record<string, string>, edited: (text: string) => State) {
  const box = element("input", { type: "text", autocapitalize: "off", ...attributes });
  const run = `typing ${attributes.name}`;
  box.oninput = () => bench.edit(edited(box.value.trim()), run, "typing");
  box.onkeydown = ({ key }) => key !== "Enter" || bench.act("finish");
  box.onblur = () => bench.leave(run);
  const isTypedIn = () => bench.history.run === run && document.activeElement === box;
  return {
    box,
    isTypedIn,
    /** What is being typed is left alone. */
    show(text: string, example?: string) {
      if (!isTypedIn()) setValue(box, text);
      if (example && box.placeholder !== example) box.placeholder = example;
    },
  };
}
