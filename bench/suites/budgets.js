// Ascent budgets and trade-offs from corner to corner of a DEM, in units of one plain surface.
import { basename, join } from "node:path";
import { agree, figure, measured, ROOT, ratio } from "../lib/measure.js";

function check({ routes, limit, least, free }, share) {
  const [first, last] = [routes[0], routes.at(-1)];
  if (!share) {
    agree(first.cost, free, "the cheapest trade-off", 0.01);
    agree(last.used, least, "the most frugal trade-off");
  } else {
    agree(first.cost, first.lowerBound, "the lower bound");
    if (first.used > limit * (1 + 2 ** -23) || first.cost < free)
      throw new Error(`The route for ${limit} m is not right.`);
  }
}

export default async function budgets({ dem, folder, table }) {
  const cases = [
    ...[0, 30].flatMap((turnCost) => [0.1, 0.4, 0.8].map((share) => ({ share, turnCost }))),
    { share: 0, turnCost: 0 },
  ];
  const rows = cases.map(({ share, turnCost }) => {
    const settings = JSON.stringify({ dem, folder, share, turnCost });
    const { stdout, bytes } = measured([process.execPath, join(ROOT, "bench/lib/budget-case.js"), settings]);
    const result = JSON.parse(stdout);
    check(result, share);
    const name = share
      ? `Budget at ${100 * share}%${turnCost ? `, ${turnCost} s a turn` : ""}`
      : `Trade-offs, gap 1%: ${result.routes.length} routes`;
    return [name, figure(result.ms), figure(result.plain), ratio(result.ms / result.plain), figure(bytes / 1e6)];
  });
  table(`Budgets on ${basename(dem)}`, ["Query", "ms", "One surface, ms", "Surfaces' worth", "Peak MB"], rows);
}
