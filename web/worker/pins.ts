import type { JobInput } from "../../src/job/job.js";
import { parsePoint } from "../../src/job/points.js";
import type { Pin } from "../../src/picture/scene.js";
import type { Answer, Marker } from "../../src/study/answer.js";
import { findSites } from "../../src/study/places.js";
import type { StudyArea } from "../../src/study/study.js";
import { sayAmount } from "../../src/study/words.js";
import type { ResultGrid } from "../../src/types/core.js";
import { takesPlaces } from "../state/slots.js";
import type { Handle } from "./messages.js";

/** Where the typed points are, even on blocked cells, so that they can be dragged off them. */
export async function handlesOf(study: StudyArea, job: JobInput): Promise<Handle[]> {
  const anywhere = { ...study, isOpen: () => true };
  const handles: Handle[] = [];
  for (const [key, given] of Object.entries(job)) {
    if (key === "command" || !takesPlaces(key)) continue;
    for (const [index, text] of ([given].flat() as string[]).entries()) {
      if (!parsePoint(text)) continue;
      const [site] = await study
        .places([text])
        .catch(() => findSites([text], anywhere))
        .catch(() => []);
      if (site)
        handles.push({
          key,
          index,
          role: key === "to" ? key : key === "via" || key === "along" ? "via" : "from",
          cell: site.cells[0],
        });
    }
  }
  return handles;
}

/** A journey's start is called so, and each of its ends has its cost where that is known. */
export function labelled(pins: Pin[], answer: Answer, { command }: JobInput, surface?: ResultGrid): Pin[] {
  if (command !== "route" && command !== "reach" && command !== "corridor") return pins;
  const { places, routes, tradeoffs, unit } = answer;
  const route = tradeoffs ? undefined : routes[0]?.route;
  const last = route?.cells.at(-1);
  const costOf = ({ cells }: Marker) => {
    if (cells.some(([row, col]) => row === last?.[0] && col === last[1])) return route?.cost;
    const least = surface && cells.reduce((cost, cell) => Math.min(cost, surface.at(cell)), Infinity);
    return Number.isFinite(least) ? least : undefined;
  };
  const counts = { from: 0, to: 0, via: 0, best: 0 } as Record<string, number>;
  for (const { role } of pins) counts[role]++;
  return pins.map((pin, at) => {
    if (pin.role !== "from" && pin.role !== "to") return pin;
    const word = pin.role === "from" ? "Start" : "End";
    const cost = pin.role === "to" ? costOf(places[at]) : undefined;
    const isNumbered = /^\d+$/.test(pin.name);
    const name = !isNumbered ? pin.name : counts[pin.role] > 1 ? `${word} ${pin.name}` : cost === undefined && word;
    return { ...pin, name: [name, cost !== undefined && sayAmount(cost, unit)].filter(Boolean).join(": ") };
  });
}
