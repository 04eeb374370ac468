// Remakes the manual's pictures from a build: the maps by the guides' own examples, and the page in Chromium.
// pngquant keeps them small.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, MAIN, openPage, ROOT, startView } from "../test/support/browser.js";

const DOCS = join(ROOT, "docs");

function save(name, input) {
  const small = execFileSync("pngquant", ["--nofs", "--speed", "1", "--strip", "96", "-"], { input });
  writeFileSync(join(DOCS, "images", name), small);
}

const folder = mkdtempSync(join(tmpdir(), "leastcost-pictures-"));
symlinkSync(join(ROOT, "examples"), join(folder, "examples"));
const env = { ...process.env, PYTHONPATH: join(ROOT, "python"), NODE: process.execPath, MAIN };
for (const name of readdirSync(DOCS).filter((each) => each.endsWith(".md"))) {
  const page = readFileSync(join(DOCS, name), "utf8");
  // A picture that follows an example is that example's.
  for (const [, kind, code, picture] of page.matchAll(/^```(sh|python)\n([^`]*)```\n\n!\[.*\]\(images\/(.+)\)/gm)) {
    const script = kind === "sh" ? `leastcost() { "$NODE" "$MAIN" "$@"; }\n${code}` : code;
    execFileSync(kind === "sh" ? "bash" : "python3", ["-c", script], { cwd: folder, env, stdio: "inherit" });
    save(picture, readFileSync(join(folder, picture)));
  }
}
rmSync(folder, { recursive: true });

const [browser, view] = await Promise.all([launchChromium(), startView()]);
try {
  const page = await openPage(browser, view.address, {
    viewport: { width: 1280, height: 770 },
    deviceScaleFactor: 1.125,
  });
  // The map is painted again once the layout has come to rest.
  await page.waitForTimeout(500);
  save("page.png", await page.screenshot());
} finally {
  view.stop();
  await browser.close();
}
