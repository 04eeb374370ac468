import { Display } from "../display/display.js";
import "./page.css";
import { byId } from "../display/dom.js";
import type { Format } from "../worker/messages.js";
import { loadSample, showContest } from "./contest.js";
import { Engine } from "./engine.js";
import { arrange, currentMode, form } from "./form.js";
import { droppedSource, listenForFiles, openingSource } from "./source.js";
import { copyCommand, showCommand, showError, showProblem, showProgress } from "./status.js";
import { Terrain } from "./terrain.js";

const display = new Display({ summary: byId("summary"), map: byId("map"), charts: byId("charts") });
const engine = new Engine(showProgress);
const terrain = new Terrain(display, engine);
const { tools } = terrain;

function update(): void {
  tools.isFollowing = false;
  if (currentMode() !== "contest") {
    terrain.update();
    return;
  }
  terrain.leave();
  arrange();
  showContest(display, engine);
}

function cancel(): void {
  tools.isFollowing = false;
  engine.cancel();
  if (!terrain.abandon()) showCommand();
  showProblem("Cancelled. Change anything to search again.");
}

form.onsubmit = (event) => event.preventDefault();
document.onchange = ({ target }) => {
  if (target === byId("picker") || target === byId("input")) return;
  if ((target as HTMLInputElement).name === "problem") loadSample();
  update();
};
byId("input").oninput = update;
byId("cancel").onclick = cancel;
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  if (!byId("busy").hidden) cancel();
  else if (tools.isFollowing) update();
});

byId("paint").onclick = () => {
  tools.isPainting = !tools.isPainting;
  byId("paint").ariaPressed = String(tools.isPainting);
  update();
};
byId("erase").onclick = () => {
  tools.strokes = tools.strokes.slice(0, -1);
  update();
};

byId("copy").onclick = copyCommand;
for (const button of document.querySelectorAll<HTMLElement>("[data-format]"))
  button.onclick = () => terrain.download(button.dataset.format as Format);

byId("open").onclick = () => byId("picker").click();
listenForFiles(byId("picker"), (files) => {
  try {
    terrain.open(droppedSource(files));
  } catch (error) {
    showError(error);
  }
});

loadSample();
arrange();
openingSource().then((source) => terrain.source ?? terrain.open(source), showError);
