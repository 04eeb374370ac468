import type { StudyOptions } from "../../src/entries/geo.js";
import { byId } from "../display/dom.js";
import type { Job } from "../worker/messages.js";
import type { Source } from "./source.js";

export type Mode = "route" | "reach" | "corridor" | "tradeoffs" | "contest";

/** The study's options that have a field, and the value of each that needs no flag. */
const RULES = { model: "tobler", moves: "8", corners: "cut", maxSlope: "", nodata: "", crs: "", elevationUnit: "" };
const FOR_HEIGHTS = ["model", "maxSlope", "elevationUnit", "criticalSlope"] as const;
const FLAGS = ["from", "to", "within", "turnCost", "maxTurn", "tradeoffs", "gap"] as const;

export const form = byId<HTMLFormElement>("controls");

/** The field of that name which is in use, if one is. */
export const field = (name: string) =>
  form.querySelector<HTMLInputElement>(`[name=${name}]:enabled`) ??
  (form.querySelector(`[name=${name}]`) as HTMLInputElement);

export const currentMode = () => new FormData(form).get("mode") as Mode;

const hasOneRaster = ({ elevation, cost, classes }: StudyOptions) => !classes && !(elevation && cost);

/** Fills the fields with what a source says. Whatever was typed for another raster is cleared. */
export function fill({ options, places }: Source): void {
  for (const each of form.querySelectorAll<HTMLInputElement>("input[type=text]")) each.value = each.defaultValue;
  if (currentMode() === "contest") (form.elements.namedItem("mode") as RadioNodeList).value = "route";
  const role = options.elevation ? "elevation" : "cost";
  for (const [name, value] of Object.entries({ ...RULES, ...options, ...places, role })) {
    const target = form.elements.namedItem(name);
    if (target instanceof HTMLSelectElement && ![...target.options].some((option) => option.value === value))
      target.add(new Option(String(value)));
    if (target) (target as HTMLInputElement).value = String(value);
  }
}

/** Returns what puts every field back as it is now. */
export function snapshot(): () => void {
  const fields = [...form.querySelectorAll<HTMLInputElement>("input, select")].map(
    (each) => [each, each.value] as const,
  );
  return () => {
    for (const [each, value] of fields) each.value = value;
  };
}

/** Shows the parts of the page that apply. The fields of the others are disabled, which leaves them out of a job. */
export function arrange(options: StudyOptions = {}): void {
  const isSingle = hasOneRaster(options);
  const hasHeights = isSingle ? field("role").value === "elevation" : Boolean(options.elevation);
  const facts = [currentMode(), hasHeights && "heights", isSingle && "single"];
  for (const part of document.querySelectorAll<HTMLElement>("[data-for], [data-needs]")) {
    const { for: modes, needs } = part.dataset;
    part.hidden = ![modes, needs].every((list) => !list || list.split(" ").some((fact) => facts.includes(fact)));
  }
  for (const each of form.querySelectorAll<HTMLInputElement>("input, select, option"))
    each.disabled = Boolean(each.closest("[hidden]"));
  for (const select of form.querySelectorAll("select")) {
    if (!select.disabled && select.selectedOptions[0]?.disabled)
      select.selectedIndex = [...select.options].findIndex((option) => !option.disabled);
  }
}

/** The form as the command line's flags. */
export function readForm(source: Source): Pick<Job, "command" | "options" | "flags"> {
  const data = new FormData(form);
  const typed = (name: string) => String(data.get(name) ?? "").trim() || undefined;
  const { elevation, cost, ...rest } = source.options;
  const role = typed("role");
  const options: StudyOptions = role ? { [role]: elevation ?? cost, ...rest } : { elevation, cost, ...rest };
  for (const [name, plain] of Object.entries(RULES) as [keyof typeof RULES, string][])
    options[name] = typed(name) === plain ? undefined : typed(name);
  if (!options.elevation) for (const name of FOR_HEIGHTS) options[name] = undefined;
  if (options.model !== "wheeled") options.criticalSlope = undefined;
  const mode = currentMode();
  const budget = typed("limit") && `${typed("measure")}=${typed("limit")}`;
  return {
    command: mode === "reach" || mode === "corridor" ? mode : "route",
    options,
    flags: { ...Object.fromEntries(FLAGS.map((name) => [name, typed(name)])), budget },
  };
}
