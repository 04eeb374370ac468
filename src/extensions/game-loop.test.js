import { describe, expect, test } from "vitest";
import { drawn } from "../../test/support/expect.js";
import { Random, seeds } from "../../test/support/random.js";
import { withGameLoop, withLines } from "../entries/lines.js";
import { createRouter } from "../index.js";

const gameOf = (options) => withGameLoop(withLines(createRouter(options)));

function finish(query) {
  while (!query.step(0));
  return query.result;
}

describe("mend", () => {
  test("follows a door that shuts and opens", () => {
    const router = gameOf({ cost: drawn("... .#. ..."), moves: 4 });
    const field = router.surface({ to: [0, 2] });
    for (const blocked of [true, false]) {
      router.update({ cell: [0, 1], blocked });
      expect(() => field.next([0, 0])).toThrow("older than");
      field.mend();
      expect([field.at([0, 0]), field.next([0, 0]), field.reached]).toEqual(blocked ? [6, [1, 0], 7] : [2, [0, 1], 8]);
    }
  });

  test.each(seeds(16))("equals a new surface bit for bit, seed %i", (seed) => {
    const random = new Random(seed);
    const options = {
      ...random.rules(70, 100, random.pick(4, 8, 8, 16, ["E", "S"])),
      clearance: random.pick(0, 0, 0, 14) || undefined,
    };
    const router = gameOf(options);
    const places = Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(router));
    const query = { [random.pick("from", "to")]: places, within: random.pick(undefined, undefined, 600) };
    const field = router.surface(query);
    const doors = [...places, ...(options.shortcuts ?? []).map(({ to }) => to), [30, 0], [31, 99]];
    for (let round = 0; round < 6; round++) {
      for (let edits = random.int(1, 3); edits > 0; edits--) {
        const edit = random.pick({ blocked: true }, { blocked: false }, { cost: random.pick(0, 1, 7.5) });
        router.update({ cell: random.next() < 0.25 ? random.pick(...doors) : random.cell(router), ...edit });
      }
      field.mend();
      const fresh = router.surface(query);
      expect(Buffer.from(field.toArray().buffer).equals(Buffer.from(fresh.toArray().buffer))).toBe(true);
      const cell = random.cell(router);
      expect(field.route(cell)).toEqual(fresh.route(cell));
    }
  });

  test("prices only the tiles round a small change", () => {
    let reads = 0;
    const read = ({ width, height }, into, offset, stride) => {
      reads += width * height > 1;
      for (let row = 0; row < height; row++) into.fill(1, offset + row * stride, offset + row * stride + width);
    };
    const router = gameOf({ cost: { width: 256, height: 256, read } });
    const field = router.surface({ to: [0, 0] });
    reads = 0;
    router.update({ cell: [80, 200], blocked: true });
    field.mend();
    expect([reads, field.reached]).toEqual([1, 256 * 256 - 1]);
  });
});

describe("an update that lies away from", () => {
  test("a flow field leaves it working, unless it opens a source or a portal", () => {
    const blocked = new Random(0).rows(20, 300, (row, col) => +(row === 5 && col % 100 === 90));
    const shortcuts = [{ from: [5, 190], to: [3, 3], cost: 1 }];
    for (const [cell, matters] of [
      [[9, 290], false],
      [[5, 290], true],
      [[5, 190], true],
      [[9, 9], true],
    ]) {
      const router = createRouter({ blocked, shortcuts });
      const field = router.surface({
        to: [
          [5, 5],
          [5, 290],
        ],
        within: 9,
      });
      router.update({ cell, blocked: false });
      if (matters) expect(() => field.next([5, 6])).toThrow("older than");
      else expect(field.next([5, 6])).toEqual([5, 5]);
    }
  });

  test("a running query lets it finish, and one in its way does not", async () => {
    const router = createRouter({ width: 500, height: 500 });
    const askWith = (edit) => {
      const answer = router.async.surface({ to: [0, 0], within: 200, slice: 0 });
      router.update(edit);
      return answer;
    };
    expect((await askWith({ cell: [0, 100], blocked: true })).at([0, 100])).toBe(Infinity);
    expect((await askWith({ cell: [400, 400], cost: 9 })).at([0, 50])).toBe(50);
    await expect(askWith({ cell: [0, 1], blocked: true })).rejects.toThrow("updated during a query");
    await expect(askWith({ cell: [400, 400], cost: 0.5 })).rejects.toThrow("updated during a query");
  });
});

describe("a stepped query", () => {
  test("does a little at each step, and gives what the query does", () => {
    const router = gameOf({ cost: new Random(1).rows(200, 200, (row, col) => 1 + ((row * col) % 5)) });
    const query = { from: [0, 0], to: [199, 199], straighten: true };
    const stepped = router.stepped.route(query);
    for (let step = 0; step < 20; step++) expect([stepped.step(0), stepped.result]).toEqual([false, undefined]);
    expect([stepped.step(Infinity), stepped.done, stepped.result]).toEqual([true, true, router.route(query)]);
    expect(finish(router.stepped.surface({ to: [0, 0] })).mend).toBeTypeOf("function");
  });

  test.each(seeds(8))("answers for the map as it is when it ends, seed %i", (seed) => {
    const random = new Random(seed);
    const router = gameOf(random.rules(100, 130, 8));
    const [from, to] = [random.cell(router), random.cell(router)];
    const query = { from, to, ...random.pick({}, { turnCost: 2 }, { via: [random.cell(router)] }) };
    const way = router.route(query)?.cells ?? [to];
    const stepped = router.stepped.route(query);
    for (let edits = 0; !stepped.step(0); edits++) {
      const cell = random.pick(random.cell(router), way[random.int(0, way.length - 1)]);
      if (edits < 12) router.update({ cell, ...random.pick({ blocked: true }, { cost: 3 }) });
    }
    expect(stepped.result?.cost).toBe(router.route(query)?.cost);
  });

  test("throws its fault at every step", () => {
    const router = gameOf({ width: 9, height: 9 });
    const stepped = router.stepped.route({ from: [0, 0], to: [9, 9] });
    for (let step = 0; step < 2; step++) expect(() => stepped.step(1)).toThrow("outside the grid");
    expect(() => router.stepped.route({ from: [0, 0], to: [1, 1] }).step()).toThrow("time to step for");
  });
});
