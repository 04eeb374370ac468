// What is handed to other people: summaries, notes, maps and workbooks.
import { join } from "node:path";
import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { describe, expect, test } from "vitest";
import { runJob } from "../dist/entries/geo.js";
import { rgbOf, SHUT } from "../dist/picture/colours.js";
import { outlinesOf } from "../dist/picture/png/font.js";
import { asciiGrid, examples, scratch } from "./support/scratch.js";
import { collection } from "./support/study.js";

const box = (west, east, district) => [
  "Polygon",
  [
    [
      [west, 0],
      [east, 0],
      [east, 1000],
      [west, 1000],
      [west, 0],
    ],
  ],
  { code: west, district },
];
const FILES = {
  "cover.asc": asciiGrid("1 1 1 1 # 1", { size: 1000 }),
  "people.asc": asciiGrid("10.4 20 30 40 0 50", { size: 1000 }),
  "dry.csv": "class,speed\n1,3\n",
  "wet.csv": "class,speed\n1,1.5\n",
  "health_posts.csv": "name,x,y\n=West\u0001,500,500\n",
  "zones.geojson": collection(box(0, 2000, "=1+1"), box(2000, 6000, "<East> & co")),
};
const STUDY = { command: "surface", cost: "cover.asc", classes: "dry.csv", to: "health_posts.csv" };
const PEOPLE = { ...STUDY, population: "people.asc", zones: "zones.geojson", levels: "20min,40min" };

