import { expect } from "vitest";

export const isClose = (got, wanted) =>
  got === wanted || (wanted < Infinity && Math.abs(got - wanted) <= 1e-6 * wanted + 1e-9);

export function expectClose(got, wanted) {
  if (!isClose(got, wanted)) expect(got).toBe(wanted);
}

export function expectAllClose(got, wanted) {
  expect(got.length).toBe(wanted.length);
  const index = wanted.findIndex((value, at) => !isClose(got[at], value));
  if (index >= 0) expect({ index, value: got[index] }).toEqual({ index, value: wanted[index] });
}

/** The route's cells are allowed by the rules, and add up to what it reports. */
export function expectHonest(oracle, route, query = {}) {
  const sums = oracle.walk(route.cells, query, route.shortcuts);
  for (const name of ["cost", "length", "ascent", "turns"]) expectClose(route[name], sums[name]);
  if (query.measure) expectClose(route.used, sums.used);
  expect(route.costs).toHaveLength(route.cells.length);
  expect(route.costs.at(-1)).toBe(route.cost);
}

/** A grid drawn as text: a digit is a cost, `.` is 1 and `#` is blocked. */
export const drawn = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((cell) => (cell === "." ? 1 : Number(cell))));
