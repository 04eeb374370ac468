import { describe, expect, test } from "vitest";
import { Random } from "./support/random.js";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";

// With --charge enter and cells of 1, a step costs the value of the cell that it enters. D is walled off.
const LINE = {
  "line.asc": asciiGrid("1 2 3 4 # 5", { size: 1 }),
  "sites.csv": 'name,x,y\nA,0.5,0.5\n"B, east",3.5,0.5\n=C,1.5,0.5\nD,5.5,0.5',
  "ends.csv": "id,x,y\nwest,0.5,0.5\neast,3.5,0.5",
};
const ON_LINE = "--cost line.asc --charge enter";
const featuresOf = (text) => JSON.parse(text).features;

describe("matrix", () => {
  test("writes a row a pair in input order, to a pipe or a file, and the same as JSON", () => {
    const here = scratch(LINE);
    const command = `matrix ${ON_LINE} --from sites.csv --to ends.csv`;
    const rows = [
      "A,west,0",
      "A,east,9",
      '"B, east",west,6',
      '"B, east",east,0',
      "'=C,west,1",
      "'=C,east,7",
      "D,west,",
      "D,east,",
    ];
    expect(here.succeed(command)).toBe(`from,to,cost,unit\n${rows.join(",cost\n")},cost\n`);
    expect(here.succeed(`${command} -o out.csv`)).toBe(
      "From 4 sites to 2: 6 routes, with cost 0 to 9.\nNo route joins 2 pairs.\nWrote out.csv\n",
    );
    expect(here.read("out.csv")).toBe(here.succeed(command));
    const { unit, pairs } = here.report(command);
    expect([unit, pairs.length, pairs[5], pairs[6]]).toEqual([
      "cost",
      8,
      { from: "=C", to: "east", cost: 7 },
      { from: "D", to: "west", cost: null },
    ]);
  });

  test("--within and --closest leave out the other pairs", () => {
    const here = scratch(LINE);
    const kept = (flags) => here.report(`matrix ${ON_LINE} ${flags}`).pairs.map((pair) => Object.values(pair).join());
    expect(kept("--from sites.csv --to ends.csv --closest 1")).toEqual([
      "A,west,0,1",
      "B, east,east,0,1",
      "=C,west,1,1",
    ]);
    expect(kept("--from ends.csv --to sites.csv --closest 2 --within 4")).toEqual([
      "west,A,0,1",
      "west,=C,2,2",
      "east,B, east,0,1",
    ]);
    expect(kept("--from ends.csv --within 6")).toEqual(["west,west,0", "east,west,6", "east,east,0"]);
  });

  test("routes run in the direction of travel and in the table's order, though the search ran the other way", () => {
    const here = scratch(LINE);
    here.succeed(`matrix ${ON_LINE} --from sites.csv --to ends.csv -o out.geojson`);
    const routes = featuresOf(here.read("out.geojson")).map(({ properties: { from, to, cost }, geometry }) =>
      [from, to, cost, geometry.coordinates.map(([x]) => Math.floor(x)).join("")].join(),
    );
    expect(routes).toEqual([
      "A,west,0,00",
      "A,east,9,0123",
      "B, east,west,6,3210",
      "B, east,east,0,33",
      "=C,west,1,10",
      "=C,east,7,123",
    ]);
  });

  test("a polygon is one site, left from its best cell", () => {
    const ring = [
      [0, 0],
      [2, 0],
      [2, 1],
      [0, 1],
      [0, 0],
    ];
    const here = scratch({ ...LINE, "wood.geojson": JSON.stringify({ type: "Polygon", coordinates: [ring] }) });
    expect(here.succeed(`matrix ${ON_LINE} --from wood.geojson --to ends.csv`)).toBe(
      "from,to,cost,unit\n1,west,0,cost\n1,east,7,cost\n",
    );
  });

  test.each([
    ["--closest 0", "--closest"],
    ["--within 2h", "--within"],
    ["-o out.shp", "cannot write out.shp"],
    ["-o sites.csv", "would replace the input"],
    ["--turn-cost 1", "does not take --turn-cost"],
  ])("refuses %s", (flags, cause) => {
    const { status, stderr } = scratch(LINE).run(`matrix ${ON_LINE} --from sites.csv ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe("network", () => {
  test("joins what it can, and says what stays apart", () => {
    const here = scratch(LINE);
    const { stdout, stderr } = here.run(`network ${ON_LINE} --from sites.csv -o out.csv -o out.geojson --json`);
    expect(stderr).toMatch(/2 groups .* "A" and "D"/);
    expect(JSON.parse(stdout)).toMatchObject({ cost: 7.5, length: 3, groups: 2, links: [{ cost: 1.5 }, { cost: 6 }] });
    expect(here.read("out.csv")).toBe(
      "from,to,cost,length,straight (m),cost / straight (cost/m),cost / length (cost/m),length / straight,through,unit\n" +
        `A,'=C,1.5,1,1,1.5,1.5,1,,cost\n'=C,"B, east",6,2,2,3,3,1,,cost\n`,
    );
    expect(featuresOf(here.read("out.geojson")).map(({ properties }) => properties.cost)).toEqual([1.5, 6]);
  });

  test("needs two sites that a route joins", () => {
    const here = scratch(LINE);
    expect(here.run(`network ${ON_LINE} --from cell:0,0`).status).toBe(2);
    expect(here.run(`network ${ON_LINE} --from cell:0,0 --from cell:0,5 -o out.csv`).status).toBe(3);
    expect(here.list()).not.toContain("out.csv");
  });
});

describe("threads", () => {
  const random = new Random(3);
  const points = ["lon,lat", ...random.rows(400, 2, (_, axis) => [-84.4, 36.46][axis] + 0.26 * random.next())];
  const FILES = {
    "some.csv": points.slice(0, 201).join("\n"),
    "many.csv": points.join("\n"),
    "count.cjs": 'process.on("worker", () => process.stderr.write("<thread>"));',
  };
  const GROUND =
    "--elevation examples/jacksboro.tif --cost examples/landcover.tif --classes examples/speeds.csv --snap 1km";

  function counting(here, line) {
    const { status, stderr } = here.exec(process.execPath, ["--require", "./count.cjs", MAIN, ...line.split(" ")]);
    expect(status, stderr).toBe(0);
    return stderr.split("<thread>").length - 1;
  }

  test.each([
    `matrix ${GROUND} --from many.csv --to some.csv`,
    `network ${GROUND} --model examples/mule.csv --from some.csv -o N.geojson`,
  ])("make no difference to %s", (command) => {
    const here = scratch(FILES);
    expect(counting(here, `${command.replace("N.", "1.")} --threads 1 -o 1.csv`)).toBe(0);
    expect(counting(here, `${command.replace("N.", "3.")} --threads 3 -o 3.csv`)).toBeGreaterThan(0);
    for (const name of here.list().filter((each) => each.startsWith("1."))) {
      expect(here.read(name).split("\n").length).toBeGreaterThan(199);
      expect(here.read(name) === here.read(name.replace("1", "3")), name).toBe(true);
    }
  });

  test("are not started for a small job", () => {
    expect(counting(scratch({ ...LINE, ...FILES }), `matrix ${ON_LINE} --from ends.csv --threads 8`)).toBe(0);
  });
});

test.each([
  "worker --queue redis://:s3cret@127.0.0.1:0 redis://:s3cret@127.0.0.1:0",
  "worker --queue redis://:s3cret@127.0.0.1:0 user:s3cret@127.0.0.1",
  "worker --queue redis://:s3cret@127.0.0.1:0 --queu=redis://:s3cret@127.0.0.1:0",
  "worker --queue redis://:s3cret@127.0.0.1:0 --threads redis://:a@b/s3cret@127.0.0.1:0",
  "worker --queue redis://:s3cret#1@127.0.0.1:0",
  "worker --queue redis://:s3cret%@127.0.0.1:0",
  "worker --queue redis://127.0.0.1:0?password=s3cret",
  "worker --queue :s3cret@127.0.0.1:0",
  "redis://:s3cret@127.0.0.1:0",
  "--queue=redis://:s3cret@127.0.0.1:0 worker",
  "matrix --cost line.asc --from redis://:s3cret@127.0.0.1:0",
  "matrix --cost line.asc --from ends.csv -o redis://:s3cret@127.0.0.1:0/1",
  "matrix --cost line.asc --from ends.csv -o redis://:s3cret/1@127.0.0.1:0/a.csv",
  "matrix --cost redis://127.0.0.1:0?password=s3cret --from ends.csv",
])("a password stays out of the refusal of %s", (line) => {
  const { status, stdout, stderr } = scratch(LINE).run(line);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^leastcost: /)]);
  expect(stderr).not.toContain("s3cret");
});

test("a queue that is no URL is told the plain form", () => {
  const { status, stderr } = scratch().run("worker --queue localhost");
  expect([status, stderr]).toEqual([2, expect.stringContaining("such as redis://HOST or")]);
});
