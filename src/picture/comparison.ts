// Where variants differ: the change between two, or else the range of all.
import type { Area } from "../grid/layer.js";
import type { Answer } from "../study/answer.js";
import { sayNumber } from "../study/words.js";
import { evenBands, multiples, roundStep, titled, unitFor } from "./bands.js";
import { CHANGE_RAMP, coloursOf, ONLY_IN } from "./colours.js";
import { type Patch, quantile, type sample, spreadOf } from "./patch.js";
import type { Wash } from "./scene.js";

/** Stands for a cell that only some variants have: with a minus sign, the first of two. */
const ONLY = 1e30;
const STEPS_EACH_WAY = 4;

export function comparisonOf({ variants = [] }: Answer, frame: Area, read: typeof sample): Wash | undefined {
  const shown = variants.flatMap(({ name, answer }) => {
    const values = answer?.shading?.counts ?? answer?.result;
    return answer && values ? { name, answer, values } : [];
  });
  if (!shown.length) return undefined;
  const [{ answer: first }] = shown;
  const { shading, title } = first;
  const unitOf = ({ raster, unit }: Answer) => raster?.unit ?? unit;
  const optimumOf = (values: object) => ("cost" in values ? Number(values.cost) : 0);
  const isCorridors = shown.every(({ values }) => optimumOf(values));
  const isAlike = isCorridors || shown.every(({ answer }) => unitOf(answer) === unitOf(first));
  const areCounts = shown.every(({ answer }) => answer.shading?.counts);
  const isShares = shading?.scale === "shares";
  const isCosts = !first.isGround && (!shading?.counts || shading.scale === "costs");
  const unit = isShares || isCorridors || !isAlike ? "%" : isCosts ? first.unit : "";
  const patchOf = ({ values }: (typeof shown)[number]) => {
    const patch = read(values, frame);
    // A corridor counts from its own best route. Other values in different units can be compared only by their patterns.
    const hundred = isCorridors
      ? optimumOf(values)
      : !isAlike
        ? quantile(spreadOf(patch), 0.5) || 1
        : isShares
          ? 1
          : 100;
    const none = areCounts ? 0 : Number.NaN;
    return { ...patch, values: patch.values.map((value) => (Number.isNaN(value) ? none : (100 * value) / hundred)) };
  };
  const what = isCorridors ? "Extra cost" : isAlike ? (shading?.title ?? title) : "Share of each median";
  const wash =
    shown.length === 2
      ? changeOf(
          shown.map(patchOf),
          shown.map(({ name }) => name),
          what,
          unit,
        )
      : rangeOf(shown, patchOf, what, unit);
  // Where no variant counts anything, the ground shows.
  if (areCounts) wash.patch.values = wash.patch.values.map((value) => value || Number.NaN);
  return { ...wash, isShares };
}

function changeOf([before, after]: Patch[], names: string[], what: string, unit: string): Wash {
  const values = before.values.map((first, at) => {
    const [lacksFirst, lacksSecond] = [Number.isNaN(first), Number.isNaN(after.values[at])];
    return lacksFirst === lacksSecond ? after.values[at] - first : lacksFirst ? ONLY : -ONLY;
  });
  const sizes = values.map((value) => (value && Math.abs(value) < ONLY / 2 ? Math.abs(value) : Number.NaN));
  const step = roundStep(quantile(spreadOf({ ...before, values: sizes }), 0.95) / STEPS_EACH_WAY, unit);
  // The middle band is for next to no change.
  const rising = [step / 10, ...multiples(step, step, (STEPS_EACH_WAY - 1) * step)];
  const limits = [...rising.map((limit) => -limit).reverse(), ...rising];
  const [name, size] = unitFor([...rising.slice(1), 2 * STEPS_EACH_WAY * step], unit);
  const signed = (limit: number) => `${limit < 0 ? "-" : "+"}${sayNumber(Math.abs(limit) / size)}`;
  return {
    title: `${names[1]} minus ${names[0]}`,
    patch: { ...before, values },
    unit,
    isCounts: true,
    isLit: true,
    bands: {
      title: titled(`${names[1]} minus ${names[0]}: ${what}`, name),
      limits,
      colours: coloursOf(CHANGE_RAMP, limits.length + 1),
      labels: ["", ...limits.map(signed), ""],
    },
    only: [-ONLY, ONLY].flatMap((value, at) =>
      values.includes(Math.fround(value)) ? { value, label: `Only in ${names[at]}`, colour: ONLY_IN[at] } : [],
    ),
  };
}

/** It holds two patches and the one in hand, however many variants there are. */
function rangeOf<T>(shown: T[], patchOf: (each: T) => Patch, what: string, unit: string): Wash {
  const first = patchOf(shown[0]);
  const [least, most] = [first.values, first.values.slice()];
  const isAny = Uint8Array.from(least, (value) => Number(!Number.isNaN(value)));
  for (const each of shown.slice(1)) {
    patchOf(each).values.forEach((value, at) => {
      least[at] = Math.min(least[at], value);
      most[at] = Math.max(most[at], value);
      if (!Number.isNaN(value)) isAny[at] = 1;
    });
  }
  const ranges = { ...first, values: most.map((value, at) => value - least[at]) };
  const values = ranges.values.map((range, at) => (Number.isNaN(range) && isAny[at] ? ONLY : range));
  return {
    title: "Range of the variants",
    patch: { ...first, values },
    unit,
    isCounts: true,
    isLit: true,
    bands: evenBands(ranges, `Range of the variants: ${what}`, unit),
    only: values.includes(Math.fround(ONLY)) ? [{ value: ONLY, label: "Only in some", colour: ONLY_IN[1] }] : [],
  };
}
