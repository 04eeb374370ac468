// The page is a view of one state (../state): each part below edits it, and shows it whenever it changes.
import { Stage } from "./stage.js";
import "./page.css";
import "./narrow.css";
import { byId, setText } from "../display/dom.js";
import { groundOf } from "../state/layers.js";
import { CONTEST, MODES } from "../state/modes.js";
import { openFiles } from "../state/open-files.js";
import { EMPTY, textsIn } from "../state/state.js";
import { Workbench } from "../state/workbench.js";
import { Address } from "./address.js";
import { contestForm } from "./contest.js";
import { Engine } from "./engine.js";
import { fetchOpening, listenForFiles } from "./files.js";
import { Form } from "./form.js";
import { LayerList } from "./layer-list.js";
import { modeBar } from "./mode-bar.js";
import { showProgress, showStatus } from "./status.js";
import { takeaway } from "./takeaway.js";

const opening = await fetchOpening().catch(() => ({ state: EMPTY, example: undefined }));
const bench = new Workbench(opening.state, new Engine(showProgress), show);
const stage = new Stage(bench, opening);
const { tools } = stage;
const [form, layers, address] = [new Form(bench), new LayerList(bench), new Address(bench, opening.state)];
const [showModes, showContest, showTakeaway] = [modeBar, contestForm, takeaway].map((bind) => bind(bench));

/** What the panels were last filled for. */
let filledFor: unknown[] = [];

function show(): void {
  // A moving pointer changes the panels only with each answer, so that no frame is painted while one is worked out.
  const now = [bench.shown, bench.fault, bench.history.run];
  if (!bench.isMoving || now.some((each, at) => each !== filledFor[at])) showPanels();
  filledFor = now;
  document.body.ariaBusy = String(bench.isBusy);
  stage.show();
}

function showPanels(): void {
  const { state, history } = bench;
  const isContest = state.mode === CONTEST;
  if (isContest) tools.isPainting = false;
  document.body.classList.toggle("contest", isContest);
  showModes();
  if (isContest) showContest();
  else for (const part of [layers, form]) part.show();
  showStatus(bench);
  showTakeaway();
  setText(byId("hint"), hint());
  byId("example").hidden =
    !opening.example || groundOf(state) !== groundOf(opening.state) || textsIn(state, "cost").length > 0;
  byId("paint").ariaPressed = String(tools.isPainting);
  byId("erase").hidden = !state.painted;
  byId<HTMLButtonElement>("undo").disabled = !history.canUndo;
  byId<HTMLButtonElement>("redo").disabled = !history.canRedo;
  address.write();
}

function hint(): string {
  const label = document.activeElement?.matches("[type=text]") ? document.activeElement.closest("label") : undefined;
  if (label?.title) return `${label.firstChild?.textContent}: ${label.title}.`;
  if (tools.isPainting) return "Drag across the map to block the way. Escape, or the button, stops painting.";
  if (tools.isFollowing)
    return "Move the pointer, and click to set the end. Escape, or Undo, brings the last route back.";
  return MODES[bench.state.mode]?.hint ?? "Paste a judge's input, or open its .in file, to see its answer drawn.";
}

function setPainting(isOn: boolean): void {
  tools.isPainting = isOn;
  if (tools.isFollowing) bench.act("finish");
  byId("map").scrollIntoView({ block: "nearest" });
  show();
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    bench.act(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  if (key !== "escape") return;
  if (bench.isMoving) bench.act("abort");
  else if (tools.isPainting) setPainting(false);
  else if (!byId("busy").hidden) bench.cancel();
});
// A pointer that is put down on a button must find it there when it is lifted, so the hint changes only on entry.
byId("controls").addEventListener("focusin", () => setText(byId("hint"), hint()));
byId("controls").onsubmit = (event) => event.preventDefault();
byId("undo").onclick = () => bench.act("undo");
byId("redo").onclick = () => bench.act("redo");
byId("cancel").onclick = () => bench.cancel();
byId("again").onclick = () => bench.ask();
byId("paint").onclick = () => setPainting(!tools.isPainting);
byId("erase").onclick = () => bench.edit({ ...bench.state, picked: 0, painted: undefined });
byId("open").onclick = () => byId("picker").click();
byId("example").setAttribute("href", opening.example ?? "");
listenForFiles(byId("picker"), (files) => openFiles(bench, files));

address.read((state) => {
  bench.history.present = state;
  bench.ask();
});
