// The Python package beside scikit-image, from array to array. Starting Node and both transfers count.
import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { GRIDS, middleOf } from "../lib/grids.js";
import { figure, median, ROOT, ratio, run } from "../lib/measure.js";

/** Six million cells. */
const SIZE = 2450;
const ROUNDS = 3;

/** The Python of a fresh environment that has the wheel, and sees the system's NumPy and scikit-image. */
function install(folder) {
  const [system, fresh] = [process.env.PYTHON ?? "/usr/bin/python3", join(folder, "venv/bin/python")];
  const offline = ["--no-index", "--no-deps"];
  run([system, "-m", "pip", "wheel", ...offline, "--no-build-isolation", "-w", folder, join(ROOT, "python")]);
  run([system, "-m", "venv", "--system-site-packages", "--without-pip", join(folder, "venv")]);
  const wheel = readdirSync(folder).find((name) => name.endsWith(".whl"));
  run([fresh, "-m", "pip", "install", ...offline, join(folder, wheel)]);
  return fresh;
}

export default async function python({ dem, folder, seed, table, highlight }) {
  const fresh = install(folder);
  const [program, input] = [[fresh, "-I", join(ROOT, "bench/peers/mcp-array.py")], join(folder, "array.raw")];
  const rows = ["land cover", "smooth"].map((name) => {
    const grid = GRIDS[name](SIZE, seed);
    writeFileSync(input, grid.values);
    const said = JSON.parse(run([...program, input, SIZE, ...middleOf(grid), ROUNDS]).stdout);
    const [ours, theirs] = [median(said.ours), median(said.theirs)];
    if (name === "land cover") highlight("From Python, array to array", "scikit-image", theirs / ours);
    return [name, figure(ours), figure(theirs), ratio(theirs / ours), said.difference.toExponential(0)];
  });
  table(
    "A surface of 6M cells in Python, array to array, ms",
    ["Grid", "leastcost", "scikit-image", "Ratio", "Greatest relative difference"],
    rows,
  );
  const { apart, together } = JSON.parse(run([fresh, "-I", join(ROOT, "bench/peers/open-study.py"), dem]).stdout);
  table(
    `200 short routes on ${basename(dem)} in Python, seconds`,
    ["Separate calls", "`leastcost.open`", "Ratio"],
    [[figure(apart / 1000), figure(together / 1000), ratio(apart / together)]],
  );
}