async function sheetsOf(job, files = FILES) {
  const { outputs } = await runJob({ ...job, output: "a.xlsx" }, files);
  const texts = Object.values(unzipSync(outputs["a.xlsx"])).map((bytes) => strFromU8(bytes));
  expect(texts.join()).not.toMatch(/<f[ >]/);
  const sheets = await readWorkbook(new Blob([outputs["a.xlsx"]]));
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

describe("a summary", () => {
  test("has areas, and their shares of the open ground", async () => {
    const { summary, report } = await runJob({ ...STUDY, within: "40min", levels: "20min" }, FILES);
    expect(summary).toBe("Reached within 40 min: 3 km² (60% of the open ground).\n  within 20 min: 2 km² (40%)");
    expect(report).toMatchObject({ area: 3e6, levels: [{ area: 2e6 }] });
  });

  test("has the ellipsoid's area on a grid of degrees, and cells on a board", async () => {
    const world = asciiGrid(Array.from({ length: 180 }, () => "1 ".repeat(360).trim()).join("/"), {
      size: 1,
      x: -180,
      y: -90,
    });
    const job = { command: "surface", cost: "a.asc", crs: "EPSG:4326", from: "cell:90,0", moves: 4 };
    expect((await runJob(job, { "a.asc": world })).report.area / 510.066e12).toBeCloseTo(1, 3);
    const board = await runJob(
      { command: "surface", cost: "a.csv", from: "cell:0,0", within: 1 },
      { "a.csv": "1,1,1,1\n" },
    );
    expect(board.summary).toBe("Reached within cost 1: 2 cells (50% of the open ground).");
  });

  test("does not fail for ground that no search has needed", async () => {
    const files = { ...FILES, "cover.asc": asciiGrid(`${"1 ".repeat(200)}9`, { size: 1000 }) };
    expect((await runJob({ ...STUDY, within: "20min" }, files)).summary).toBe("Reached within 20 min: 2 km².");
  });
});

describe("a workbook", () => {
  test("has a row for each zone, with whole people, minutes, and text as text", async () => {
    const { Summary, Zones, Places, Ground } = await sheetsOf(PEOPLE);
    expect(Summary[0]).toEqual(["Travel time to health posts"]);
    expect(Zones).toEqual([
      [
        "Zone",
        "People",
        "People within 20 min",
        "Within 20 min (%)",
        "People within 40 min",
        "Within 40 min (%)",
        "People reached",
        "Reached (%)",
        "Mean time of those reached (min)",
      ],
      ["=1+1", 30, 30, 100, 30, 100, 30, 100, 13.2],
      ["<East> & co", 120, 0, 0, 30, 25, 70, 58.3, 51.4],
      ["All", 150, 30, 20.2, 60, 40.2, 100, 66.8, 39.8],
    ]);
    expect([Places[1][0], Ground[1]]).toEqual(["=West", ["Within 20 min", 2, 40]]);
  });

  test("has two variants side by side, with their change", async () => {
    const variants = { dry: {}, wet: { classes: "wet.csv" } };
    const { Summary, Zones } = await sheetsOf({ ...PEOPLE, levels: "40min", variants, title: "=Seasons" });
    expect(Summary[0]).toEqual(["=Seasons"]);
    expect(Zones[0].slice(2, 5)).toEqual(["dry", "wet", "change"].map((word) => `People within 40 min: ${word}`));
    expect(Zones[2].slice(0, 5)).toEqual(["<East> & co", 120, 30, 0, -30]);
  });

  const [from, to] = ["cell:20,30", "cell:40,60"];
  const sites = { from: "clinics.csv", moves: 8 };
  test.each([
    [{ command: "route", from, to, minRadius: 50, stations: 500 }, "Routes,Stations,Curves"],
    [{ command: "route", from, to, tradeoffs: "ascent", gap: "5%" }, "Routes"],
    [{ command: "route", from, to, vary: ["model=tobler", "model=minetti"] }, "Routes,Profile"],
    [{ command: "price", along: [from, to] }, "Figures"],
    [{ command: "reach", from, within: "1h" }, "Routes,Profile,Ground"],
    [{ command: "corridor", from, to, within: "+5%" }, "Routes,Profile,Ground"],
    [{ command: "matrix", ...sites }, "Pairs"],
    [{ command: "network", ...sites }, "Links"],
    [
      { command: "surface", ...sites, decay: "step", within: "1h", population: "people.tif", supply: 5 },
      "People,Places,Ground",
    ],
    [
      {
        command: "locate",
        count: 1,
        within: "10min",
        candidates: "clinics.csv",
        population: "people.tif",
        zones: "districts.geojson",
      },
      "New places,Zones",
    ],
  ])("of %j has %s", async (job, names) => {
    const files = examples("jacksboro.tif", "clinics.csv", "people.tif", "districts.geojson");
    expect(Object.keys(await sheetsOf({ ...job, elevation: "jacksboro.tif" }, files)).join()).toBe(`Summary,${names}`);
  });
});

test("blocked ground is drawn, also with no elevation", async () => {
  const { data } = decode((await runJob({ ...STUDY, output: "a.png" }, FILES)).outputs["a.png"]);
  const isBlocked = (at) => rgbOf(SHUT).every((part, i) => data[4 * at + i] === part);
  expect(Array.from({ length: data.length / 4 }, (_, at) => at).filter(isBlocked).length).toBeGreaterThan(20_000);
});

test("a clean run has no notes, and those that are alike become one, without folders", () => {
  const { run, folder } = scratch({
    "a.csv": "x,y\n500005,5\n",
    "b.csv": "x,y\n500015,5\n",
    "c.asc": asciiGrid("1 1", { x: 5e5 }),
  });
  const clean = run(
    "surface --elevation examples/jacksboro.tif --cost examples/landcover.tif --classes examples/speeds.csv --burn examples/roads.geojson=@kind --to examples/clinics.csv --population examples/people.tif|snap=2km --zones examples/districts.geojson --title Access",
  );
  expect([clean.stderr, clean.stdout.split("\n")[0]]).toEqual(["", "Access"]);
  expect(run("surface --elevation examples/jacksboro.tif --grid 300m --to examples/clinics.csv").stderr).toBe("");
  const [a, b, c] = ["a.csv", "b.csv", "c.asc"].map((name) => join(folder, name));
  expect(run(`route --cost ${c} --crs EPSG:32631 --from ${a} --to ${b}`).stderr).toBe(
    "Note: a.csv and b.csv state no CRS and are not lon/lat, so they are read in the CRS of c.asc.\n",
  );
});

test("a small area is not rounded to none, and a name that looks like an escape is escaped", async () => {
  const files = { "c.asc": asciiGrid(Array(60).fill(Array(60).fill(1).join(" ")).join("/"), { size: 100 }) };
  const job = { command: "surface", cost: "c.asc", from: "cell:0,0", levels: "50", title: "a_x0041_b" };
  expect((await sheetsOf(job, files)).Ground[1].slice(1)).toEqual([0.01, 0.028]);
  const parts = unzipSync((await runJob({ ...job, output: "a.xlsx" }, files)).outputs["a.xlsx"]);
  expect(
    Object.values(parts)
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).toContain("a_x005F_x0041_b");
});

test("a long title takes more lines, and one that a PNG cannot set is refused", async () => {
  const heightOf = async (title) =>
    decode((await runJob({ ...STUDY, title, output: "a.png" }, FILES)).outputs["a.png"]).height;
  expect(await heightOf("Travel time ".repeat(12))).toBe((await heightOf("Travel time")) + 36);
  await expect(heightOf("医疗")).rejects.toThrow('cannot show "医疗": reword it.');
});

test("a PNG refuses a variant whose name it cannot set, and a report takes it", () => {
  const { run, folder } = scratch({ ...FILES, "雨季.csv": FILES["wet.csv"] });
  const [cost, dry, wet, out] = ["cover.asc", "dry.csv", "雨季.csv", "out"].map((name) => join(folder, name));
  const command = `surface --cost ${cost} --vary classes=${dry} --vary classes=${wet} --to cell:0,0 -o ${out}`;
  expect(run(`${command}.png`).stderr).toMatch(/cannot show ".*雨季.*": reword it, or write an .html/);
  expect(run(`${command}.html`).status).toBe(0);
});

test("a PNG shows where it left out letters, or the end of a title", async () => {
  expect(outlinesOf("To 医疗机构.", 0, 0, 10)).toEqual(outlinesOf("To ….", 0, 0, 10));
  const pictureOf = async (words) =>
    (await runJob({ ...STUDY, title: "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwww ".repeat(words), output: "a.png" }, FILES))
      .outputs["a.png"];
  const [six, seven] = [decode(await pictureOf(12)), decode(await pictureOf(13))];
  expect(seven.height).toBe(six.height);
  expect(Buffer.compare(seven.data, six.data)).not.toBe(0);
});

test.each([
  ["kind,x,y", ["Clinic", "Hospital", "Clinic"], "1"],
  ["seen,x,y", ["2020-01-01T10:00Z", "2020-01-02T10:00Z", "2020-01-03T10:00Z"], "1"],
  ["admin_name,x,y", ["North", "South", "North"], "North"],
])("the field of %s names places only if it holds names", async (header, texts, first) => {
  const files = { ...FILES, "s.csv": [header, ...texts.map((text, i) => `${text},${500 + 1000 * i},500`)].join("\n") };
  const { report } = await runJob({ command: "matrix", cost: "cover.asc", from: "s.csv" }, files);
  expect(report.pairs[0].from).toBe(first);
});

test("a route says which of several ends it has", async () => {
  const files = { ...FILES, "s.csv": "name,x,y\nFar,3500,500\nNear,1500,500" };
  const { summary } = await runJob({ command: "route", cost: "cover.asc", from: "cell:0,0", to: "s.csv" }, files);
  expect(summary).toContain("It ends at Near.");
});

test.each([
  ["医疗机构.csv", "Travel time to the end"],
  ["больницы.csv", "Travel time to больницы"],
])("the name of %s is in the default title only if a PNG can set it", async (to, title) => {
  const { Summary } = await sheetsOf({ ...STUDY, to }, { ...FILES, [to]: FILES["health_posts.csv"] });
  expect(Summary[0]).toEqual([title]);
});
