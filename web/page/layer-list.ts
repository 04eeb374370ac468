import { byId, element } from "../display/dom.js";
import { labelOfSlot } from "../state/labels.js";
import {
  baseName,
  isUsed,
  layersOf,
  regridded,
  rolesOf,
  type StudyLayer,
  splitRest,
  takesValue,
  withoutLayer,
  withRole,
} from "../state/layers.js";
import { missingPaths } from "../state/missing.js";
import { SPARE, type State, withSlot } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import { textBox } from "./fields.js";

/** Shows what each file is taken for, and lets that be changed. */
export class LayerList {
  private layout = "";
  private values: ((layers: StudyLayer[]) => void)[] = [];

  constructor(private readonly bench: Workbench) {}

  show(): void {
    const { state } = this.bench;
    const layers = layersOf(state);
    const missing = missingPaths(state);
    const notes = layers.map((layer) =>
      missing.includes(layer.path) ? "not open" : isUsed(state, layer) || layer.slot === SPARE ? "" : "not used here",
    );
    const layout = JSON.stringify([
      state.mode,
      notes,
      layers.map((each) => [each.slot, each.path, splitRest(each)[0]]),
    ]);
    if (layout !== this.layout) {
      this.values = [];
      byId("layers").replaceChildren(...layers.map((layer, at) => this.rowOf(layer, at, notes[at])));
    }
    this.layout = layout;
    for (const show of this.values) show(layers);
  }

  private rowOf(layer: StudyLayer, at: number, note: string): HTMLElement {
    const { bench } = this;
    const { slot, path } = layer;
    const now = () => layersOf(bench.state)[at];
    const change = (state: State) => bench.edit(regridded(bench.state, state));
    const slots = new Set([...rolesOf(bench.state), slot]);
    const role = element("select", { "aria-label": `${path} is taken for` });
    role.append(...[...slots].map((each) => new Option(labelOfSlot(each), each, false, each === slot)));
    role.onchange = () => change(withRole(bench.state, now(), role.value));
    const remove = element("button", { type: "button", "aria-label": `Remove ${path}`, title: "Remove" }, "×");
    remove.onclick = () => change(withoutLayer(bench.state, now()));
    const [options] = splitRest(layer);
    const name = element("span", { title: path + options }, baseName(path) + options, element("small", {}, note));
    const row = element("li", { "data-note": note }, name, role, remove);
    if (!takesValue(slot)) return row;

    const attributes = { name: `value ${at}`, placeholder: slot === "burn" ? "e.g. 50km/h or @kind" : "e.g. 2" };
    const value = textBox(bench, { ...attributes, "aria-label": `Value of ${path}` }, (text) =>
      withSlot(bench.state, slot, bench.state.values[slot].with(now().index, `${path}${options}${text && `=${text}`}`)),
    );
    this.values.push((layers) => value.show(splitRest(layers[at])[1]));
    row.append(element("label", {}, "Value", value.box));
    return row;
  }
}
