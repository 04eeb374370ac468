import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { LeastcostError } from "../../errors.js";
import { readPointTable } from "../features/points.js";
import { readClassTable } from "./classes.js";
import { readSlopeTable } from "./slopes.js";
import { csvLine } from "./write.js";

const bytes = (text) => (typeof text === "string" ? Buffer.from(text) : text);
const points = (text) =>
  readPointTable(bytes(text), "t.csv").features.map(({ shape, properties }) => [
    Object.values(properties)[0],
    ...(shape.points[0] ?? []),
  ]);
const classes = (text) => readClassTable(bytes(text), "t.csv");
const values = (text) => classes(text).rows.map(({ value }) => value);

describe("point tables", () => {
  test.each([
    "name,lon,lat\nÉté,-113.05,37.25\n",
    'Name, Latitude, Longitude\r\n\r\n "Été", 37.25, -113.05\r\n,,\r\n',
    "\ufeffSites, 2024;;\n\nNAME;LON;LAT\nÉté;-113,050;37,250\n",
    "sep=|\nname|x|y\rÉté|\u2212113.05|3.725E+01",
    'name,lng,lat\n# checked\nÉté,"-113,05","37,25"\nname,lng,lat\n',
    "name\tLongitude (WGS84)\tLatitude (WGS84)\nÉté\t113°03'W\t37°15'00\"N",
    "name,x,y,lon,lat\nÉté,500000,4000000,-113.05,37.25",
    Buffer.from("\ufeffname\tlon\tlat\r\nÉté\t-113.05\t37.25\r\n", "utf16le"),
    Buffer.from("name,lon,lat\nÉté,-113.05,37.25\n", "latin1"),
  ])("reads %j", (text) => expect(points(text)).toEqual([["Été", -113.05, 37.25]]));

  test.each(['n,x,y\na,"500,000.5","4,000,000"', "n;x;y\na;500.000,5;4.000.000", "n;x;y\na;500 000,5;4'000'000"])(
    "reads the thousands in %j",
    (text) => expect(points(text)).toEqual([["a", 500000.5, 4000000]]),
  );

  test.each([
    ["name,lon,lat\n\na,1,north", 'line 3: "north" is not a number'],
    ["name,lon,lat\na,1,", "line 2"],
    ["name,lon,lat\na,-113,05,37,25", "line 2: 5 values stand under 3 headings"],
    ['name,lon,lat\n"a\nb",1,2\n"c,1,2', "line 4: a quote"],
    ["lon,lng,lat\n1,2,3", 'both "lon" and "lng"'],
    ["1,2\n3,4", "needs a header"],
  ])("refuses %j", (text, message) => expect(() => points(text)).toThrow(message));
});

test("a row of sums is no place, but a place may be called Total", () => {
  const rows = "name,x,y\na,1,2\nb,3,4\n";
  expect([points(`${rows}Total,4,6`).length, points(`${rows}Total,2,3`).length]).toEqual([2, 3]);
});

describe("class tables", () => {
  test("empty costs and zero speeds block, and a zero cost is free", () => {
    expect(values("class,Resistance\n1,5\n2,\n3,0\n4,NA\nSource: a survey")).toEqual([5, Number.NaN, 0, Number.NaN]);
    expect(values("class;speed (mph)\n1;10\n2;0")).toEqual([16.09344, Number.NaN]);
  });

  test("a mode is known by its common names, and any other is refused", () => {
    const words = ["CAR", "Driving", "by boat", "Motorbike", "BICYCLING", "bike", "On_foot", ""];
    const table = classes(`class,speed,mode\n${words.map((word, code) => `${code},5,${word}`).join("\n")}\n99,0,none`);
    expect(table.rows.map(({ mode }) => mode[0]).join("")).toBe("mmmmccwww");
    for (const word of ["cart", "non-motorised"])
      expect(() => classes(`class,speed,mode\n1,5,${word}`)).toThrow(`line 2: the mode "${word}" is not known`);
  });

  test("a row is found by its class or its label", () => {
    const table = classes("class,label,speed_kmh,mode\n1,Main_road,80,MOTORIZED\n2,Path,4,walking");
    expect([table.find("main road"), table.find("2.0"), table.find("walking")]).toEqual([
      [{ code: 1, value: 80, label: expect.any(String), mode: "motor" }],
      [{ code: 2, value: 4, label: expect.any(String), mode: "walking" }],
      [],
    ]);
  });

  test("row numbers from R or pandas are not classes", () => {
    expect(classes(",code,cost\n0,11,5").rows[0].code).toBe(11);
  });

  test("1.000 is settled by the other rows, or refused", () => {
    expect(values("class;cost\n1;1.000\n2;0,5")).toEqual([1000, 0.5]);
    expect(values("class;cost\n1;1.000\n2;0.5")).toEqual([1, 0.5]);
    expect(() => values("class;cost\n1;1.000\n2;5")).toThrow('line 2: "1.000" could be 1 or 1000');
  });

  test.each([
    ["class,cost\n1,5\n1,6", "line 3: class 1 is listed twice"],
    ["class,cost\n1,-5", "line 2: the cost -5 is negative"],
    ["class,cost,speed\n1,5,5", "keep one"],
    ["class,weight\n1,5", "cost, resistance or speed"],
  ])("refuses %j", (text, message) => expect(() => classes(text)).toThrow(message));
});

describe("slope tables", () => {
  test.each([
    "slope,cost\n1,5\n-1,3\n0,1",
    "-1,3\n0,1\n1,5",
    "Cost;Slope (%)\n3;-100\n1,0;0\n5;100",
    "slope_deg,cost\n-45,3\n0,1\n45,5",
    "```csv\nslope,cost\n%,s\n-100,3\n0,1\n100,5\n```",
    "slope,cost\n-100%,3\n0%,1\n100%,5",
  ])("joins the rows of %j, and blocks beyond them", (text) => {
    const { model } = readSlopeTable(bytes(text), "t.csv");
    expect([-10, -5, 0, 2.5, 10].map((rise) => model(10, rise))).toEqual(
      [30, 20, 10, 20, 50].map((cost) => expect.closeTo(cost, 9)),
    );
    expect([model(10, 10.1), model(10, -10.1)]).toEqual([Infinity, Infinity]);
  });

  test("refuses a negative cost", () => {
    expect(() => readSlopeTable(bytes("slope,cost\n0,1\n-1,-2"), "t.csv")).toThrow("line 3: the cost -2 is negative");
  });
});

test.each([
  [readPointTable, 'name;lon;lat\n"a; b";1,5;2\nc;3°N;4\n'],
  [readClassTable, "class,label,speed,mode\n1,Road,80.5,motor\n2,Path,,\n"],
  [readSlopeTable, "slope (%),cost\n-10,1.5\n0,1\n10,2\n"],
])("%o reads a damaged table or names it", (read, text) => {
  const isHandled = (input) => {
    try {
      return Boolean(read(input, "t.csv"));
    } catch (error) {
      return error instanceof LeastcostError && error.message.includes("t.csv");
    }
  };
  fc.assert(fc.property(damaged(bytes(text)), isHandled), { seed: 1, numRuns: 1000 });
});

test("written names stay text in a spreadsheet", () => {
  expect(csvLine(["=1+1", "@a", 'say "hi", twice', "-3", -3, Infinity, undefined])).toBe(
    `'=1+1,'@a,"say ""hi"", twice",-3,-3,,\n`,
  );
});
