import PF from "pathfinding";
import { withGameLoop, withLines } from "../../dist/entries/lines.js";
import { createRouter } from "../../dist/index.js";
import { cellsUnder } from "../../test/support/oracle.js";
import { Random } from "../../test/support/random.js";
import { GRIDS, hills, middleOf } from "../lib/grids.js";
import { movingAi, rooms } from "../lib/maps.js";
import { figure, median, quantile, race, timed } from "../lib/measure.js";
import { CELL } from "../lib/rasters.js";

const routerOf = (options) => withGameLoop(withLines(createRouter(options)));
const share = (part, whole) => (part / whole).toFixed(2);

function straightening({ seed, table }) {
  const corners = { from: [0, 0], to: [1599, 1599] };
  const maze = GRIDS.maze(255, seed);
  const { cells } = createRouter({ cost: maze }).route({ from: [0, 0], to: [254, 254] });
  const cases = [
    ["hills, walking", { elevation: hills(1600, seed), cellSize: CELL, moves: 8 }, corners],
    ["smooth friction", { cost: GRIDS.smooth(1600, seed) }, corners],
    ["land cover", { cost: GRIDS["land cover"](1600, seed) }, corners],
    ["rooms", { cost: rooms(1280, 16, seed), corners: "avoid" }, { from: [1, 1], to: [1279, 1279] }],
    ["maze", { cost: maze }, { from: [0, 0], to: cells[Math.min(2000, cells.length - 1)] }],
  ];
  const rows = cases.map(([name, options, query]) => {
    const router = routerOf(options);
    const route = router.route(query);
    const [search, line] = race([() => routerOf(options).route(query), () => router.straighten({ route })], 5);
    return [
      name,
      route.cells.length,
      line.result.cells.length,
      figure(search.ms),
      figure(line.ms),
      share(line.ms, search.ms),
    ];
  });
  table("Straightening a long route, ms", ["Ground", "Cells", "Left", "Search", "Straightening", "Ratio"], rows);
}

/** A line's length, and whether it passes over a wall. */
function inspect({ values, width }, cells) {
  const steps = cells
    .slice(1)
    .map(([row, col], index) => [...cells[index], row - cells[index][0], col - cells[index][1]]);
  const clips = ([row, col, down, right]) =>
    cellsUnder(down, right).some(([r, c]) => Number.isNaN(values[(row + r) * width + col + c]));
  return {
    length: steps.reduce((sum, [, , down, right]) => sum + Math.hypot(down, right), 0),
    clips: steps.some(clips),
  };
}

function smoothing(maps, { seed, table }) {
  const rows = maps.map((map) => {
    const { values, width, height } = map;
    const [strict, router] = ["avoid", "cut"].map((corners) => routerOf({ cost: map, corners }));
    const random = new Random(seed);
    const grid = new PF.Grid(random.rows(height, width, (row, col) => Number(Number.isNaN(values[row * width + col]))));
    const finder = new PF.AStarFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    const [ours, strictly, theirs] = [[], [], []];
    while (ours.length < 25) {
      const [from, to] = [random.cell(map), random.cell(map)];
      const route = strict.route({ from, to, straighten: true });
      if (!route || route.cells.length < 2) continue;
      const path = PF.Util.smoothenPath(grid, finder.findPath(from[1], from[0], to[1], to[0], grid.clone()));
      strictly.push(inspect(map, route.cells));
      ours.push(inspect(map, router.route({ from, to, straighten: true }).cells));
      theirs.push(
        inspect(
          map,
          path.map(([x, y]) => [y, x]),
        ),
      );
    }
    const mean = (lines) => (lines.reduce((sum, { length }) => sum + length, 0) / lines.length).toFixed(1);
    const clipping = (lines) => lines.filter(({ clips }) => clips).length;
    return [map.name, mean(ours), mean(strictly), mean(theirs), clipping([...ours, ...strictly]), clipping(theirs)];
  });
  const headers = [
    "Map",
    "leastcost, length",
    "With corners: avoid",
    "pathfinding, length",
    "leastcost, clips a wall",
    "pathfinding, clips a wall",
  ];
  table("Straightened and smoothed routes, 25 on each map", headers, rows);
}

function mending(maps, { seed, table }) {
  const rows = maps.flatMap((map) => {
    const [router, random] = [routerOf({ cost: map, corners: "avoid" }), new Random(seed)];
    const query = { to: middleOf(map) };
    const field = router.surface(query);
    const isWall = (row, col) => Number.isNaN(map.values[row * map.width + col]);
    const isDoor = ([row, col]) =>
      (isWall(row - 1, col) && isWall(row + 1, col)) || (isWall(row, col - 1) && isWall(row, col + 1));
    const cells = Array.from({ length: 50_000 }, () => random.cell(map));
    const doors = cells.filter((cell) => isDoor(cell) && field.at(cell) < Infinity).slice(0, 150);
    if (doors.length < 150) return [];
    const times = doors.map((cell) => {
      router.update({ cell, blocked: true });
      const [mended, fresh] = [timed(() => field.mend()), timed(() => router.surface(query))];
      const [ours, theirs] = [field, fresh.result].map((grid) => Buffer.from(grid.toArray().buffer));
      if (!ours.equals(theirs)) throw new Error(`The fields differ on ${map.name}, after the door at ${cell}.`);
      router.update({ cell, blocked: false });
      field.mend();
      return [mended.ms, fresh.ms];
    });
    const [mended, fresh] = [0, 1].map((side) => times.slice(50).map((pair) => pair[side]));
    return [
      [
        map.name,
        figure(median(fresh)),
        figure(median(mended)),
        share(median(mended), median(fresh)),
        figure(quantile(mended, 0.99)),
      ],
    ];
  });
  table("A flow field after a door closes, ms", ["Map", "Fresh", "Mended, median", "Ratio", "Mended, p99"], rows);
}

export default function lines(context) {
  const maps = [rooms(512, 16, context.seed), ...context.maps.map(movingAi)];
  straightening(context);
  smoothing(maps, context);
  mending(
    maps.filter(({ width }) => width === 512),
    context,
  );
}
