import { describe, expect, test } from "vitest";
import { expectAllClose } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random } from "../../test/support/random.js";
import { createRouter } from "../index.js";

const rough = (seed, size) => {
  const random = new Random(seed);
  return random.rows(size, size, () => 1 + 9 * random.next());
};

/** Reads more ground, and prices more planes, than the caches start with. */
const flood = () => {
  const elevation = { values: new Float32Array(640 * 640), width: 640, height: 640 };
  createRouter({ elevation, cellSize: 30, moves: 32, charge: "enter" }).surface({ from: [0, 0] });
};

/** Reads `rows` a cell at a time, and calls `meddle` halfway through. */
const meddling = (rows, meddle) => ({
  width: rows[0].length,
  height: rows.length,
  read({ row, col, width, height }, into, offset, stride) {
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) into[offset + r * stride + c] = rows[row + r][col + c];
      if (r === height >> 1) meddle();
    }
  },
});

// These come first: a budget makes the cache grow, after which a flood would not empty it.
test("tiles that were pushed out of the cache are priced again, each with its own ground", () => {
  // 32 moves with an elevation fill the cache within 20 tiles.
  const [cost, elevation] = [rough(4, 224), rough(5, 224)];
  let reads = 0;
  const options = { elevation, cellSize: 30, moves: 32 };
  const surface = createRouter({ ...options, cost: meddling(cost, () => reads++) }).surface({ from: [0, 0] });
  const [searched, copy] = [reads, createRouter({ ...options, cost })];
  flood();
  for (const to of [
    [223, 223],
    [0, 223],
    [223, 100],
  ]) {
    const route = surface.route(to);
    expect(route.cost).toBe(surface.at(to));
    expect(route.cost).toBe(copy.surface({ from: [0, 0] }).at(to));
  }
  expect(reads).toBeGreaterThan(searched + 10);
});

test("a result serves as a layer once its planes are gone", () => {
  const [cost, other] = [rough(1, 40), rough(3, 40)];
  const bearings = createRouter({ cost: other })
    .surface({ from: [28, 27] })
    .direction();
  const corner = (surcharge) =>
    createRouter({ cost, surcharge })
      .surface({ from: [5, 5] })
      .at([39, 39]);
  const wanted = corner({ values: bearings.toArray(), width: 40, height: 40 });
  flood();
  expect(corner(bearings)).toBe(wanted);
});

describe("users' code that uses a router", () => {
  const SIZE = 40;
  const [cost, elevation, other] = [1, 2, 3].map((seed) => rough(seed, SIZE));
  const [from, to] = [
    [28, 27],
    [35, 37],
  ];

  /** Goes through every piece of scratch that the engine has. */
  function search() {
    const inner = createRouter({ cost: other, elevation: other, surcharge: other, cellSize: 7, charge: "visit" });
    inner.route({ from: [30, 30], to: [33, 34] });
    inner.reach({ from: [31, 31], within: 300 });
  }
  const sometimes = (meddle, own, every) => {
    let calls = 0;
    return (...given) => {
      if (calls++ % every === 0) meddle();
      return own(...given);
    };
  };
  const CASES = {
    cost: (meddle) => ({ cost: meddling(cost, meddle), charge: "visit" }),
    elevation: (meddle) => ({ cost, elevation: meddling(elevation, meddle), cellSize: 30, moves: 16 }),
    surcharge: (meddle) => ({ cost, surcharge: meddling(other, meddle) }),
    edgeCost: (meddle) => ({ cost, edgeCost: sometimes(meddle, (row, col) => 1 + ((row + 2 * col) % 3), 3000) }),
    model: (meddle) => ({ elevation, model: sometimes(meddle, (length, rise) => length + rise ** 2, 3000) }),
    cellSize: (meddle) => ({ cost, cellSize: sometimes(meddle, (dr, dc, row) => Math.hypot(dr, dc) * (9 + row), 30) }),
  };
  const answers = (options, meddle) => {
    const router = () => createRouter(options(meddle));
    return [
      router().route({ from, to }),
      router().route({ from: [from, [0, 0]], to }),
      router().route({ from, to, budget: { measure: { cost: meddling(other, meddle) }, limit: 1e4 } }),
      router().reach({ from, within: 900, best: meddling(other, meddle) }).best,
      router().surface({ from }).toArray().join(),
    ];
  };

  test.each(Object.keys(CASES))("in %s changes no answer", (name) => {
    expect(answers(CASES[name], search)).toEqual(answers(CASES[name], () => {}));
  });

  test("may price more than a cache holds", () => {
    const { surface } = createRouter({ cost: meddling(cost, flood) });
    expectAllClose(surface({ from }).toArray(), new Oracle({ cost }).surface([from]));
  });

  test("may fill more tiles than are kept at hand, while one of the caller's is", () => {
    const spread = () => createRouter({ width: 1200, height: 1200 }).surface({ from: [600, 600] });
    const best = (meddle) => createRouter({ cost }).reach({ from, within: 90, best: meddling(other, meddle) }).best;
    expect(best(spread)).toEqual(best(() => {}));
  });

  test("nests as deep as memory allows, and says so beyond", () => {
    const nest = (deep) => {
      const read = ({ width }, into, at) => into.fill(deep && width > 1 ? nest(deep - 1) + 1 : 1, at, at + width);
      const { surface } = createRouter({ cost: { width: 2, height: 1, read } });
      return surface({ from: [0, 0] }).at([0, 1]);
    };
    expect(nest(40)).toBe(41);
    expect(() => nest(400)).toThrow("Routers read each other too deeply");
    expect(nest(8)).toBe(9);
  });
});
