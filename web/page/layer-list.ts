import { byId, element } from "../display/dom.js";
import { exampleOfOptions, exampleOfValue } from "../state/examples.js";
import { labelOfSlot } from "../state/labels.js";
import { baseName, isUsed, rolesOf, type StudyLayer } from "../state/layers.js";
import { missingPaths } from "../state/missing.js";
import { closed, rowsOf, withRole } from "../state/roles.js";
import { joinText, kindOf, SPARE } from "../state/slots.js";
import { type State, textsIn, withSlot } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import { textBox } from "./text-box.js";

interface Row {
  item: HTMLElement;
  isTypedIn(): boolean;
  show(layer: StudyLayer): void;
}

/** Shows what each file is taken for, and lets that be changed. */
export class LayerList {
  private layout = "";
  private rows: Row[] = [];

  constructor(private readonly bench: Workbench) {}

  show(): void {
    // Half-typed options may read as anything.
    if (this.rows.some((row) => row.isTypedIn())) return;
    const { state } = this.bench;
    const layers = rowsOf(state);
    const missing = missingPaths(state);
    const notes = layers.map((layer) =>
      missing.includes(layer.path) ? "not open" : layer.slot === SPARE || isUsed(state, layer) ? "" : "not used here",
    );
    const layout = JSON.stringify([state.mode, notes, layers.map(({ slot, path, index }) => [slot, path, index])]);
    if (layout !== this.layout) {
      this.layout = layout;
      this.rows = layers.map((layer, at) => this.rowOf(layer, at, notes[at]));
      byId("layers").replaceChildren(...this.rows.map(({ item }) => item));
    }
    for (const [at, row] of this.rows.entries()) row.show(layers[at]);
  }

  private rowOf(first: StudyLayer, at: number, note: string): Row {
    const { bench } = this;
    const { slot, path, index } = first;
    const now = () => rowsOf(bench.state)[at];
    const slots = new Set([...rolesOf(bench.state), slot]);
    const role = element("select", { "aria-label": `${path} is taken for` });
    role.append(...[...slots].map((each) => new Option(labelOfSlot(each), each, false, each === slot)));
    role.onchange = () => bench.edit(withRole(bench.state, now(), role.value));
    const remove = element("button", { type: "button", "aria-label": `Remove ${path}`, title: "Remove" }, "×");
    remove.onclick = () => bench.edit(closed(bench.state, now()));
    const name = element("span", { title: path }, baseName(path), element("small", {}, note));
    const item = element("li", { "data-note": note }, name, role, remove);

    const edited = (): State => {
      const typed = options.box.value.trim();
      const parts = { path, options: /^[^|:]/.test(typed) ? `|${typed}` : typed, value: value.box.value.trim() };
      return withSlot(bench.state, slot, textsIn(bench.state, slot).with(index, joinText(slot, parts)));
    };
    const [options, value] = ["Options", "Value"].map((what) =>
      textBox(bench, { name: `${what} ${at}`, "aria-label": `${what} of ${path}` }, edited),
    );
    const [example, takesValue] = [exampleOfOptions(slot, path), kindOf(slot).value];
    if (slot !== SPARE && example) item.append(element("div", {}, options.box, takesValue ? value.box : ""));
    return {
      item,
      isTypedIn: () => options.isTypedIn() || value.isTypedIn(),
      show(layer) {
        options.show(layer.options.replace(/^\|/, ""), takesValue ? "Options" : `Options, e.g. ${example}`);
        value.show(layer.value, `Value, e.g. ${exampleOfValue(slot, bench.state.survey?.unit)}`);
      },
    };
  }
}
