import { describe, expect, test } from "vitest";
import { Random } from "../../../test/support/random.js";
import { asciiGrid } from "../../../test/support/scratch.js";
import { ask, collection, open } from "../../../test/support/study.js";
import { readArea } from "../../grid/layer.js";
import { Overlay } from "./overlay.js";

// Cells are 10 m wide, and y is 0 at the bottom.
const line = (properties, ...xys) => [
  "LineString",
  xys.flatMap((x, i) => (i & 1 ? [] : [[x, xys[i + 1]]])),
  properties,
];
const point = (properties, ...xy) => ["Point", xy, properties];
const plain = (rows, cols, value = 1) => asciiGrid(Array(rows).fill(Array(cols).fill(value).join(" ")).join("/"));
const near = (value) => expect.closeTo(value, 3);
const costOf = (study, to) => study.router.route({ from: [0, 0], to })?.cost;

/** The finished friction as a picture. */
async function frictionOf(options, files) {
  const { cost } = await open(options, files);
  const values = [...readArea(cost)].map((value) => (Number.isFinite(value) ? Number(value.toPrecision(4)) : "#"));
  return Array.from({ length: cost.height }, () => values.splice(0, cost.width).join(" ")).join(" / ");
}

describe("the steps of a friction", () => {
  const files = {
    "c.asc": asciiGrid("1 2 3 4"),
    "m.asc": asciiGrid("2 2 0 #"),
    "left.geojson": collection(line({}, 1, 5, 19, 5), point({}, 5, 5)),
  };

  test.each([
    [{ multiply: "m.asc" }, "2 4 0 #"],
    [{ add: "m.asc=0.5" }, "2 3 3 #"],
    [{ add: "left.geojson=10", multiply: "left.geojson=3" }, "13 16 3 4"],
    [{ add: "m.asc|where=value=0=7" }, "1 2 10 4"],
    [{ barrier: "left.geojson", burn: "m.asc=9" }, "9 9 3 4"],
    [{ exclude: "left.geojson", burn: "m.asc=9" }, "# # 3 4"],
    [{ cost: undefined, add: "m.asc" }, "3 3 1 #"],
    [{ cost: "m.asc", costUnit: "km/h" }, "1.8 1.8 # #"],
    [{ costUnit: "min/km" }, "0.06 0.12 0.18 0.24"],
  ])("%j gives %s", async (options, picture) => {
    expect(await frictionOf({ cost: "c.asc", ...options }, files)).toBe(picture);
  });

  test.each([
    [{ add: "left.geojson" }, "needs a value"],
    [{ multiply: "m.asc=2" }, "takes no factor"],
    [{ multiply: "n.asc" }, "n.asc has the negative value -5 at cell 0,1"],
    [{ cost: "n.asc", clearance: 1 }, "n.asc has the negative value -5"],
    [{ exclude: "left.geojson|id=name" }, "id= does not apply"],
    [{ exclude: "m.asc|where=value>9" }, "its values there are 0 and 2"],
    [{ cost: "c.asc|buffer=5" }, "buffer= does not apply"],
    [{ costUnit: "km/h", per: "cell" }, "--per cell"],
  ])("%j is refused", async (options, words) => {
    await expect(
      frictionOf({ cost: "c.asc", ...options }, { ...files, "n.asc": asciiGrid("1 -5 1 1") }),
    ).rejects.toThrow(words);
  });

  test("a negative cost is not hidden by what is added to it", async () => {
    const study = await open({ cost: "n.asc", add: "c.asc=9" }, { ...files, "n.asc": asciiGrid("1 -5 1 1") });
    expect(() => costOf(study, [0, 3])).toThrow("n.asc has the negative value -5");
  });

  test("a factor and a clearance apply to a motor's time too", async () => {
    const roads = {
      "z.asc": plain(3, 4, 0),
      "c.asc": plain(3, 4),
      "s.csv": "class,speed,mode\n1,36,car",
      "m.asc": plain(3, 4, 2),
    };
    const { router } = await open(
      { elevation: "z.asc", cost: "c.asc", classes: "s.csv", multiply: "m.asc", clearance: 10 },
      roads,
    );
    expect([router.route({ from: [1, 1], to: [1, 2] }).cost, router.isOpen([0, 1])]).toEqual([near(2), false]);
  });
});

