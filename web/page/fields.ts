// A field for any option, made from its declaration.
import { OPTIONS } from "../../src/job/job.js";
import { PLAIN_MEASURES } from "../../src/job/options/route.js";
import { splitValue } from "../../src/job/selection.js";
import { element, setValue } from "../display/dom.js";
import { exampleOf, exampleOfBudget } from "../state/examples.js";
import { inPageWords, labelOf, labelOfChoice } from "../state/labels.js";
import { helpIn, MODES } from "../state/modes.js";
import { withSettings } from "../state/roles.js";
import { isSwitch, slotOf, takesPlaces } from "../state/slots.js";
import { textsOf, withOption } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";
import { textBox } from "./text-box.js";

export interface Field {
  key: string;
  labels: HTMLElement[];
  show(texts: readonly string[]): void;
}

/** Between the values of an option that repeats. A comma would not do, since points have one. */
const SEPARATOR = ";";

const eg = (example?: string) => (example ? `e.g. ${example}` : " ");

/** A value that is not among the choices, as a job file may have, becomes one. */
function chooser(name: string, choose: (choice: string) => void) {
  const box = element("select", { name });
  box.onchange = () => choose(box.value);
  const show = (choices: readonly (string | number)[], text: string) => {
    const all = [...new Set([...choices.map(String), text])];
    if (String(all) !== String([...box.options].map(({ value }) => value)))
      box.replaceChildren(...all.map((each) => new Option(labelOfChoice(each), each)));
    setValue(box, text);
  };
  return { box, show };
}

export function fieldFor(bench: Workbench, key: string): Field {
  const { kind, repeats, bare, default: usual = "" } = OPTIONS[key];
  const { mode } = bench.state;
  const title = inPageWords(bench.state, helpIn(mode, key) ?? "");
  const isWide = key === "model" || (takesPlaces(key) && MODES[mode].fields.includes(key));
  const labelled = (text: string, box: HTMLElement) =>
    element("label", { title, class: isWide ? "wide" : "" }, text, box);
  const label = labelOf(mode, key);
  const withTexts = (...texts: string[]) =>
    withSettings(bench.state, withOption(bench.state, key, texts.filter(Boolean)));
  const measures = () =>
    PLAIN_MEASURES.filter((each) => each !== "ascent" || textsOf(bench.state, "elevation").length).sort();

  if (kind.name === "measure=limit") {
    // A measure is no budget until it has a limit, so until then only its box holds it.
    const edited = (amount = limit.box.value.trim()) => withTexts(amount && `${measure.box.value}=${amount}`);
    const measure = chooser("measure", () => bench.edit(edited()));
    const limit: ReturnType<typeof textBox> = textBox(bench, { name: key }, edited);
    return {
      key,
      labels: [labelled(`${label} of`, measure.box), labelled("At most", limit.box)],
      show([given]) {
        const isOffered = limit.isTypedIn() || measures().some((each) => each === measure.box.value);
        const [name, amount = ""] =
          given && !limit.isTypedIn() ? splitValue(given) : [isOffered ? measure.box.value : measures()[0]];
        measure.show(measures(), name);
        limit.show(amount, eg(exampleOfBudget(name)));
      },
    };
  }

  const example = () => bare ?? (usual || eg(exampleOf(slotOf(mode, key), bench.state.survey?.unit)));
  const typed = () =>
    textBox(bench, { name: key }, (text) =>
      withTexts(...(repeats ? text.split(SEPARATOR).map((each) => each.trim()) : [text || (bare ?? "")])),
    );
  if (isSwitch(key) || bare !== undefined) {
    const tick = element("input", { type: "checkbox", name: bare === undefined ? key : `${key}-on` });
    tick.onchange = () => bench.edit(withTexts(tick.checked ? (bare ?? "true") : ""));
    const value = bare === undefined ? undefined : typed();
    const labels = [element("label", { title, class: "tick" }, tick, label)];
    if (value) labels.push(labelled(`${label} within`, value.box));
    return {
      key,
      labels,
      show([given]) {
        tick.checked = given !== undefined;
        value?.show(given === bare ? "" : (given ?? ""), example());
      },
    };
  }

  const { choices: declared } = kind;
  if (declared && !repeats) {
    const { box, show } = chooser(key, (choice) => bench.edit(withTexts(choice === usual ? "" : choice)));
    const choices = () => (kind.name === "measure" ? measures() : usual ? declared : ["", ...declared]);
    return {
      key,
      labels: [labelled(label, box)],
      show: ([given = usual || String(choices()[0])]) => show(choices(), given),
    };
  }
  const { box, show } = typed();
  return { key, labels: [labelled(label, box)], show: (texts) => show(texts.join(`${SEPARATOR} `), example()) };
}
