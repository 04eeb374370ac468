// Small jobs, which are mostly starting up, beside Node alone.
import { join } from "node:path";
import { figure, LEASTCOST, ROOT, race, run } from "../lib/measure.js";

const ROUNDS = 15;

export default function start({ folder, table }) {
  const walk = ["--elevation", join(ROOT, "examples/jacksboro.tif"), "--from", "cell:20,20"];
  const jobs = {
    "--help": ["--help"],
    route: ["route", ...walk, "--to", "cell:200,200", "--json"],
    "surface, to a GeoTIFF": ["surface", ...walk, "-o", join(folder, "start.tif")],
  };
  const commands = [LEASTCOST, [process.execPath, "--eval", "0", "--"]];
  const rows = Object.entries(jobs).map(([name, args]) => {
    const times = race(
      commands.map((command) => () => run([...command, ...args])),
      ROUNDS,
    );
    return [name, ...times.map(({ ms }) => figure(ms))];
  });
  table("Small jobs on the example terrain, ms", ["Job", "leastcost", "Node alone"], rows);
}
