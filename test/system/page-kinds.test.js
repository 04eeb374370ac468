// Whatever a user does, in either browser, the page shows one study: the one of its address, its command and its downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { memorySource } from "../../dist/formats/bytes.js";
import { openRaster } from "../../dist/formats/raster.js";
import { readArea } from "../../dist/grid/layer.js";
import { BROWSERS, useAnyBrowser } from "../support/any-browser.js";
import { DEM } from "../support/page.js";
import { Random, seeds } from "../support/random.js";
import { scratch } from "../support/scratch.js";

const FILES = ["jacksboro.tif", "landcover.tif", "speeds.csv", "roads.geojson", "clinics.csv", "people.tif"];
const inExamples = (names) => names.map((name) => `examples/${name}`);
const MODES = ["route", "reach", "corridor", "tradeoffs", "nearest", "outward", "network", "locate", "matrix", "price"];
const EXTENTS = ["lonlat:-84.33,36.52,-84.2,36.64", "lonlat:-84.35,36.5,-84.18,36.66"];

/** A browser and Node may differ in the last digit of a sine, so numbers are compared apart from the text. */
async function expectAlike(ours, theirs, name) {
  const parts = async (bytes) => {
    if (!name.endsWith(".tif")) {
      const number = /\d+\.\d+(?:e-?\d+)?/g;
      return [String(bytes).replace(number, "#"), String(bytes).match(number)?.map(Number) ?? []];
    }
    const raster = await openRaster(memorySource(name, bytes));
    return [String([raster.transform, raster.unit, raster.dataType]), readArea(raster)];
  };
  const [[text, values], [expected, others]] = [await parts(ours), await parts(theirs)];
  expect(text === expected, name).toBe(true);
  const isNear = (value, at) => Object.is(value, others[at]) || Math.abs(value - others[at]) <= 1e-5 * (1 + value);
  expect([values.length, values.every(isNear)], name).toEqual([others.length, true]);
}

function actionsOf(user, random, opened) {
  const spot = () => [0.3 + 0.4 * random.next(), 0.2 + 0.6 * random.next()];
  const typing = (name, ...texts) => {
    const [box, text] = [`label:not([hidden]) [name=${name}]`, random.pick(...texts)];
    return async () => (await user.page.$(box)) && user.type(box, text);
  };
  return {
    mode: () => user.mode(random.pick(...MODES)),
    async clicks() {
      for (const at of [spot(), spot()]) await user.click(...at);
    },
    async leave() {
      await user.click(...spot());
      await user.page.mouse.move(5, 5, { steps: 4 });
      await user.settled();
    },
    async paint() {
      const [across, down] = spot();
      await user.press("#paint");
      await user.drag([across, down], [across + 0.03, down + 0.1]);
      await user.press("#paint");
    },
    async open() {
      const name = random.pick(...FILES);
      opened.add(name);
      await user.open(`examples/${name}`);
    },
    async pick() {
      await user.page.focus("[aria-label='Trade-off curve']");
      await user.page.keyboard.press("ArrowLeft");
    },
    model: () => user.choose("[name=model]", random.pick("tobler", "minetti", "langmuir")),
    extent: typing("extent", ...EXTENTS),
    slope: typing("maxSlope", "80%", ""),
    budget: typing("budget", "5000m", ""),
    undo: () => user.press("#undo"),
  };
}

const small = `#v=3&elevation=examples/jacksboro.tif&extent=${EXTENTS[0]}&moves=8`;

