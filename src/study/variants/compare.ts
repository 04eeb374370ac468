// Whole answers, folded into one.
import type { Answer, Figure, Marker, NamedRoute, Variant } from "../answer.js";
import { MAX_LISTED, type Summary, sayCount, sayList } from "../words.js";
import { joinedTable } from "./table.js";

/** Some variant must have an answer. The ground that is drawn is the first one's. */
export function compare(variants: Variant[]): Answer {
  const answered = variants.flatMap(({ name, answer }, at) => (answer ? { name, answer, number: at + 1 } : []));
  const [{ answer: first }] = answered;
  const { grid, unit, elevation, cost, flow, land, passages, legend, reserve } = first;
  function* routesOf(choose: (answer: Answer) => Iterable<NamedRoute> | undefined): Generator<NamedRoute> {
    for (const { name, answer, number } of answered) {
      for (const route of choose(answer) ?? []) {
        const whole = route.name === "route" ? name : `${name}: ${route.name}`;
        yield { ...route, name: whole, rank: number, variant: name, unit: answer.unit };
      }
    }
  }
  const further = Object.keys(first.tables ?? {});
  return {
    ...{ grid, unit, elevation, cost, flow, land, passages, legend, reserve, variants },
    title: `${first.title}: ${sayList(
      variants.map(({ name }) => name),
      3,
    )}`,
    levels: [],
    routes: [...routesOf(({ routes }) => routes)],
    allRoutes: () => routesOf(({ allRoutes, routes }) => allRoutes?.() ?? routes),
    compared: first.compared && [...routesOf(({ compared }) => compared)],
    breaks: first.breaks && answered.flatMap(({ answer }) => answer.breaks ?? []),
    hasProfiles: answered.every(({ answer }) => answer.hasProfiles && answer.routes.length === 1),
    places: placesOf(answered),
    layers: first.layers?.filter(({ name }) => name === "zones"),
    tables: Object.fromEntries(
      further.map((key) => [
        key,
        () => joinedTable(answered.map(({ name, answer }) => [name, answer.tables?.[key]?.()])),
      ]),
    ),
    report: {
      *variants() {
        for (const { name, answer, error } of variants)
          yield { name, ...(answer?.report ?? { error: { code: error?.code, message: error?.message } }) };
      },
    },
    summary: [...variants.flatMap(sayVariant), ...sayFigures(answered)],
  };
}

/** Each place once. One that only some variants have is labelled with theirs. */
function placesOf(answered: { name: string; answer: Answer }[]): Marker[] {
  const found = new Map<string, { place: Marker; names: Set<string> }>();
  for (const { name, answer } of answered) {
    for (const place of answer.places) {
      const key = `${place.role} ${place.label ?? place.name} ${place.cells[0]}`;
      found.set(key, { place, names: (found.get(key)?.names ?? new Set<string>()).add(name) });
    }
  }
  return [...found.values()].map(({ place, names }) =>
    names.size === answered.length
      ? place
      : { ...place, label: `${place.label ?? place.name} (${sayList([...names], 2)})` },
  );
}

function sayVariant({ name, answer, error }: Variant): string[] {
  const leads = answer?.summary.slice(0, answer.leads ?? 1) ?? [error?.message];
  return leads.map(
    (lead) => `${name}: ${typeof lead === "string" ? lead : sayCount(answer?.routes.length ?? 0, "route")}`,
  );
}

/** More would not fit a terminal. */
const MAX_COLUMNS = 6;

/** A row for each figure and a column for each variant, with the change where they are two. */
function sayFigures(answered: { name: string; answer: Answer }[]): Summary {
  const shown = answered.slice(0, MAX_COLUMNS);
  const byName = new Map<string, Figure[]>();
  for (const [column, { answer }] of shown.entries()) {
    for (const figure of answer.figures?.slice(0, 1 + MAX_LISTED).flat() ?? []) {
      let key = figure.name;
      // Zones may share a name.
      while (byName.get(key)?.[column]) key += " ";
      byName.set(key, Object.assign(byName.get(key) ?? [], { [column]: figure }));
    }
  }
  if (!byName.size) return [];
  const isPair = answered.length === 2 && answered[0].answer.unit === answered[1].answer.unit;
  const rows = [...byName].map(([name, figures]) => [
    name,
    ...shown.map((_, at) => (figures[at]?.value === undefined ? "" : figures[at].say(figures[at].value))),
    ...(isPair ? [sayChange(figures)] : []),
  ]);
  const isCut =
    shown.length < answered.length || shown.some(({ answer }) => Number(answer.figures?.length) > 1 + MAX_LISTED);
  const header = ["", ...shown.map(({ name }) => name), ...(isPair ? ["change"] : [])];
  return [{ header, rows, note: isCut ? "These are the first; -o FILE.csv writes them all." : undefined }];
}

function sayChange([before, after]: Figure[]): string {
  if (before?.value === undefined || after?.value === undefined) return "";
  const change = after.value - before.value;
  return Math.abs(change) <= 1e-9 * before.value
    ? "0"
    : `${change < 0 ? "-" : "+"}${(after.sayChange ?? after.say)(Math.abs(change))}`;
}
