import { figure, LEASTCOST, measured, race } from "./measure.js";

const ROUNDS = 3;

/** Each is a name and a command's words. The first is the measure of the others. */
export function compare(title, unit, jobs, table, rounds = ROUNDS) {
  const runs = race(
    jobs.map(
      ([, ...words]) =>
        () =>
          measured([...LEASTCOST, ...words]),
    ),
    rounds,
    0,
  );
  const rows = runs.map(({ ms, result }, index) => [
    jobs[index][0],
    figure(ms / 1000),
    (ms / runs[0].ms).toPrecision(3),
    figure(result.bytes / 1e6),
  ]);
  table(title, ["Question", "Seconds", unit, "Peak MB"], rows);
}
