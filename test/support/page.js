import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium, MAIN, onMap, openPage, settled, startView } from "./browser.js";
import { scratch } from "./scratch.js";

/** Starts Chromium, and `leastcost view` on the example, for a file of tests. */
export function useBrowser() {
  const shared = {};
  beforeAll(async () => {
    [shared.browser, shared.view] = await Promise.all([launchChromium(), startView()]);
  });
  afterAll(() => Promise.all([shared.view?.stop(), shared.browser?.close()]));
  return shared;
}

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** The example, with so few moves that even its trade-offs are quick. */
export const QUICK = "#v=3&elevation=examples/jacksboro.tif&from=cell:208,262&to=cell:118,52&moves=8";
export const DEM = "--elevation examples/jacksboro.tif";

// A browser and Node may differ in the last digit of a sine, and so of a length.
export const near = (cost) => expect.closeTo(cost, 2);

/**
 * The page as `leastcost view` serves it: the example, or with `args` from a scratch folder. The test fails if a
 * script throws or leaves the site.
 */
export async function visit(shared, { args, files = {}, link = "", ...options } = {}) {
  const here = scratch(files);
  const view = args ? await startView(args, here.folder) : shared.view;
  if (args) onTestFinished(view.stop);
  const page = await openPage(shared.browser, view.address + link, options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(view.address) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  const then = async (action) => {
    await action;
    await settled(page);
  };
  const field = (name) => page.locator(`[name=${name}]`);
  return {
    ...here,
    page,
    view,
    field,
    text: (selector) => page.textContent(selector),
    costs: async () => (await page.getAttribute("#summary", "data-costs")).split(",").filter(Boolean).map(Number),
    searches: () => page.evaluate(() => window.drawn.at(-1).searches),
    async ends() {
      const flags = async (key) => (await field(key).inputValue()).split("; ").map((place) => `--${key} ${place}`);
      return [...(await flags("from")), ...(await flags("to"))].join(" ");
    },
    async mode(mode) {
      const tab = page.locator(`[name=mode][value=${mode}]`);
      await then((await tab.count()) ? tab.check() : page.selectOption("#other-modes", mode));
    },
    choose: (name, value) => then(field(name).selectOption(value)),
    type: (name, value) =>
      then(
        field(name)
          .fill(value)
          .then(() => field(name).press("Enter")),
      ),
    press: (key) => then(page.keyboard.press(key)),
    click: async (...at) => then(page.mouse.click(...(await onMap(page, ...at)))),
    move: async (...at) => then(page.mouse.move(...(await onMap(page, ...at)))),
    /** The colours of the ground and the result on it. */
    picture: () => page.evaluate(() => document.querySelector(".ground").toDataURL()),
    /** Checks the cost on the page against the command line's, for the ends that the page has. */
    async expectRoute(flags = DEM) {
      expect(await this.costs()).toEqual([near(here.report(`route ${await this.ends()} ${flags}`).cost)]);
    },
    /** What each layer is taken for. */
    layers: () =>
      page.$$eval("#layers li", (rows) =>
        Object.fromEntries(rows.map((row) => [row.firstChild.firstChild.data, row.querySelector("select").value])),
      ),
    /** Opens files, given by name, with the picker. */
    open: (contents) =>
      then(
        page.setInputFiles(
          "#picker",
          Object.entries(contents).map(([name, bytes]) => ({
            name,
            mimeType: "application/octet-stream",
            buffer: Buffer.from(bytes),
          })),
        ),
      ),
    async drop(name, bytes) {
      const dataTransfer = await page.evaluateHandle(
        ([name, base64]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
          return transfer;
        },
        [name, Buffer.from(bytes).toString("base64")],
      );
      await then(page.dispatchEvent("#map", "drop", { dataTransfer }));
    },
    async download(label) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: label, exact: true }).click(),
      ]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    /** Runs the page's command line in a shell, and returns what it prints. */
    async rerun(command) {
      const script = `leastcost() { "$0" "${MAIN}" "$@"; }\n${command ?? (await page.textContent("#command"))}`;
      const { status, stdout, stderr } = here.exec("sh", ["-ec", script, process.execPath]);
      expect(status, stderr).toBe(0);
      return stdout;
    },
    bytes: (name) => readFileSync(join(here.folder, name)),
  };
}
