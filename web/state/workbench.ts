import { LeastcostError } from "../../src/errors.js";
import type { Area } from "../../src/grid/layer.js";
import { type Caller, isPlainRoute, type Pace, pickAmong, type Solved, Stopped } from "../worker/messages.js";
import { History } from "./history.js";
import { groundOf } from "./layers.js";
import { lackOf, wantOf } from "./missing.js";
import { CONTEST } from "./modes.js";
import { keyOf, queryOf } from "./query.js";
import { inputOf } from "./samples.js";
import { groundOnly, type Shown, sceneOf } from "./shown.js";
import { type State, textsOf } from "./state.js";
import { isSurveyed, latticeKey, survey, surveyKey } from "./survey.js";

/** How long the pointer must rest before a route is searched with all its options, and the keys before any is. */
const REST_MS = 180;
const TYPING_MS = 450;

export interface Fault {
  message: string;
  field?: string;
  /** Whether asking again may do. */
  isPassing?: boolean;
}

function faultOf(error: unknown): Fault {
  const { message, field } = error as LeastcostError;
  return { message, field, isPassing: !(error instanceof LeastcostError) };
}

/** Holds the state, and keeps what is shown either true to it or plainly waiting for it. It knows of no page. */
export class Workbench {
  readonly history: History<State>;
  shown?: Shown;
  /** What came of the latest action that was no edit, such as opening files. The next edit clears it. */
  aside: { remarks?: string[]; fault?: Fault } = {};
  /** What the route used that was picked on a curve which is being replaced. */
  pickedNear?: number;
  private key = "";
  private pace: Pace = "resting";
  private frame?: Area;
  private failure?: Fault;
  private timer?: ReturnType<typeof setTimeout>;
  private calls = 0;
  /** The files that are being made, each with the key of its state. */
  private readonly takings = new Set<{ key: string }>();
  private attempts = Promise.resolve();
  private readonly waiters: (() => void)[] = [];

  constructor(
    state: State,
    private readonly worker: Caller,
    private readonly onChange: () => void,
  ) {
    this.history = new History(state);
  }

  get state(): State {
    return this.history.present;
  }

  /** Why the job now asked has no answer. */
  get fault(): Fault | undefined {
    return this.failure;
  }

  get isAnswered(): boolean {
    return !this.failure && this.shown?.key === this.key;
  }

  get isBusy(): boolean {
    return this.calls > 0 || this.timer !== undefined || [...this.takings].some(({ key }) => key === this.key);
  }

  /** Whether the pointer is in the middle of an edit. */
  get isMoving(): boolean {
    return this.pace !== "resting";
  }

  /** Edits of one `run` are one step to undo. While the pointer moves or keys are typed, `pace` says so. */
  edit(state: State, run?: string, pace: Pace | "typing" = "resting"): void {
    this.history.edit(state, run);
    this.ask(pace);
  }

  /** Picking a route asks nothing new, and is no step to undo. */
  pick(picked: number): void {
    const { tracks = [], tradeoffs } = this.shown?.scene ?? {};
    const isAlike = String(textsOf(this.state, "tradeoffs")).toLowerCase() === tradeoffs?.measure.toLowerCase();
    if (!this.isAnswered && !isAlike) return;
    this.pickedNear = this.isAnswered ? undefined : tracks[picked]?.used;
    this.history.present = { ...this.state, picked };
    this.onChange();
  }

  /** Ends the run of edits that is under way, or takes it back; or steps through those before it. */
  act(action: "finish" | "abort" | "undo" | "redo"): void {
    if (action === "finish") this.history.run = undefined;
    else this.history[action]();
    this.ask();
  }

  /** Ends a run of typing, if it is the one under way. Its answer has been asked for already. */
  leave(run: string): void {
    if (this.history.run !== run) return;
    this.history.run = undefined;
    this.changed();
  }

  tell(aside: Workbench["aside"]): void {
    this.aside = aside;
    this.changed();
  }

  /** A raster that is shown reduced is read again for the part in sight. */
  reframe(frame?: Area): void {
    this.frame = frame;
    if (!this.failure) this.solve(this.pace);
  }

  cancel(): void {
    this.worker.cancel();
    if (!this.isAnswered) this.fail({ message: "Cancelled.", isPassing: true });
  }

  /** Asks for the answer to the state, unless it is shown already. */
  ask(pace: Pace | "typing" = "resting"): void {
    const { state, shown } = this;
    const [key, isWhole] = [keyOf(state), isSurveyed(state)];
    if (isWhole && state.survey && state.mode !== CONTEST)
      this.history.present = { ...state, survey: { ...state.survey, values: state.values } };
    this.stopTimer();
    Object.assign(this, {
      key,
      pickedNear: key === this.key ? this.pickedNear : undefined,
      failure: undefined,
      aside: {},
      pace: pace === "typing" ? "resting" : pace,
    });
    if (shown && groundOf(shown.state) !== groundOf(state)) this.shown = this.frame = undefined;
    else if (shown && shown.state.mode !== state.mode) this.shown = groundOnly({ ...shown, handles: [] }, state);
    const lack = state.mode === CONTEST ? undefined : lackOf(state);
    if (lack) this.fail({ message: lack });
    else if (pace === "typing") this.solveIn(TYPING_MS);
    else if (!this.isAnswered || this.isBusy || this.shown?.isDraft || !isWhole) this.solve(pace);
    this.changed();
  }