describe.each(BROWSERS)("in %s", (browser) => {
  const visit = useAnyBrowser(browser);

  test.each(seeds(1))(
    "after any actions, the downloads are the command's, and a reload changes nothing (seed %i)",
    async (seed) => {
      const [user, opened] = [await visit({ link: small }), new Set()];
      const random = new Random(2 * seed + BROWSERS.indexOf(browser));
      const done = [];
      let compared = 0;
      await user.settled();
      // It goes on until it has had something to compare.
      for (let round = 0; round < 3 || !compared; round++) {
        for (let step = 0; step < 5; step++) {
          const actions = actionsOf(user, random, opened);
          done.push(step ? random.pick(...Object.keys(actions)) : "mode");
          await actions[done.at(-1)]();
        }
        await user.page.mouse.move(5, 5);
        await user.settled();
        const [shown, downloads] = [await user.shown(), await user.downloads()];
        if (downloads.size) await user.rerun();
        for (const [name, bytes] of downloads)
          await expectAlike(bytes, readFileSync(join(user.folder, "examples", name)), name);
        compared += downloads.size;

        await user.page.reload();
        await user.settled();
        const asked = [...opened].filter((name) => user.page.url().match(`=${name}`));
        if (asked.length) await user.open(...inExamples(asked));
        expect(await user.shown(), `${done} ${user.page.url()}`).toEqual(shown);
      }
    },
  );

  test("the same files in any order, and twice, give the same study", async () => {
    const random = new Random(BROWSERS.indexOf(browser));
    const link = "#v=3&mode=nearest&elevation=examples/jacksboro.tif&moves=8";
    const [together, singly] = [await visit({ link }), await visit({ link })];
    await together.page.bringToFront();
    await together.settled();
    await together.open(...inExamples(FILES));
    const shown = await together.shown();
    expect(shown.summary).toMatch(/people/);
    await together.open(...inExamples(FILES.toReversed()));
    expect(await together.shown()).toEqual(shown);

    await singly.page.bringToFront();
    await singly.settled();
    const shuffled = [...FILES, ...FILES].map((name) => [random.next(), name]).sort(([a], [b]) => a - b);
    for (const [, name] of shuffled) await singly.open(`examples/${name}`);
    expect(await singly.shown()).toEqual(shown);
  });

  test("a report gives the values under the pointer, and picks a route on its curve", async () => {
    const here = scratch();
    const { routes } = here.report(
      `route ${DEM} --from cell:208,262 --to cell:118,52 --moves 8 --tradeoffs ascent --gap 2% -o map.html`,
    );
    const { page, onMap, text } = await visit({ address: pathToFileURL(join(here.folder, "map.html")).href });
    await page.mouse.move(...(await onMap(0.5, 0.5)));
    expect(await text(".readout")).toMatch(/^elevation \d+ m/);
    await page.focus("[aria-label='Trade-off curve']");
    await page.keyboard.press("ArrowLeft");
    expect(Number(await page.$eval(".summary", (part) => part.dataset.costs))).toBe(routes[1].cost);
  });
});

// It is slow, and the fields are alike in every browser.
describe(`in ${BROWSERS[0]} alone`, () => {
  const visit = useAnyBrowser(BROWSERS[0]);

  test("every field can be typed into, emptied and restored", async () => {
    const ground = "cost=examples/landcover.tif&classes=examples/speeds.csv&population=examples/people.tif";
    const places =
      "from=lonlat:-84.3,36.62&to=lonlat:-84.29,36.6&places=lonlat:-84.3,36.62&nearest.levels=1h&nearest.within=2h";
    const user = await visit({ link: `${small}&${ground}&${places}` });
    const boxes = () =>
      user.page.$$eval("#controls .for-jobs [type=text]", (all) =>
        Object.fromEntries(all.filter((box) => !box.closest("[hidden]")).map((box) => [box.name, box.value])),
      );
    const seen = new Set();
    await user.settled();
    for (const mode of ["route", "nearest"]) {
      await user.mode(mode);
      const [values, shown] = [await boxes(), await user.shown()];
      expect(shown.problem).toBe("");
      for (const name of Object.keys(values).filter((each) => !seen.has(each))) {
        const box = `#controls [name="${name}"]`;
        seen.add(name);
        await user.type(box, "a b");
        expect(await user.text(box), name).toBe("a b");
        await user.type(box, "");
        expect(await user.text(box), name).toBe("");
        if (values[name]) await user.type(box, values[name]);
        if (name === "straighten") await user.press("[name=straighten-on]");
        expect([await boxes(), await user.shown()], name).toEqual([values, shown]);
      }
    }
    expect(seen.size).toBeGreaterThan(40);
  });
});