describe("buffers", () => {
  test("a feature off the raster still reaches it", async () => {
    const files = { "c.asc": plain(3, 3), "p.geojson": collection(point({}, -5, 15)) };
    expect(await frictionOf({ cost: "c.asc", exclude: "p.geojson|buffer=20m" }, files)).toBe("# 1 1 / # # 1 / # 1 1");
  });

  test("on lon/lat, the distance is on the ground", async () => {
    // At 60 N, a hundredth of a degree is 558 m across and 1,114 m down.
    const files = {
      "c.asc": asciiGrid("1 1 1 1 / 1 1 1 1 / 1 1 1 1", { size: 0.01, y: 59.985 }),
      "p.geojson": collection(point({}, 0.005, 60)),
    };
    expect(await frictionOf({ cost: "c.asc", crs: "EPSG:4326", exclude: "p.geojson|buffer=1.2km" }, files)).toBe(
      "# 1 1 1 / # # # 1 / # 1 1 1",
    );
  });

  test.each([1, 2, 3, 4, 5, 6])("a line's buffer is the centres within the distance, seed %d", async (seed) => {
    const random = new Random(seed);
    const [x0, y0, x1, y1] = [0, 1, 2, 3].map(() => 200 * random.next());
    const metres = 15 + 40 * random.next();
    const rows = random.rows(20, 20, (row, col) => {
      const [x, y] = [10 * col + 5 - x0, 195 - 10 * row - y0];
      const along = Math.max(0, Math.min(1, (x * (x1 - x0) + y * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)));
      return Math.hypot(x - along * (x1 - x0), y - along * (y1 - y0)) <= metres ? "#" : 1;
    });
    const files = { "c.asc": plain(20, 20), "l.geojson": collection(line({}, x0, y0, x1, y1)) };
    expect(await frictionOf({ cost: "c.asc", exclude: `l.geojson|buffer=${metres}` }, files)).toBe(
      rows.map((row) => row.join(" ")).join(" / "),
    );
  });
});

test.each([1, 2, 3, 4, 5])("the highest mark wins each cell of an overlay, seed %d", (seed) => {
  const random = new Random(seed);
  const [overlay, marks] = [new Overlay(), Array(60).fill(0)];
  for (let i = 0; i < 25; i++) {
    const [first, mark] = [random.int(0, 50), random.int(1, 4)];
    const last = first + random.int(0, 9);
    overlay.paint(0, first, last, mark);
    for (let col = first; col <= last; col++) marks[col] = Math.max(marks[col], mark);
    if (i % 8 === 0) expect(marks.map((_, col) => overlay.markAt(0, col))).toEqual(marks);
  }
});

test("an overlay that is painted over and over holds little more than its runs", () => {
  const random = new Random(1);
  const [overlay, marks] = [new Overlay(), Array(200).fill(0)];
  for (let i = 0; i < 3000; i++) {
    const [first, mark] = [10 * random.int(0, 19) + random.int(0, 4), random.int(1, 1 + (i >> 9))];
    const last = first + random.int(0, 3);
    overlay.paint(0, first, last, mark);
    for (let col = first; col <= last; col++) marks[col] = Math.max(marks[col], mark);
  }
  expect(overlay.rows.get(0).runs.length).toBeLessThan(6 * marks.length);
  expect(marks.map((_, col) => overlay.markAt(0, col))).toEqual(marks);
});

describe("choosing places", () => {
  const files = {
    "c.asc": asciiGrid("1 1 # 1"),
    "p.geojson": collection(
      point({ core: 7, kind: "Hut" }, 5, 5),
      point({ core: 8, kind: "hut" }, 95, 5),
      point({ core: 9, kind: "inn" }, 25, 5),
      point({ core: 10 }, 35, 5),
    ),
  };
  const placesOf = async (options) => {
    const study = await open({ cost: "c.asc" }, files);
    const sites = await study.places([`p.geojson|${options}`, "cell:0,1"]);
    return [
      sites.map(({ name, number, cells }) => `${number}:${name}@${cells.map((cell) => cell[1])}`).join(" "),
      study.notices,
    ];
  };

  test("those left out keep their numbers", async () => {
    expect(await placesOf("outside=skip|id=core")).toEqual([
      "1:7@0 4:10@3 5:5@1",
      [expect.stringMatching(/Feature 2 .* left out, like 1 other/)],
    ]);
    expect((await placesOf("where=kind=HUT|where=core<8"))[0]).toBe("1:Hut@0 5:5@1");
    expect((await placesOf("where=kind!=hut,inn|buffer=20"))[0]).toBe("4:4@3,1 5:5@1");
  });

  test.each([
    ["code,district", ["1,North", "2,South"], "North,South", 0],
    ["id,district", ["1,North", "2,South"], "North,South", 0],
    ["id,kind", ["7,hut", "8,hut", "9,inn"], "7,8,9", 0],
    ["kind,site_name", ["hut,North", "inn,South"], "North,South", 0],
    ["kind,district", ["hut,North", "inn,South"], "1,2", 1],
    ["code,beds", ["5,10", "6,20"], "1,2", 0],
  ])("with the fields %s and no name, %j are named %s", async (fields, rows, names, notices) => {
    const table = [`x,y,${fields}`, ...rows.map((row) => `5,5,${row}`)].join("\n");
    const study = await open({ cost: "c.asc" }, { "c.asc": plain(2, 2), "p.csv": table });
    const sites = await study.places(["p.csv"]);
    expect([sites.map(({ name }) => name).join(), study.notices.length]).toEqual([names, notices]);
  });

  test.each([
    ["where=sort=hut", "its fields are core and kind"],
    ["id=code", "its fields are core and kind"],
    ["where=kind=barn", "values there are Hut, hut and inn"],
    ["where=kind>3", "cannot compare a number with a text"],
    ["where=core<9", "add |outside=skip"],
    ["where=core=9|outside=skip", "Every place"],
    ["layername=a", "no layers"],
  ])("%s is refused", (options, words) => expect(placesOf(options)).rejects.toThrow(words));
});

