import { expect, test } from "vitest";
import { asciiGrid, scratch } from "./support/scratch.js";
import { collection } from "./support/study.js";

const box = (left, right, properties) => [
  "Polygon",
  [
    [
      [left, 0],
      [right, 0],
      [right, 10],
      [left, 10],
      [left, 0],
    ],
  ],
  properties,
];
/** Six cells of 10 m in a row, with a clinic at each end. */
const FILES = {
  "c.asc": asciiGrid("1 1 1 1 1 1"),
  "p.asc": asciiGrid("10 20 30 # 40 50"),
  "clinics.csv": "name;x;y;beds;note\nWest;5;5;25,5;old\nEast;55;5;1 000;\n",
  "zones.geojson": collection(
    box(0, 30, { name: "Left" }),
    box(10, 50, { name: "Right" }),
    box(31, 32, { name: "Sliver" }),
  ),
};
const PEOPLE = "--cost c.asc --population p.asc";
const cellsOf = (text) =>
  text
    .trim()
    .split("\n")
    .at(-1)
    .trim()
    .split(" ")
    .map((value) => (value >= 0 ? Number(value) : "#"))
    .join(" ");
const propertiesOf = (text) => JSON.parse(text).features.map(({ properties }) => properties);

test("zones and capacity, in the summary, the table, the features and a raster", () => {
  const { run, read } = scratch(FILES);
  const { stdout, stderr } = run(
    `surface ${PEOPLE} --to clinics.csv --within 30 --zones zones.geojson --capacity beds --unserved u.asc -o t.csv -o f.geojson -o m.png`,
  );
  expect(stderr).toContain("50 of the people live in none of the --zones");
  expect(stdout).toContain("146 of 150 people (97%) are served, and 1 of 2 places is full.");
  expect(stdout).toMatch(/Left +60 +60 \(100%\) +56 \(92.5%\)/);
  expect(cellsOf(read("u.asc"))).toBe("# 4.5 # # # #");
  expect(
    read("t.csv")
      .split("\n")
      .filter((line) => !/^\d*,\w+,30,/.test(line)),
  ).toEqual([
    "source,name,level,people,zone,total (people),share (%),capacity (people),served (people),unserved (people),mean,blocked (people),unit",
    ",all,,150,,150,100,,145.5,4.5,8,0,cost",
    "1,West,,60,,,,25.5,25.5,,13.333333333333334,,cost",
    "2,East,,90,,,,1000,120,,4.444444444444445,,cost",
    ",all,,60,Left,60,100,,55.5,4.5,13.333333333333334,0,cost",
    ",all,,40,Right,40,100,,40,0,10,0,cost",
    ",all,,0,Sliver,0,,,0,0,,0,cost",
    "",
  ]);
  expect(propertiesOf(read("f.geojson"))).toMatchObject([
    { name: "Left", total: 60, unserved: 4.5 },
    { name: "Right", total: 40 },
    { name: "West", capacity: 25.5, served: 25.5 },
    { name: "East", served: 120 },
  ]);
});

test("zones from a raster, people on a coarser grid, and catchments", () => {
  const { report, read } = scratch({
    ...FILES,
    "z.asc": asciiGrid("9 9 4 4 0 9"),
    "p.asc": asciiGrid("4 8 12", { size: 20, y: -10 }),
  });
  const { population } = report(
    `surface ${PEOPLE} --to clinics.csv --within 10 --zones z.asc --catchments --unserved u.asc -o f.geojson`,
  );
  expect(population.zones).toMatchObject([
    { name: "4", total: 4, reached: 0 },
    { name: "9", total: 5, reached: 5 },
  ]);
  expect(cellsOf(read("u.asc"))).toBe("# # 2 2 # #");
  expect(propertiesOf(read("f.geojson")).slice(0, 2)).toEqual([
    { mean: 5, number: 1, name: "West", reached: 2, "within cost 10": 2 },
    { mean: 5, number: 2, name: "East", reached: 6, "within cost 10": 6 },
  ]);
});

test("locate says that it is greedy, and when nobody is left to add", () => {
  const { run, report, read } = scratch(FILES);
  const job = `locate ${PEOPLE} --within 10 --existing cell:0,0`;
  const { stdout, stderr } = run(`${job} --count 3 -o t.csv -o f.geojson -o m.png`);
  expect(stderr).toContain("after 2 places no candidate adds anyone");
  expect(stdout).toContain("The choice is greedy. No choice of 3 among the open cells does better.");
  expect(read("t.csv")).toContain("1,New 1,90,120,80,45,5,,,0,4,cost\n2,New 2,30,150,100,15,5,,,0,1,cost\n");
  expect(propertiesOf(read("f.geojson"))).toMatchObject([{ name: "New 1" }, { name: "New 2" }]);
  expect(report(`${job} --count 1 --candidates clinics.csv --zones zones.geojson`)).toMatchObject({
    before: 30,
    after: 120,
    bound: 120,
    sites: [{ name: "East", cell: [0, 5], people: 90 }],
    zones: [{ before: 30, after: 30 }, { before: 0, after: 40 }, { total: 0 }],
  });
});

test("links have their ratios, and a mosaic's limit may have a plus", () => {
  const { succeed, read } = scratch({ "c.asc": asciiGrid("1 1 1 1 / 2 # 2 2") });
  succeed(
    "network --cost c.asc --moves 4 --from cell:1,0 --from cell:1,2 --links all --within +20 -o t.csv -o m.asc -o m.png",
  );
  expect(read("t.csv")).toBe(
    "from,to,cost,length,straight (m),cost / straight (cost/m),cost / length (cost/m),length / straight,through,unit\n1,2,50,40,20,2.5,1.25,2,,cost\n",
  );
  expect(cellsOf(read("m.asc"))).toBe("0 # 0 #");
});

test("density is the same with one file on both sides", () => {
  const { succeed, read } = scratch(FILES);
  succeed("matrix --cost c.asc --from clinics.csv --to clinics.csv --weight beds -o d.asc -o d.png");
  expect(cellsOf(read("d.asc"))).toBe("1025.5 ".repeat(6).trim());
});

test.each([
  [`surface ${PEOPLE} --to clinics.csv --capacity beds`, "--capacity needs --within"],
  [`surface ${PEOPLE} --to clinics.csv --within 9 --capacity cots`, "give one of name, x, y, beds"],
  [`surface ${PEOPLE} --to clinics.csv --within 9 --capacity name`, 'the place "West" has "West"'],
  [`surface ${PEOPLE} --to clinics.csv --to cell:0,1 --within 9 --capacity beds`, 'the place "3" has no value'],
  [`surface ${PEOPLE} --to clinics.csv --zones clinics.csv`, "is no polygon"],
  ["matrix --cost c.asc --from clinics.csv --weight beds -o t.csv", "--weight needs a raster"],
  ["network --cost c.asc --from clinics.csv --within +5% -o m.tif", "needs to be an amount"],
  ["corridor --cost c.asc --from cell:0,1 --to 15,5 -o m.tif", "the same place, at cell:0,1"],
  ["corridor --cost c.asc --from clinics.csv --to clinics.csv", "use network --links neighbours"],
])("%s is refused", (line, message) => {
  const { status, stderr } = scratch(FILES).run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
