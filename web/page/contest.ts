import { byId, setText, setValue } from "../display/dom.js";
import { inputOf } from "../state/samples.js";
import type { Contest } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";

/** Binds the fields of a judge's problem, and returns what shows them. */
export function contestForm(bench: Workbench): () => void {
  const [problem, number, input] = ["problem-name", "case", "input"].map((id) => byId<HTMLInputElement>(id));
  const changed = (change: Partial<Contest>) => ({ ...bench.state, contest: { ...bench.state.contest, ...change } });
  problem.onchange = () => bench.edit(changed({ problem: problem.value, case: 1 }));
  number.oninput = () => bench.edit(changed({ case: Math.max(1, Math.floor(Number(number.value)) || 1) }), "case");
  input.oninput = () => bench.edit(changed({ input: input.value }), "input", "typing");
  for (const box of [number, input]) box.onblur = () => bench.leave(box.id);
  // Several lines are a whole input, and take the place of what was there.
  input.onpaste = ({ clipboardData }) => {
    const isWhole = clipboardData?.getData("text").trim().includes("\n") && input.selectionStart === input.selectionEnd;
    if (isWhole || bench.state.contest.input === undefined) input.select();
  };
  byId("sample").onclick = () => bench.edit(changed({ input: undefined, case: 1 }));

  return () => {
    const { contest } = bench.state;
    const judged = bench.isAnswered ? bench.shown?.judged : undefined;
    setValue(problem, contest.problem);
    setValue(input, inputOf(contest));
    if (bench.history.run !== number.id) setValue(number, String(Math.min(contest.case, judged?.cases ?? Infinity)));
    if (judged) number.max = String(judged.cases);
    byId<HTMLButtonElement>("sample").disabled = contest.input === undefined;
    setText(byId("output"), judged?.output ?? "");
  };
}
