import { solveContest } from "../../src/contest/index.js";
import { LeastcostError } from "../../src/errors.js";
import { type Cell, MemoryLayer, wholeOf } from "../../src/grid/layer.js";
import { backdropOf } from "../../src/picture/compose.js";
import type { Pin } from "../../src/picture/scene.js";
import type { Input, Output } from "./messages.js";

const VALUES: Record<string, string> = { cave: "Toll", driving: "Fuel of the cheaper road onward", hiking: "Height" };

/** One case of a judge's input, as a scene. */
export function contest({ problem, input, case: number }: Input<"contest">): Output<"contest"> {
  const { output, cases, notices } = solveContest(problem, input);
  if (!cases.length) throw new LeastcostError("The input holds no case to draw.");
  const shown = cases[Math.min(number, cases.length) - 1];
  const { grid, routes } = shown;
  const corner: Cell = [grid.height - 1, grid.width - 1];
  const end: Pin =
    problem === "hiking"
      ? { role: "best", name: "", cell: routes[1].cells[0] }
      : { role: "to", name: "", cell: corner };
  const scene = {
    title: problem,
    summary: shown.drawing().split("\n", 1),
    unit: "cost",
    backdrop: backdropOf({ grid, cost: new MemoryLayer(grid) }, wholeOf(grid), VALUES[problem]),
    tracks: routes.map(({ cost, cells }, i) => ({
      name: i ? "back" : "out",
      caption: "",
      cost,
      cells: Float32Array.from(cells.flat()),
    })),
    pins: [{ role: "from", name: "", cell: [0, 0] } satisfies Pin, end],
  };
  return { scene, keys: {}, handles: [], notices, judged: { output, cases: cases.length }, searches: 0 };
}
