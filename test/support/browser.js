// Real Chromium, and the page served by the built command line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = join(ROOT, "dist", "cli", "main.js");

/** A browser's program: the first of `names` on the PATH, unless the environment's `variable` says where it is. */
export function programOf(variable, ...names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH: install it, or set ${variable} to where it is.`);
  return path;
}

export function chromiumOptions(args = []) {
  const executablePath = programOf("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  const quiet = ["quic", "background-networking", "component-update", "sync", "gpu"].map((what) => `--disable-${what}`);
  return { executablePath, args: ["--no-first-run", ...quiet, ...args] };
}

export const launchChromium = (args) => chromium.launch(chromiumOptions(args));

/** Runs `leastcost view` until `stop` is called. */
export async function startView(args = [], cwd = ROOT) {
  const child = spawn(process.execPath, [MAIN, "view", ...args], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const [said] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const address = /http:\S+/.exec(said)?.[0];
  if (!address) throw new Error(`leastcost view ended with status ${said}.`);
  return { address, stop: () => child.kill() };
}

/** Opens the page, and waits for its first map. `window.drawn` then lists each redraw's time and count of searches. */
export async function openPage(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 850 }, ...options });
  await page.addInitScript(() => {
    window.drawn = [];
    addEventListener("drawn", ({ detail }) => window.drawn.push({ ...detail, time: performance.now() }));
  });
  await page.goto(address);
  await settled(page);
  return page;
}

/** Waits until the page has answered all that it was asked, and is still. */
export async function settled(page) {
  await page.waitForSelector("body[aria-busy=false]", { state: "attached", timeout: 90_000 });
}

/** The point of the screen that lies at these shares of the map's width and height. */
export async function onMap(page, across, down) {
  const { x, y, width, height } = await page.locator(".marks").boundingBox();
  return [x + across * width, y + down * height];
}
