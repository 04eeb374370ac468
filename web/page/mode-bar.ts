import { byId, element, setValue } from "../display/dom.js";
import { CONTEST, MODES } from "../state/modes.js";
import type { Workbench } from "../state/workbench.js";

const TABS = ["route", "reach", "corridor", "tradeoffs", "nearest", CONTEST];

/** A tab for each of the main modes, and a list of the others. Returns what shows the one in use. */
export function modeBar(bench: Workbench): () => void {
  const choose = (mode: string) => bench.edit({ ...bench.state, mode, picked: 0 });
  const tabs = TABS.map((value) => element("input", { type: "radio", name: "mode", value }));
  for (const tab of tabs) tab.onchange = () => choose(tab.value);
  const others = Object.keys(MODES).filter((mode) => !TABS.includes(mode));
  const list = element("select", { id: "other-modes", "aria-label": "More modes" });
  list.append(
    element("option", { value: "", hidden: "" }, "More"),
    ...others.map((mode) => new Option(MODES[mode].label, mode)),
  );
  list.onchange = () => choose(list.value);
  byId("modes").append(...tabs.map((tab) => element("label", {}, tab, MODES[tab.value]?.label ?? "Contest")), list);

  return () => {
    const { mode } = bench.state;
    for (const tab of tabs) tab.checked = tab.value === mode;
    setValue(list, others.includes(mode) ? mode : "");
    list.classList.toggle("chosen", others.includes(mode));
  };
}
