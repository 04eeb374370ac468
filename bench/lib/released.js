import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./measure.js";

const COMMIT = "c937db2";

/** The command of version 0.1.0. It is built from the repository's history once, and kept with the installed packages. */
export function released() {
  const folder = join(ROOT, "node_modules", ".cache", `leastcost-${COMMIT}`);
  if (!existsSync(join(folder, "node_modules", ".built"))) {
    mkdirSync(folder, { recursive: true });
    run(["git", "archive", "-o", join(folder, "source.tar"), COMMIT], { cwd: ROOT });
    run(["tar", "xf", "source.tar"], { cwd: folder });
    run([process.execPath, "scripts/build.js"], { cwd: folder });
  }
  return [process.execPath, join(folder, "dist", "cli", "main.js")];
}
