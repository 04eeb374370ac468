import { LeastcostError } from "../errors.js";
import { cave } from "./cave.js";
import { driving } from "./driving.js";
import { hiking } from "./hiking.js";
import type { ContestCase, ContestProblem } from "./problem.js";
import { Reader } from "./reader.js";

export type { ContestCase };

const PROBLEMS = new Map<string, ContestProblem<unknown>>([
  ["cave", cave],
  ["4485", cave],
  ["driving", driving],
  ["10251", driving],
  ["hiking", hiking],
  ["1486", hiking],
]);

/** Solves a judge's input. `output` is exactly what the judge expects. Errors name `file`. */
export function solveContest(
  name: string,
  input: string,
  { file }: { file?: string } = {},
): { output: string; cases: ContestCase[]; notices: string[] } {
  const problem = PROBLEMS.get(name);
  if (!problem) {
    throw new LeastcostError(`There is no problem "${name}": choose cave (4485), driving (10251) or hiking (1486).`);
  }
  const { inputs, notices } = parsed(problem, input, file);
  const cases = inputs.map(problem.solve);
  return { output: cases.map(({ answer }) => `${answer}\n`).join(""), cases, notices };
}

function read(problem: ContestProblem<unknown>, input: string, file?: string) {
  const reader = new Reader(input, file);
  const inputs = problem.parse(reader);
  reader.expectEnd();
  return { inputs, notices: reader.notices };
}

/** Where the input is another problem's, the error says which. */
function parsed(problem: ContestProblem<unknown>, input: string, file?: string) {
  try {
    return read(problem, input, file);
  } catch (error) {
    const [name] = [...PROBLEMS].find(([, other]) => fits(other, input)) ?? [];
    if (!name || !(error instanceof LeastcostError)) throw error;
    throw new LeastcostError(`${error.message} It reads as an input of the problem "${name}".`);
  }
}

function fits(problem: ContestProblem<unknown>, input: string): boolean {
  try {
    return read(problem, input).inputs.length > 0;
  } catch {
    return false;
  }
}
