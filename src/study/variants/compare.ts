// Whole answers, folded into one.
import type { Answer, Figure, Marker, NamedRoute, Variant } from "../answer.js";
import { MAX_LISTED, type Summary, sayList, sayNumber } from "../words.js";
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
    places: distinct(answered.flatMap(({ answer }) => answer.places)),
    layers: first.layers?.filter(({ name }) => name === "zones"),
    tables: Object.fromEntries(
      further.map((key) => [key, () => joinedTable(answered.map(({ name, answer }) => [name, answer.tables?.[key]]))]),
    ),
    report: {
      *variants() {
        for (const { name, answer, error } of variants)
          yield { name, ...(answer?.report ?? { error: { code: error?.code, message: error?.message } }) };
      },
    },
    summary: [...variants.map(sayVariant), ...sayFigures(answered)],
  };
}

function distinct(places: Marker[]): Marker[] {
  return [...new Map(places.map((place) => [`${place.role} ${place.name} ${place.cells[0]}`, place])).values()];
}

function sayVariant({ name, answer, error }: Variant): string {
  const [lead] = answer?.summary ?? [error?.message];
  return `${name}: ${typeof lead === "string" ? lead : `${sayNumber(answer?.routes.length ?? 0)} routes`}`;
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