test("a burn says what it took each value for", async () => {
  const files = {
    "c.asc": plain(12, 12),
    "s.csv": "class,label,speed,mode\n1,Town,5,\n2,Road,60,car",
    "roads.geojson": collection(line({ n: 2 }, 1, 55, 119, 55), line({ n: 1 }, 56, 1, 56, 119)),
  };
  const { notices } = await open({ cost: "c.asc", classes: "s.csv", burn: "roads.geojson=@n" }, files);
  expect(notices).toEqual([expect.stringContaining("1 as class 1 (Town), 5 km/h; 2 as class 2 (Road), 60 km/h")]);
});

describe("crossings and shortcuts", () => {
  const files = {
    "c.asc": asciiGrid("1 1 2 # 2 2"),
    "s.csv": "class,label,speed\n1,Field,3.6\n2,Wood,1.8",
    "rail.geojson": collection(line({ wait: "1min" }, 10, -5, 10, 15)),
    "pond.geojson": collection([
      "Polygon",
      [
        [
          [11, -5],
          [19, -5],
          [19, 15],
          [11, 15],
          [11, -5],
        ],
      ],
    ]),
    "ferry.geojson": collection(line({ time: 100 }, 25, 5, 35, 90, 45, 5), line({ time: 1 }, 5, 5, 500, 5)),
  };
  const classed = { cost: "c.asc", classes: "s.csv" };

  test("a polygon is crossed going in and coming out", async () => {
    expect(costOf(await open({ ...classed, crossing: "pond.geojson=100" }, files), [0, 2])).toEqual(near(225));
  });

  test("a route says how much of it is on each class", async () => {
    const study = await open(
      { ...classed, crossing: "rail.geojson=@wait", shortcut: "ferry.geojson|outside=skip=@time" },
      files,
    );
    const { byClass, cost } = (await ask(study, "route", { from: "cell:0,0", to: "cell:0,5" })).report;
    expect([cost, byClass, study.notices]).toEqual([
      near(205),
      [
        { class: 1, label: "Field", length: near(15), cost: near(15) },
        { class: 2, label: "Wood", length: near(15), cost: near(30) },
        { class: null, label: "crossings", length: 0, cost: near(60) },
        { class: null, label: "shortcuts", length: near(20), cost: near(100) },
      ],
      [expect.stringContaining("Feature 2 of ferry.geojson ends off")],
    ]);
  });

  test.each([
    [{ shortcut: "ferry.geojson=5" }, "Feature 2 of ferry.geojson ends outside"],
    [{ shortcut: "pond.geojson=5" }, "is not a line"],
    [{ crossing: "rail.geojson=5km" }, "is a length, but the cost counts time"],
    [{ crossing: "rail.geojson=@toll" }, "its fields are wait"],
  ])("%j is refused", (options, words) => expect(open({ ...classed, ...options }, files)).rejects.toThrow(words));

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("the classes add up to the route, seed %d", async (seed) => {
    const random = new Random(seed);
    const grid = (value) =>
      asciiGrid(
        random
          .rows(12, 12, value)
          .map((row) => row.join(" "))
          .join("/"),
      );
    const rules = { moves: random.pick(8, 32), charge: random.pick("mean", "enter", "visit") };
    const study = await open(
      { ...classed, elevation: "z.asc", ...rules },
      {
        "c.asc": grid(() => random.int(1, 3)),
        "z.asc": grid(() => random.int(0, 2)),
        "s.csv": "class,speed,mode\n1,4,walk\n2,6,bike\n3,7.2,car",
      },
    );
    const { byClass, cost, length } = (
      await ask(study, "route", { from: "cell:0,0", to: "cell:11,7", straighten: seed & 1 ? "0%" : undefined })
    ).report;
    const sum = (key) => byClass.reduce((total, share) => total + share[key], 0);
    const driven = byClass.find((share) => share.class === 3);
    expect([sum("cost"), sum("length"), driven.cost]).toEqual([near(cost), near(length), near(driven.length / 2)]);
  });
});
