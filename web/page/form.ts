import { GROUPS, OPTIONS } from "../../src/job/job.js";
import { MODEL_SETTINGS } from "../../src/job/options/rules.js";
import { variantsIn } from "../../src/job/variants.js";
import { byId, element, setText } from "../display/dom.js";
import { layersOf } from "../state/layers.js";
import { helpIn, MODES } from "../state/modes.js";
import { slotOf } from "../state/slots.js";
import { applies, isSuggested, jobOf, textsOf } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import { type Field, fieldFor } from "./fields.js";

/** The fields of the ground that are in sight. */
const GROUND = ["model", ...Object.keys(MODEL_SETTINGS), "moves", "maxSlope", "maxSideSlope"];

/** A field for every option that the mode takes. Those that it does not put in sight are under "More options". */
export class Form {
  private mode = "";
  private fields: Field[] = [];
  private folds: { details: HTMLElement; keys: string[] }[] = [];
  private faulty?: string;

  constructor(private readonly bench: Workbench) {}

  show(): void {
    const { state, fault } = this.bench;
    // A field outlasts every edit, so none is taken from under the keys.
    if (state.mode !== this.mode) this.build(state.mode);
    const variants = MODES[state.mode] ? variantsIn(jobOf(state)) : [];
    for (const { key, labels, show } of this.fields) {
      show(textsOf(state, key));
      for (const label of labels) {
        label.toggleAttribute("hidden", !applies(state, key));
        const isVaried = variants.length > 0 && variants.every(({ changes }) => key in changes);
        for (const box of label.querySelectorAll("input, select")) box.toggleAttribute("disabled", isVaried);
        label.classList.toggle("suggested", isSuggested(state, key));
      }
    }

    const listed = layersOf(state).map(({ slot }) => slot);
    const isSet = (key: string) =>
      applies(state, key) && textsOf(state, key).length > 0 && !listed.includes(slotOf(state.mode, key));
    for (const { details, keys } of this.folds) {
      const count = keys.filter(isSet).length;
      setText(details.querySelector("summary span") as HTMLElement, count ? ` (${count} set)` : "");
    }
    if (fault?.field !== this.faulty) this.pointOut(fault?.field, listed.includes(fault?.field ?? ""));
  }

  private build(mode: string): void {
    const taken = Object.keys(OPTIONS).filter((key) => helpIn(mode, key));
    const [own, ground, shaping] = [MODES[mode].fields, GROUND, MODES[mode].shaping ?? []].map((keys) =>
      keys.filter((key) => taken.includes(key)),
    );
    Object.assign(this, { mode, fields: [], faulty: undefined });
    const labelsOf = (keys: string[]) => {
      const fields = keys.map((key) => fieldFor(this.bench, key));
      this.fields.push(...fields);
      return fields.flatMap(({ labels }) => labels);
    };
    const others = taken.filter((key) => ![...own, ...ground, ...shaping].includes(key));
    const groups = Object.entries(GROUPS).flatMap(([heading, group]) => {
      const keys = others.filter((key) => key in group);
      return keys.length ? element("fieldset", {}, element("legend", {}, heading), ...labelsOf(keys)) : [];
    });
    byId("question").replaceChildren(...labelsOf(own));
    byId("rules").replaceChildren(...labelsOf(ground));
    byId("shaping-fields").replaceChildren(...labelsOf(shaping));
    byId("more-fields").replaceChildren(...groups);
    byId("shaping").hidden = !shaping.length;
    this.folds = [
      { details: byId("shaping"), keys: shaping },
      { details: byId("more"), keys: others },
    ];
  }

  /** Marks the field at fault, and brings it into sight unless the list of layers has it. */
  private pointOut(key: string | undefined, isLayer: boolean): void {
    this.faulty = key;
    for (const field of this.fields)
      for (const label of field.labels) label.lastElementChild?.setAttribute("aria-invalid", String(field.key === key));
    const label = isLayer ? undefined : this.fields.find((field) => field.key === key)?.labels[0];
    const details = label?.closest("details");
    if (!details || details.open) return;
    details.open = true;
    if (!document.activeElement?.closest("#controls")) label?.scrollIntoView({ block: "nearest" });
  }
}
