import { sayShare } from "../../src/study/words.js";
import type { Progress } from "../../src/types/core.js";
import { byId, element, setText } from "../display/dom.js";
import { inPageWords } from "../state/labels.js";
import { sayExamples } from "../state/missing.js";
import type { Workbench } from "../state/workbench.js";

export function showProgress(progress?: Progress): void {
  if (!progress && byId("busy").hidden) return;
  byId("busy").hidden = !progress;
  if (!progress) return;
  const { fraction, gap = Infinity } = progress;
  if (Number.isNaN(fraction)) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = fraction;
  setText(byId("doing"), gap < Infinity ? `Within ${sayShare(gap)} of the best` : "Working");
}

function showNotices(list: HTMLElement, notices: string[]): void {
  if (list.textContent !== notices.join("")) list.replaceChildren(...notices.map((each) => element("p", {}, each)));
}

/** Says what is wrong, what is worth knowing, and whether what is shown is still the answer. */
export function showStatus({ state, fault, aside, shown, isAnswered, isMoving }: Workbench): void {
  const faults = [...new Set([aside.fault?.message, fault?.message])].filter(Boolean);
  setText(byId("problem"), inPageWords(state, faults.join(" ")));
  byId("again").hidden = !fault?.isPassing;
  const worded = (notices: string[] = []) => notices.map((each) => inPageWords(state, each));
  showNotices(
    byId("notices"),
    worded([...(aside.remarks ?? []), ...(shown && !fault ? sayExamples(state) : []), ...(shown?.notices ?? [])]),
  );
  showNotices(byId("ground-notices"), worded(shown?.groundNotices));
  document.body.classList.toggle("waiting", !isAnswered && !fault && !isMoving);
}
