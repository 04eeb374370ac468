import { test } from "vitest";
import { expectClose } from "../../test/support/expect.js";
import { Random, seeds } from "../../test/support/random.js";
import { toLayer } from "../grid/layer.js";
import { createRouter } from "../index.js";

test.each(seeds(24))("a steered route with jumps costs what an unsteered surface says (seed %i)", (seed) => {
  const random = new Random(4000 + seed);
  const size = { height: 70, width: random.pick(600, 641) };
  const cost = toLayer(
    random.rows(size.height, size.width, () => 2 + random.next()),
    "cost",
  );
  const hills = () => random.rows(size.height, size.width, (row, col) => 40 * Math.sin(row / 9) * Math.cos(col / 31));
  const ground = [{ cost }, { cost: { ...size, read: cost.read.bind(cost) } }, { elevation: hills() }][seed % 3];
  const shortcut = () => ({
    from: random.cell(size),
    to: random.cell(size),
    cost: random.pick(0, 300, 3000),
    oneWay: random.pick(true, false),
  });
  const router = createRouter({
    ...ground,
    cellSize: 10,
    moves: random.pick(4, 8, 16),
    wrap: seed % 4 < 2,
    shortcuts: Array.from({ length: random.pick(0, 1, 1, 4) }, shortcut),
  });
  const from = [random.int(0, 69), random.int(0, 60)];
  const surface = router.surface({ from });
  for (let tries = 0; tries < 5; tries++) {
    const to = random.cell(size);
    expectClose(router.route({ from, to }).cost, surface.at(to));
  }
});
