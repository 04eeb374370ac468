import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, run } from "./measure.js";

const COMMIT = "c937db2";

/** Version 0.1.0 is built from the repository's history once, and kept with the installed packages. */
function releasedDist() {
  const folder = join(ROOT, "node_modules", ".cache", `leastcost-${COMMIT}`);
  if (!existsSync(join(folder, "node_modules", ".built"))) {
    mkdirSync(folder, { recursive: true });
    run(["git", "archive", "-o", join(folder, "source.tar"), COMMIT], { cwd: ROOT });
    run(["tar", "xf", "source.tar"], { cwd: folder });
    run([process.execPath, "scripts/build.js"], { cwd: folder });
  }
  return join(folder, "dist");
}

/** Its command. */
export const released = () => [process.execPath, join(releasedDist(), "cli", "main.js")];

export const releasedLibrary = () => import(pathToFileURL(join(releasedDist(), "index.js")));
