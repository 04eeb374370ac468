// The page in Chromium: how soon the map is redrawn after the start moves, beside the released page and that same
// surface in Node.
import { basename, join } from "node:path";
import { diskFiles } from "../../dist/node/disk.js";
import { openStudy } from "../../dist/study/study.js";
import { launchChromium, MAIN, onMap, openPage, ROOT, settled, startView } from "../../test/support/browser.js";
import { released } from "../lib/released.js";

const [WARM_UPS, MOVES] = [5, 25];

const median = (times) => times.slice(WARM_UPS).sort((a, b) => a - b)[MOVES >> 1];
const cellOf = (text) => text.slice("cell:".length).split(",").map(Number);

/** Points round an oval in the middle of the map. */
const tour = (page) =>
  Promise.all(
    Array.from({ length: WARM_UPS + MOVES }, (_, i) => onMap(page, 0.5 + 0.2 * Math.cos(i), 0.5 + 0.1 * Math.sin(i))),
  );

/** Moves the pointer, and gives the time from that event until both canvases hold the new picture. */
async function timedMove(page, point) {
  await page.evaluate(() => {
    window.redrawn = new Promise((resolve) => {
      const onMove = () => {
        const onDrawn = ({ detail }) => {
          // A canvas puts off its drawing until its pixels are needed.
          for (const canvas of document.querySelectorAll("#map canvas"))
            canvas.getContext("2d").getImageData(0, 0, 1, 1);
          const [from, to] = ["from", "to"].map((name) => document.querySelector(`[name=${name}]`).value);
          const cost = Number.parseFloat(document.querySelector("#summary").dataset.costs);
          resolve({ ms: performance.now() - handled, searches: detail.searches, from, to, cost });
        };
        const handled = performance.now();
        addEventListener("drawn", onDrawn, { once: true });
      };
      addEventListener("pointermove", onMove, { once: true, capture: true });
    });
  });
  await page.mouse.move(...point);
  const redraw = await page.evaluate(() => window.redrawn);
  // Lets the frame reach the screen, so that it takes no core from what is timed next.
  await page.waitForTimeout(60);
  return redraw;
}

/** A page on `dem` whose start has been clicked, so that the route follows the pointer. */
async function opened(browser, dem, main) {
  const view = await startView(["--elevation", dem], process.cwd(), main);
  const page = await openPage(browser, view.address);
  const [points, start] = [await tour(page), await onMap(page, 0.45, 0.45)];
  await page.mouse.click(...start);
  await settled(page);
  return { ...view, page, points, start, follows: [], drags: [] };
}

async function measure(browser, dem) {
  const { router } = await openStudy({ elevation: [dem] }, diskFiles());
  const inNode = [];
  const check = ({ from, to, cost }) => {
    const before = performance.now();
    const surface = router.surface({ from: cellOf(from) });
    inNode.push(performance.now() - before);
    const expected = surface.at(cellOf(to));
    if (Number.isFinite(expected) ? !(Math.abs(cost - expected) <= 1e-6 * expected) : !Number.isNaN(cost))
      throw new Error(`From ${from} to ${to}, the page gives ${cost} and Node ${expected}.`);
  };

  const sides = [];
  try {
    for (const main of [MAIN, released()[1]]) sides.push(await opened(browser, dem, main));
    const [ours, old] = sides;
    /** The two versions take turns, so that both meet the same machine. */
    const tourBoth = async (kind) => {
      for (let i = 0; i < ours.points.length; i++)
        for (const side of i % 2 ? sides : [old, ours]) side[kind].push(await timedMove(side.page, side.points[i]));
    };
    await tourBoth("follows");
    if (new Set(ours.follows.map(({ searches }) => searches)).size > 1)
      throw new Error("Following the pointer made a new search.");

    for (const { page, points, start } of sides) {
      await page.mouse.click(...points.at(-1));
      await settled(page);
      await page.mouse.move(...start);
      await page.mouse.down();
      await settled(page);
    }
    await tourBoth("drags");
    [...ours.drags, ours.follows.at(-1)].forEach(check);
    const timeOf = (redraws) => median(redraws.map(({ ms }) => ms));
    const figures = [median(inNode), ...[ours.drags, old.drags, ours.follows, old.follows].map(timeOf)];
    return [basename(dem), `${router.width} x ${router.height}`, ...figures.map((ms) => ms.toFixed(1))];
  } finally {
    for (const { stop } of sides) stop();
  }
}

export default async function page({ dem, table }) {
  const browser = await launchChromium();
  try {
    table(
      `The page, in a window of 1360 x 850 with no GPU (ms, median of ${MOVES} moves)`,
      [
        "terrain",
        "cells",
        "surface in Node",
        "start dragged, redrawn",
        "in 0.1.0",
        "end moved, with no search",
        "in 0.1.0",
      ],
      [await measure(browser, dem ?? join(ROOT, "examples/jacksboro.tif"))],
    );
  } finally {
    await browser.close();
  }
}
