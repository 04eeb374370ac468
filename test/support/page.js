import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium, MAIN, onMap, openPage, settled, startView } from "./browser.js";
import { scratch } from "./scratch.js";

/** Starts Chromium for a file of tests. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return () => browser;
}

/** The page as `leastcost view` serves it from a scratch folder. The test fails if a script throws or leaves the site. */
export async function visit(browser, { args = [], files = {}, ...options } = {}) {
  const here = scratch({
    "jacksboro.tif": readFileSync(new URL("../../examples/jacksboro.tif", import.meta.url)),
    ...files,
  });
  const view = await startView(args, here.folder);
  onTestFinished(view.stop);
  const page = await openPage(browser, view.address, options);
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
  const field = (name) => page.locator(`[name=${name}]:enabled`);
  return {
    ...here,
    page,
    field,
    text: (selector) => page.textContent(selector),
    costs: async () => (await page.getAttribute("#summary", "data-costs")).split(",").filter(Boolean).map(Number),
    searches: () => page.evaluate(() => window.drawn.at(-1).searches),
    ends: async () => `--from ${await field("from").inputValue()} --to ${await field("to").inputValue()}`,
    mode: (mode) => then(page.check(`[name=mode][value=${mode}]`)),
    choose: (name, value) => then(field(name).selectOption(value)),
    type: (name, value) =>
      then(
        field(name)
          .fill(value)
          .then(() => field(name).blur()),
      ),
    press: (key) => then(page.keyboard.press(key)),
    click: async (...at) => then(page.mouse.click(...(await onMap(page, ...at)))),
    move: async (...at) => then(page.mouse.move(...(await onMap(page, ...at)))),
    /** The colours of the ground and the result on it. */
    picture: () => page.evaluate(() => document.querySelector(".ground").toDataURL()),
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
        page.getByRole("button", { name: label }).click(),
      ]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    /** Runs the page's command line in a shell, and returns what it prints. */
    async rerun() {
      const script = `leastcost() { "$0" "${MAIN}" "$@"; }\n${await page.textContent("#command")}`;
      const { status, stdout, stderr } = here.exec("sh", ["-ec", script, process.execPath]);
      expect(status, stderr).toBe(0);
      return stdout;
    },
    bytes: (name) => readFileSync(join(here.folder, name)),
  };
}
