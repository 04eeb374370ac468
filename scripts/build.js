// Builds dist/, installing the tools first where they are missing. With --if-stale, an up-to-date build is kept.
import { execSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const STAMP = join("node_modules", ".built");
const PATH = join(process.cwd(), "node_modules", ".bin") + delimiter + process.env.PATH;
// Output goes to standard error, because `npm pack --json` owns standard output.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2], env: { ...process.env, PATH } });

function isStale() {
  if (!existsSync(STAMP) || !existsSync("dist")) return true;
  const built = statSync(STAMP).mtimeMs;
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return ["kernel", "scripts", "src", "web"].flatMap(filesIn).some((file) => statSync(file).mtimeMs > built);
}

// A global install from a git URL runs this with no development tools, and with npm set to install globally.
if (!existsSync(join("node_modules", "assemblyscript"))) run("npm ci --include=dev --ignore-scripts --global=false");

// That install also links its temporary clone into the global folder, and would unpack the package through the link.
// Dependencies that it unpacked meanwhile are lost, which is why package.json bundles them.
const linked = join(
  process.env.npm_config_global_prefix ?? "",
  process.platform === "win32" ? "" : "lib",
  "node_modules",
  "leastcost",
);
if (
  basename(process.cwd()).startsWith("git-clone") &&
  existsSync(linked) &&
  realpathSync(linked) === realpathSync(".")
) {
  unlinkSync(linked);
  mkdirSync(linked);
}

if (!process.argv.includes("--if-stale") || isStale()) {
  rmSync("dist", { recursive: true, force: true });
  rmSync(STAMP, { force: true });
  run("node scripts/bundle-lerc.js");
  run("node scripts/build-wasm.js");
  run("node scripts/build-page.js");
  run("tsc");
  run("node scripts/bundle-sqlite.js");
  run("node scripts/bundle-cli.js");
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, "");
}
