import type { Display } from "../display/display.js";
import { byId } from "../display/dom.js";
import { contestLine } from "./command-line.js";
import type { Engine } from "./engine.js";
import { currentMode, field } from "./form.js";
import { showCommand, showError, showNotices, showProblem } from "./status.js";

const SAMPLES: Record<string, string> = {
  cave: `8
2 1 8 9 3 1 0 1
7 0 9 2 1 0 9 0
8 1 0 1 0 9 7 1
9 9 8 9 9 8 1 0
3 1 0 1 0 1 0 9
2 0 9 8 9 9 9 6
5 1 1 0 1 0 1 9
9 8 7 9 8 9 1 3
0`,
  driving: `1
5 6 10 24
2 3 9 9 9
8 2 2 8 7
9 8 3 2 9
7 9 9 3 8
9 8 9 4 2
6 3 2 9 8 9
9 8 7 2 9 8
8 9 8 7 2 9
9 7 9 8 3 9`,
  hiking: `7 9 4 110
ABCEHKMNM
BBDGKOSRP
BCFJNTYWS
CDGLRZfbV
CEHMQWcZU
BDFIMQUTR
ABDFILNON`,
};

const input = () => byId<HTMLTextAreaElement>("input");

export function loadSample(): void {
  input().value = SAMPLES[field("problem").value];
  field("case").value = "1";
}

/** Solves what is pasted, and draws the chosen case. */
export async function showContest(display: Display, engine: Engine): Promise<void> {
  const [problem, text] = [field("problem").value, input().value];
  const index = Math.max(0, Math.floor(Number(field("case").value)) - 1);
  byId("hint").dataset.state = "contest";
  showNotices([]);
  showCommand();
  byId("output").textContent = "";
  try {
    const { scene, output, count } = await engine.call("contest", () => ({ problem, text, index }));
    if (currentMode() !== "contest") return;
    const { width, height } = scene.backdrop.sheet;
    const margin = 0.06 * Math.max(width, height);
    display.map.tools = {};
    display.show(scene, {
      all: { row: -margin, col: -margin, width: width + 2 * margin, height: height + 2 * margin },
    });
    field("case").max = String(count);
    if (index >= count) field("case").value = String(count);
    byId("output").textContent = output;
    showProblem();
    showCommand(contestLine(problem, text));
  } catch (error) {
    showError(error);
  }
}
