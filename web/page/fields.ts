// A field for any option, made from its declaration.
import { OPTIONS } from "../../src/job/job.js";
import { budget, PLAIN_MEASURES } from "../../src/job/options/route.js";
import { splitValue } from "../../src/job/selection.js";
import { element, setValue } from "../display/dom.js";
import { EXAMPLES, inPageWords, labelOf, labelOfChoice } from "../state/labels.js";
import { helpIn, MODES } from "../state/modes.js";
import { isSwitch, type State, slotOf, textsOf, withOption } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";

export interface Field {
  key: string;
  labels: HTMLElement[];
  show(texts: readonly string[]): void;
}

/** Between the values of an option that repeats. A comma would not do, since points have one. */
const SEPARATOR = ";";

/** A box whose every key press is an edit, so that the job is always what the screen says. */
export function textBox(bench: Workbench, attributes: Record<string, string>, edited: (text: string) => State) {
  const box = element("input", { type: "text", autocapitalize: "off", ...attributes });
  const run = `typing ${attributes.name}`;
  let wasTypedIn = false;
  box.oninput = () => {
    wasTypedIn = true;
    bench.edit(edited(box.value.trim()), run, "typing");
  };
  box.onkeydown = ({ key }) => key !== "Enter" || bench.act("finish");
  box.onblur = () => bench.leave(run);
  /** What is being typed is left alone. */
  const show = (text: string) => (wasTypedIn && bench.history.run === run) || setValue(box, text);
  return { box, show };
}

/** A value that is not among the choices, as a job file may have, becomes one. */
function chooser(name: string, choices: readonly (string | number)[], choose: (choice: string) => void) {
  const box = element(
    "select",
    { name },
    ...choices.map((each) => new Option(labelOfChoice(String(each)), String(each))),
  );
  box.onchange = () => choose(box.value);
  const show = (text: string) => {
    setValue(box, text);
    if (box.selectedIndex < 0) box.add(new Option(text, text, false, true));
  };
  return { box, show };
}

export function fieldFor(bench: Workbench, key: string): Field {
  const { kind, repeats, bare, default: usual = "" } = OPTIONS[key];
  const { mode } = bench.state;
  const title = inPageWords(mode, helpIn(mode, key) ?? "");
  const isWide = key === "model" || key === MODES[mode].places;
  const labelled = (text: string, box: HTMLElement) =>
    element("label", { title, class: isWide ? "wide" : "" }, text, box);
  const label = labelOf(mode, key);
  const withTexts = (...texts: string[]) => withOption(bench.state, key, texts.filter(Boolean));
  const measures = PLAIN_MEASURES.filter(
    (each) => each !== "ascent" || textsOf(bench.state, "elevation").length,
  ).sort();

  if (kind === budget) {
    const text = () => `${measure.box.value}=${limit.box.value.trim()}`;
    const measure = chooser("measure", measures, () => bench.edit(withTexts(text())));
    const limit = textBox(bench, { name: key, placeholder: "e.g. 600m" }, () => withTexts(text()));
    return {
      key,
      labels: [labelled(`${label} of`, measure.box), labelled("At most", limit.box)],
      show([given = `${measures[0]}=`]) {
        const [name, amount = ""] = given.endsWith("=") ? [given.slice(0, -1)] : splitValue(given);
        measure.show(name);
        limit.show(amount);
      },
    };
  }

  const sample = EXAMPLES[slotOf(mode, key)] ?? EXAMPLES[kind.name];
  const example = sample ? `e.g. ${sample}` : kind.name;
  const typed = () =>
    textBox(bench, { name: key, placeholder: bare ?? (usual || example) }, (text) =>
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
        value?.show(given === bare ? "" : (given ?? ""));
      },
    };
  }

  if (kind.choices && !repeats) {
    const isMeasure = kind.choices === PLAIN_MEASURES;
    const choices = isMeasure ? measures : usual ? kind.choices : ["", ...kind.choices];
    const { box, show } = chooser(key, choices, (choice) => bench.edit(withTexts(choice === usual ? "" : choice)));
    return { key, labels: [labelled(label, box)], show: ([given = usual || String(choices[0])]) => show(given) };
  }
  const { box, show } = typed();
  return { key, labels: [labelled(label, box)], show: (texts) => show(texts.join(`${SEPARATOR} `)) };
}
