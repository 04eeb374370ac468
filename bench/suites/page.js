// The page in Chromium: how soon the map is redrawn after the start moves, beside that same surface in Node.
import { basename, join } from "node:path";
import { diskFiles } from "../../dist/node/disk.js";
import { openStudy } from "../../dist/study/study.js";
import { launchChromium, onMap, openPage, ROOT, settled, startView } from "../../test/support/browser.js";

const [WARM_UPS, MOVES] = [5, 25];

const median = (times) => times.slice(WARM_UPS).sort((a, b) => a - b)[MOVES >> 1];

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

async function measure(browser, dem) {
  const [draft, { router, places }] = await Promise.all(
    [8, 32].map((moves) => openStudy({ elevation: [dem], moves }, diskFiles())),
  );
  const inNode = [];
  const check = async ({ from, to, cost }, isDraft) => {
    const [start, end] = (await places([from, to])).map(({ cells }) => cells[0]);
    const before = performance.now();
    const surface = router.surface({ from: start });
    inNode.push(performance.now() - before);
    const expected = (isDraft ? draft.router.surface({ from: start }) : surface).at(end);
    if (Number.isFinite(expected) ? !(Math.abs(cost - expected) <= 1e-6 * expected) : !Number.isNaN(cost))
      throw new Error(`From ${from} to ${to}, the page gives ${cost} and Node ${expected}.`);
  };

  const view = await startView(["--elevation", dem], process.cwd());
  try {
    const page = await openPage(browser, view.address);
    const [points, start] = [await tour(page), await onMap(page, 0.45, 0.45)];
    const timedTour = async () => {
      const redraws = [];
      for (const point of points) redraws.push(await timedMove(page, point));
      return redraws;
    };
    // Once the start is clicked, the route follows the pointer.
    await page.mouse.click(...start);
    await settled(page);
    const follows = await timedTour();
    if (new Set(follows.map(({ searches }) => searches)).size > 1)
      throw new Error("Following the pointer made a new search.");

    await page.mouse.click(...points.at(-1));
    await settled(page);
    await page.mouse.move(...start);
    await page.mouse.down();
    await settled(page);
    const drags = await timedTour();
    for (const drag of drags) await check(drag, true);
    await check(follows.at(-1), false);
    const timeOf = (redraws) => median(redraws.map(({ ms }) => ms));
    const figures = [median(inNode), timeOf(drags), timeOf(follows)];
    return [basename(dem), `${router.width} x ${router.height}`, ...figures.map((ms) => ms.toFixed(1))];
  } finally {
    view.stop();
  }
}

export default async function page({ dem, table }) {
  const browser = await launchChromium();
  try {
    table(
      `The page, in a window of 1360 x 850 with no GPU (ms, median of ${MOVES} moves)`,
      ["terrain", "cells", "surface in Node", "start dragged, redrawn", "end moved, with no search"],
      [await measure(browser, dem ?? join(ROOT, "examples/jacksboro.tif"))],
    );
  } finally {
    await browser.close();
  }
}
