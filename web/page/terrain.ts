import { type Area, wholeOf } from "../../src/grid/layer.js";
import { stepFor } from "../../src/picture/patch.js";
import type { Backdrop, Pin, Scene, Wash } from "../../src/picture/scene.js";
import { sayAmount } from "../../src/study/words.js";
import type { Display } from "../display/display.js";
import { byId } from "../display/dom.js";
import { type Format, type Job, type Keys, needsSearch, type Pace, type Solved } from "../worker/messages.js";
import { commandLine, stemOf } from "./command-line.js";
import { type Engine, Stopped } from "./engine.js";
import { arrange, currentMode, field, fill, readForm, snapshot } from "./form.js";
import type { Source } from "./source.js";
import { save, showCommand, showError, showNotices, showProblem } from "./status.js";
import { PlaceTools } from "./tools.js";

/** How long the pointer must rest before a route is searched with its turns and budget. */
const REST_MS = 180;

/** What is on the map. */
interface Shown {
  source: Source;
  job: Job;
  keys: Keys;
  backdrop: Backdrop;
  wash?: Wash;
}

/** The modes that work on a raster: turns the form and the pointer into jobs, and shows what comes back. */
export class Terrain {
  readonly tools: PlaceTools;
  source?: Source;
  private shown?: Shown;
  /** Goes back to the raster on the map, while another is being opened. */
  private goBack?: () => void;
  private frame?: Area;
  private isAway = false;
  private resting?: number;

  constructor(
    private readonly display: Display,
    private readonly engine: Engine,
  ) {
    this.tools = new PlaceTools(
      display.map,
      (pace) => this.update(pace),
      () => this.reframe(),
    );
  }

  open(source: Source): void {
    if (this.source && this.source === this.shown?.source) {
      const [before, { strokes }, refill] = [{ source: this.source, frame: this.frame }, this.tools, snapshot()];
      this.goBack = () => {
        Object.assign(this, before);
        this.tools.strokes = strokes;
        refill();
        arrange(before.source.options);
      };
    }
    this.source = source;
    this.frame = undefined;
    Object.assign(this.tools, { strokes: [], isFollowing: false });
    fill(source);
    this.update();
  }

  /** Gives up a raster that is being opened, and says whether there was one. */
  abandon(): boolean {
    const { goBack } = this;
    this.goBack = undefined;
    goBack?.();
    return Boolean(goBack);
  }

  /** Leaves the map to the contest, until the next update. */
  leave(): void {
    this.isAway = true;
    this.frame = undefined;
    clearTimeout(this.resting);
  }

  async update(pace: Pace = "resting"): Promise<void> {
    const { source, tools } = this;
    if (pace === "resting") arrange(source?.options);
    byId("hint").dataset.state = tools.isPainting ? "painting" : tools.isFollowing ? "following" : currentMode();
    byId<HTMLButtonElement>("erase").disabled = !tools.strokes.length;
    if (!source) return;
    const job: Job = { ...readForm(source), files: source.files, strokes: tools.strokes, pace, frame: this.frame };
    clearTimeout(this.resting);
    if (pace !== "resting" && needsSearch(job.flags)) this.resting = window.setTimeout(() => this.update(), REST_MS);
    let held: Shown | undefined;
    const input = () => {
      held = this.shown;
      return { job, held: held?.keys ?? {} };
    };
    try {
      const solved = await this.engine.call("solve", input);
      if (source === this.source && currentMode() !== "contest") this.show(source, job, solved, held);
    } catch (error) {
      if (error instanceof Stopped || source !== this.source) return;
      showError(error);
      const isMendable = /--(crs|elevation-unit|nodata)/.test(String(error));
      if (isMendable) byId<HTMLDetailsElement>("more").open = true;
      if (isMendable || !this.abandon()) showCommand();
    }
  }

  async download(format: Format): Promise<void> {
    const job = this.shown?.job;
    if (!job) return;
    await this.engine
      .call("download", () => ({ job, format }))
      .then((blob) => save(blob, `${stemOf(job)}.${format}`), showError);
  }

  /** A raster that is shown reduced is read again for the part in sight. */
  private reframe(): void {
    const sheet = this.shown?.backdrop.sheet;
    if (!sheet || stepFor(wholeOf(sheet)) === 1 || this.shown?.source !== this.source) return;
    this.frame = this.display.map.surroundings;
    this.update(this.tools.pace);
  }

  private show(source: Source, asked: Job, solved: Solved, held?: Shown): void {
    const { keys, flags, problem } = solved;
    const job = { ...asked, flags };
    const backdrop = (solved.backdrop ?? held?.backdrop) as Backdrop;
    const wash = keys.wash ? (solved.wash ?? held?.wash) : undefined;
    const isNew = this.isAway || this.shown?.source !== source;
    this.shown = { source, job, keys, backdrop, wash };
    this.isAway = false;
    this.goBack = undefined;
    for (const role of ["from", "to"] as const) field(role).value ||= flags[role] ?? "";
    if (job.command === "reach") field("within").placeholder = flags.within ?? "";

    const scene: Scene = { ...solved.scene, backdrop, wash };
    scene.pins = this.tools.pins = scene.pins.map((pin) => ({ ...pin, name: nameOf(pin, scene) }));
    showProblem(problem);
    showNotices(solved.notices);
    showCommand(problem ? "" : commandLine(job, solved.barrier));
    byId("name").textContent = [job.options.elevation, job.options.cost].filter(Boolean).join(", ");
    this.display.map.tools = this.tools;
    this.display.show(scene, isNew ? { all: wholeOf(backdrop.sheet), first: source.first } : undefined);
    if (job.pace === "resting") this.display.map.revealRoutes();
    dispatchEvent(new CustomEvent("drawn", { detail: { searches: solved.searches } }));
  }
}

function nameOf({ role, name }: Pin, { tracks, tradeoffs, unit }: Scene): string {
  if (role !== "to") return role === "from" ? "Start" : name;
  return tracks.length && !tradeoffs ? sayAmount(tracks[0].cost, unit) : "End";
}
