// The three problems at the judges' largest sizes, beside their textbook solutions. Warm, with parsing left out.
import { cave } from "../../dist/contest/cave.js";
import { driving } from "../../dist/contest/driving.js";
import { hiking } from "../../dist/contest/hiking.js";
import { Reader } from "../../dist/contest/reader.js";
import { caveInput, drivingInput, hikingInput } from "../../test/support/contest-inputs.js";
import { Random } from "../../test/support/random.js";
import { caveByDijkstra, driveByTable, hikeByFloydWarshall } from "../../test/support/textbook.js";
import { agree, figure, race, ratio } from "../lib/measure.js";

export default async function contest({ seed, table }) {
  const random = new Random(seed);
  const drives = (tight) => () => drivingInput(random, 100, 100, 1000, tight);
  const problems = [
    ["cave, 125 x 125", cave, caveByDijkstra, 20, () => caveInput(random, 125)],
    ["driving, 100 x 100, tank never enough", driving, driveByTable, 10, drives(0.4)],
    ["driving, tank at 55% of an average route", driving, driveByTable, 10, drives(0.55)],
    ["driving, tank at 75%", driving, driveByTable, 10, drives(0.75)],
    ["driving, tank always enough", driving, driveByTable, 10, drives(2)],
    ["hiking, 25 x 25", hiking, hikeByFloydWarshall, 1, () => hikingInput(random, 25, 25, 1_000_000)],
  ];
  const rows = problems.map(([name, problem, textbook, count, make]) => {
    const inputs = Array.from({ length: count }, () => problem.parse(new Reader(make()))[0]);
    const [ours, theirs] = race([() => inputs.map(problem.solve), () => inputs.map(textbook)], 9, 9);
    ours.result.forEach(({ answer }, index) => {
      agree(Number(answer.split(" ").at(-1)), theirs.result[index], name, 0);
    });
    return [name, figure(ours.ms / count), figure(theirs.ms / count), ratio(theirs.ms / ours.ms)];
  });
  table("The three problems, ms a case", ["Problem", "leastcost", "Textbook", "Ratio"], rows);
}
