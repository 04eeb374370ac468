// The page in Chromium and in Firefox alike. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { chromiumOptions, MAIN, programOf, startView } from "./browser.js";
import { scratch } from "./scratch.js";

export const BROWSERS = ["Chromium", "Firefox"];

function launch(name) {
  if (name === "Firefox")
    return puppeteer.launch({
      browser: "firefox",
      executablePath: programOf("FIREFOX", "firefox-esr", "firefox"),
      timeout: 120_000,
    });
  const { executablePath, args } = chromiumOptions();
  return puppeteer.launch({ executablePath, args: [...args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] });
}

/** Starts a browser, and `leastcost view` on the example, for a group of tests. Returns what opens an address in it. */
export function useAnyBrowser(name) {
  let [browser, view] = [];
  beforeAll(async () => {
    [browser, view] = await Promise.all([launch(name), startView()]);
  });
  afterAll(() => Promise.all([view?.stop(), browser?.close()]));
  return async ({ address = view.address, link = "", files } = {}) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.setViewport({ width: 1200, height: 850 });
    await page.goto(address + link);
    return userOf(page, scratch(files));
  };
}

function userOf(page, here) {
  const settled = () => page.waitForSelector("body[aria-busy=false]", { timeout: 90_000 });
  const then = async (action) => {
    await action;
    await settled();
  };
  const text = (selector) => page.$eval(selector, (part) => part.value ?? part.textContent);
  const onMap = async (across, down) => {
    const { x, y, width, height } = await (await page.$(".marks")).boundingBox();
    return [Math.round(x + across * width), Math.round(y + down * height)];
  };
  const press = (selector) => then(page.$eval(selector, (part) => part.click()));
  return {
    ...here,
    page,
    settled,
    text,
    onMap,
    press,
    choose: (selector, value) => then(page.select(selector, value)),
    async mode(mode) {
      const tab = `[name=mode][value=${mode}]`;
      await ((await page.$(tab)) ? press(tab) : this.choose("#other-modes", mode));
    },
    click: async (...at) => then(page.mouse.click(...(await onMap(...at)))),
    async drag(from, to) {
      await page.mouse.move(...(await onMap(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await onMap(...to)), { steps: 3 });
      await then(page.mouse.up());
    },
    /** Key by key, in place of what the box had. */
    async type(selector, typed) {
      await page.$eval(selector, (box) => {
        box.closest("details")?.setAttribute("open", "");
        box.focus();
        box.select();
      });
      await page.keyboard.press("Backspace");
      await page.keyboard.type(typed);
      await then(page.keyboard.press("Enter"));
    },
    /** Files of the scratch folder. */
    async open(...paths) {
      await page.evaluate(() => {
        window.opened = new Promise((resolve) => addEventListener("change", resolve, { once: true }));
      });
      await (await page.$("#picker")).uploadFile(...paths.map((path) => join(here.folder, path)));
      await then(page.evaluate(() => window.opened.then(() => {})));
    },
    /** All that the page says of its study. */
    shown: () =>
      page.evaluate(() => {
        const said = ["summary", "problem", "command"].map((id) => [id, document.getElementById(id).textContent]);
        const tables = document.querySelector(".table").textContent;
        return { ...Object.fromEntries(said), tables };
      }),
    /** What each of the buttons that can be pressed hands to the browser to save, by name. */
    async downloads() {
      const saved = await page.evaluate(async () => {
        const files = [];
        for (const button of document.querySelectorAll("[data-format]:enabled:not([hidden])")) {
          let blob;
          URL.createObjectURL = (given) => {
            blob = given;
            return "";
          };
          const name = await new Promise((resolve) => {
            HTMLAnchorElement.prototype.click = function () {
              resolve(this.download);
            };
            const problem = document.getElementById("problem");
            new MutationObserver(() => problem.textContent && resolve(problem.textContent)).observe(problem, {
              childList: true,
            });
            button.click();
          });
          if (!blob) throw new Error(name);
          const reader = new FileReader();
          await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(blob));
          files.push([name, reader.result.split(",")[1]]);
        }
        return files;
      });
      await settled();
      return new Map(saved.map(([name, base64]) => [name, Buffer.from(base64, "base64")]));
    },
    /** Runs the page's command in a shell, where the files that were opened lie. */
    async rerun() {
      const script = `leastcost() { "$0" "${MAIN}" "$@"; }\ncd examples\n${await text("#command")}`;
      const { status, stderr } = here.exec("sh", ["-ec", script, process.execPath]);
      expect(status, `${script}\n${stderr}`).toBe(0);
    },
  };
}
