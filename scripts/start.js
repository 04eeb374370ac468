// `npm start`: walks the example terrain, and writes what it finds into out/.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
mkdirSync("out", { recursive: true });

const START = "--elevation examples/jacksboro.tif --from lonlat:-84.22,36.59";
const QUESTIONS = {
  "How long is the walk to the summit?": `route ${START} --to lonlat:-84.2308,36.485 -o out/walk.geojson -o out/walk.gpx -o out/walk.png`,
  "Where can I be in one, two and three hours?": `surface ${START} --levels 1h,2h,3h -o out/time.tif -o out/isochrones.geojson`,
  "How high can I get, and be back in four hours?": `reach ${START} --within 4h -o out/trip.geojson`,
};

for (const [question, command] of Object.entries(QUESTIONS)) {
  console.log(`\n${question}\n$ leastcost ${command}`);
  const { status } = spawnSync(process.execPath, ["dist/cli/main.js", ...command.split(" ")], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
console.log(
  "\nLook at out/walk.png; the other files open in any GIS. For the other commands: node dist/cli/main.js --help",
);