  /** Resolves once nothing more is coming. */
  settled(): Promise<void> {
    return new Promise((resolve) => (this.isBusy ? this.waiters.push(resolve) : resolve()));
  }

  /** Does work that may edit the state, after any such work before it, and keeps its fault for the user to see. */
  async attempt(work: (worker: Caller) => Promise<void>): Promise<void> {
    this.aside = {};
    const turn = this.attempts.then(() => work(this.worker));
    this.attempts = this.track(turn, (fault) => this.tell({ fault }));
    this.changed();
    await this.attempts;
    this.resume();
  }

  /** Makes a file of the job now asked. The page need not wait for it to go on to another. */
  async takeAway(work: (worker: Caller) => Promise<void>): Promise<void> {
    const taking = { key: this.key };
    this.aside = {};
    if (this.timer && !this.isMoving) {
      this.stopTimer();
      this.solve("resting");
    }
    this.takings.add(taking);
    this.changed();
    await work(this.worker).catch((error) => error instanceof Stopped || this.tell({ fault: faultOf(error) }));
    this.takings.delete(taking);
    this.resume();
  }

  /** Other work may have stopped a search, and asked for no other. */
  private resume(): void {
    if (!this.isBusy && !this.failure && !this.isAnswered) this.solve(this.pace);
    this.changed();
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private solveIn(delay: number): void {
    this.stopTimer();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.solve("resting");
    }, delay);
  }

  private solve(pace: Pace): void {
    const { state, key, frame } = this;
    if (!isSurveyed(state)) {
      this.track(this.survey(state), (fault) => key === this.key && this.fail(fault));
      return;
    }
    const query = state.mode === CONTEST ? undefined : queryOf(state);
    const isStandIn = pace !== "resting" && state.mode === "route" && query && !isPlainRoute(query.job);
    if (isStandIn) this.solveIn(REST_MS);
    let held: Shown | undefined;
    const call = query
      ? this.worker.call("solve", () => {
          held = this.shown;
          return { query, pace, frame, held: held?.keys ?? {} };
        })
      : this.worker.call("contest", () => ({ ...state.contest, input: inputOf(state.contest) }));
    const shown = call.then((solved) => this.show(state, key, solved, Boolean(isStandIn), held));
    this.track(shown, (fault) => key === this.key && this.fail(fault));
  }

  private async survey(asked: State): Promise<void> {
    const completed = await survey(this.worker, asked);
    const { state } = this;
    if (isSurveyed(state) || this.failure || surveyKey(state) !== surveyKey(asked)) return;
    const whole = completed(state);
    const [before, after] = [state, whole].map(({ survey }) => survey && latticeKey(survey.positions.grid));
    if (before !== after) this.frame = undefined;
    const key = keyOf(whole);
    for (const taking of this.takings) if (taking.key === this.key) taking.key = key;
    [this.history.present, this.key] = [whole, key];
    if (!this.timer) this.solve(this.pace);
  }

  /** An answer to an earlier state is shown while the next is awaited, unless it is to another kind of question. */
  private show(asked: State, askedKey: string, solved: Solved, isStandIn: boolean, held?: Shown): void {
    const isCurrent = askedKey === this.key;
    const isAlike = asked.mode === this.state.mode && groundOf(asked) === groundOf(this.state);
    if (!isCurrent && (!isAlike || this.isAnswered || this.failure || solved.fault)) return;
    const key = isStandIn || solved.fault ? undefined : askedKey;
    this.shown = { ...solved, scene: sceneOf(solved, held), state: asked, key, positions: asked.survey?.positions };
    if (!isCurrent) return;
    const { state, pickedNear } = this;
    this.failure = solved.fault && (wantOf(state) ?? solved.fault);
    this.pickedNear = undefined;
    const { tracks, tradeoffs } = solved.scene;
    if (tradeoffs && pickedNear === undefined && state.picked >= tracks.length)
      this.aside = { remarks: [`There is no route ${state.picked + 1} on this curve, so the first is picked.`] };
    if (tradeoffs) this.history.present = { ...state, picked: pickAmong(tracks, { picked: state.picked, pickedNear }) };
  }

  private fail(fault: Fault): void {
    this.stopTimer();
    [this.failure, this.pickedNear] = [fault, undefined];
    this.shown = this.shown && this.state.mode !== CONTEST ? groundOnly(this.shown, this.state) : undefined;
    this.changed();
  }

  private async track(work: Promise<void>, onFault: (fault: Fault) => void): Promise<void> {
    this.calls++;
    try {
      await work;
    } catch (error) {
      if (!(error instanceof Stopped)) onFault(faultOf(error));
    }
    this.calls--;
    this.changed();
  }

  private changed(): void {
    this.onChange();
    if (!this.isBusy) for (const resolve of this.waiters.splice(0)) resolve();
  }
}
