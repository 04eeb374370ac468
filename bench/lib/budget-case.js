// One case of the budget suite, in a process of its own so that its peak memory is its own. Prints JSON.
import { createRouter } from "../../dist/index.js";
import { race } from "./measure.js";
import { readGrid } from "./rasters.js";

const { dem, folder, share, turnCost } = JSON.parse(process.argv[2]);
const elevation = readGrid(dem, folder);
const [, width, , top, , height] = elevation.transform;
const metres = Math.abs(width) < 0.1 ? { x: 111_320 * Math.cos((top * Math.PI) / 180), y: 111_000 } : { x: 1, y: 1 };
const cellSize = { width: Math.abs(width) * metres.x, height: Math.abs(height) * metres.y };
const fresh = () => createRouter({ elevation, cellSize, moves: 8 });

const journey = { from: [0, 0], to: [elevation.height - 1, elevation.width - 1], turnCost };
const free = fresh().route(journey);
const least = fresh().leastBudget({ ...journey, measure: "ascent" });
const limit = least + share * (free.ascent - least);
const query = () =>
  share
    ? [fresh().route({ ...journey, budget: { measure: "ascent", limit } })]
    : fresh().tradeoffs({ ...journey, measure: "ascent", gap: 0.01 });

const surface = () => fresh().surface({ from: journey.from });
for (let count = 0; count < 5; count++) surface();
const [plain, asked] = race([surface, query], 5);
const routes = asked.result.map(({ cost, used, lowerBound }) => ({ cost, used, lowerBound }));
console.log(JSON.stringify({ plain: plain.ms, ms: asked.ms, limit, least, free: free.cost, routes }));
