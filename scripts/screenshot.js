// Remakes docs/images/page.png from a build. It needs Chromium, and pngquant to keep the file small.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, openPage, ROOT, startView } from "../test/support/browser.js";

const [browser, view] = await Promise.all([launchChromium(), startView()]);
try {
  const page = await openPage(browser, view.address, {
    viewport: { width: 1280, height: 770 },
    deviceScaleFactor: 1.125,
  });
  // The map is painted again once the layout has come to rest.
  await page.waitForTimeout(500);
  const small = execFileSync("pngquant", ["--nofs", "--speed", "1", "--strip", "-"], {
    input: await page.screenshot(),
  });
  mkdirSync(join(ROOT, "docs", "images"), { recursive: true });
  writeFileSync(join(ROOT, "docs", "images", "page.png"), small);
} finally {
  view.stop();
  await browser.close();
}
