// Nothing that an answer says is cut off, on a laptop or on a phone.
import { expect, test } from "vitest";
import { PHONE, useBrowser, visit } from "../support/page.js";

const shared = useBrowser();
const GROUND = "#v=3&elevation=examples/jacksboro.tif&moves=8";
const ARABIC = "عيادة التل";

/** The texts of the cells that cannot be seen whole, once the page has been scrolled to them. */
const cutOff = (page, selector) =>
  page.$$eval(selector, (cells) => {
    const frame = document.querySelector(".table").getBoundingClientRect();
    const isWhole = (cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const [text, own] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
      return (
        text.left >= own.left - 1 &&
        text.right <= Math.min(own.right, frame.right, innerWidth) + 1 &&
        text.bottom <= frame.bottom + 1
      );
    };
    return cells.length
      ? cells.filter((cell) => cell.textContent && !isWhole(cell)).map((cell) => cell.textContent)
      : ["no cells"];
  });

test.each([
  ["a laptop", { viewport: { width: 1280, height: 720 } }],
  ["a phone", PHONE],
])("on %s, tables are whole, a name keeps to its own column, and the legend has its unit", async (_, options) => {
  const link = `${GROUND}&from=cell:208,262&to=cell:118,52&alternatives=3&apart=1km&population=examples/people.tif`;
  const at = await visit(shared, { ...options, link });
  expect(await cutOff(at.page, ".table :is(th, td)")).toEqual([]);

  await at.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      window.written.push(given[0]);
      fillText.apply(this, given);
    };
  });
  const rows = Array.from({ length: 25 }, (_, i) => `Place ${i},${-84.3 + i / 200},36.6\n`).join("");
  await at.mode("nearest");
  await at.open({ "clinics.csv": `name,lon,lat\n${ARABIC},-84.2,36.65\n${rows}` });
  expect(await cutOff(at.page, ".table :is(thead, tfoot) :is(th, td)")).toEqual([]);
  const edges = await at.page.$$eval(".table tbody tr:first-child > *", (cells) =>
    cells.map((cell) => cell.getBoundingClientRect().right),
  );
  expect(await at.text(".table tbody th")).toBe(ARABIC);
  expect(edges.slice(1, 4)).toEqual(edges.slice(1, 4).toSorted((a, b) => a - b));
  expect(await at.page.evaluate(() => window.written.findLast((text) => text.startsWith("Travel time to")))).toMatch(
    /\((hours|minutes)\)$/,
  );
});
