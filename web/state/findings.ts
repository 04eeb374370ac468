// Where newly opened files go. A guess takes the place of an earlier guess or of the example, but never of what the user gave.
import { sayList } from "../../src/study/words.js";
import { type Caller, type Cast, type Found, groundRoleOf, type Layout } from "../worker/messages.js";
import { labelOfSlot } from "./labels.js";
import { baseName, heldAt, heldName, layersOf, mainLayerOf, type StudyLayer } from "./layers.js";
import { missingLayers, missingPaths } from "./missing.js";
import { CONTEST } from "./modes.js";
import { filesFor } from "./query.js";
import { nextRank, pathOf, renamed, withGuesses, withoutGuesses, withoutLayer, withSettings } from "./roles.js";
import { holdsOne, isInput, joinText, kindOf, SPARE, splitText, takesPlaces, takesRaster } from "./slots.js";
import { EMPTY, guessesIn, type State, textsIn, type Values, withSlot } from "./state.js";

type Outcome = { state: State; remarks: string[] };
export type Change = (state: State) => Outcome;

const said = (slot: string) => labelOfSlot(slot).toLowerCase();
const isExample = (state: State, path: string) => Boolean(heldAt(state, path)?.isExample);

/**
 * Finds out all that is needed, and gives what places the files. `holding` is the state `before` with the files held.
 * Where some of them are `awaited` by a job, the rest have only come along.
 */
export async function placing(
  worker: Caller,
  before: State,
  holding: State,
  found: Found[],
  hasAwaited: boolean,
): Promise<(before: State, holding: State) => Outcome> {
  const known = [...layersOf(holding).map(({ path }) => path), ...holding.guesses.map(pathOf)];
  const isNew = ({ name }: Found) => !known.some((path) => heldName(holding, path) === name);
  const added = found.filter(isNew);
  const standIns = hasAwaited ? undefined : standInsFor(holding, added);
  if (standIns || hasAwaited) return (_, state) => standingIn(state, standIns ?? new Map());

  // A newer copy is what the older one was taken for.
  const renewed = layersOf(holding).flatMap(({ slot, path }) =>
    found.some((each) => !isNew(each) && each.name === heldName(holding, path)) ? { name: path, role: slot } : [],
  );
  const layout = await layoutOf(worker, before, holding, [...added, ...renewed]);
  const place = (earlier: State, state: State) => withSettings(earlier, placed(state, added, layout));
  const fields = await fieldsOf(worker, place(before, holding));
  return (earlier, given) => {
    const state = priced(place(earlier, given), fields);
    return { state, remarks: remarksOn(earlier, state, added, layout) };
  };
}

/** The missing layer that each file would take the place of, unless there is any doubt. */
function standInsFor(state: State, added: Found[]): Map<string, StudyLayer> | undefined {
  const [missing, awaited] = [missingLayers(state), missingPaths(state)];
  const pairs = added.flatMap(({ name, role, holds, isNamed }) => {
    // Any lines or areas are first taken for a barrier, and a study may have many.
    if (role === "barrier") return [];
    const alike = missing.filter(({ slot }) => slot === role);
    // A guess from a raster's values may be wrong, so it might be any raster that the job now asked is without.
    const mightBe = ({ slot, path }: StudyLayer) => awaited.includes(path) && kindOf(slot).reads?.[0] === holds;
    const isSure = isNamed || (holds !== "raster" && alike.length > 0);
    const fitting = isSure ? alike : [...new Set([...alike, ...missing.filter(mightBe)])];
    return fitting.length === 1 ? [[name, fitting[0]] as const] : [];
  });
  return pairs.length && new Set(pairs.map(([, layer]) => layer)).size === added.length ? new Map(pairs) : undefined;
}

function standingIn(before: State, standIns: Map<string, StudyLayer>): Outcome {
  let state = before;
  for (const [name, { path }] of standIns)
    state = withGuesses(renamed(state, path, name), { slot: SPARE, text: name, rank: 0, standsFor: path });
  return { state, remarks: [...standIns].map(([name, { path }]) => `${name} takes the place of ${path}.`) };
}

function layoutOf(worker: Caller, before: State, holding: State, fresh: (Cast & { isNamed?: boolean })[]) {
  const heldOf = (state: State, layers: { slot: string; path: string }[]) =>
    layers.flatMap(({ slot, path }) => {
      const name = heldName(state, path);
      return name && slot !== SPARE ? { name, role: slot } : [];
    });
  const guessed = holding.guesses.map((guess) => ({ slot: guess.slot, path: pathOf(guess) }));
  const layers = heldOf(holding, [...layersOf(holding), ...guessed]);
  const main = mainLayerOf(before)?.slot;
  const ground = heldOf(
    before,
    layersOf(before).filter(({ slot }) => slot === main),
  ).map(({ name }) => name);
  const rasters = fresh
    .filter(({ role }) => takesRaster(role))
    .sort((a, b) => Number(b.isNamed ?? false) - Number(a.isNamed ?? false))
    .map(({ name, role }) => ({ name: heldName(holding, name) as string, role }));
  if (!rasters.length) return { tiles: new Map(), strays: [], hasMoved: false } satisfies Layout;
  const files = filesFor(
    holding,
    [...rasters, ...layers].map(({ name }) => name),
  );
  return worker.call(
    "lay",
    () => ({ rasters, layers, files, earlier: { ground, files: filesFor(before, ground) } }),
    true,
  );
}

function placed(holding: State, added: Found[], { tiles, strays, hasMoved }: Layout): State {
  let state = holding.mode === CONTEST ? { ...holding, mode: EMPTY.mode } : holding;
  const roles: string[] = added.map(({ role }) => role);
  const isStray = (path: string) => strays.includes(heldName(holding, path) ?? "");
  const groundRole = groundRoleOf(tiles);
  const costs = layersOf(state).find(({ slot }) => slot === "cost")?.path ?? "";
  const isLeaving = ({ slot, path }: StudyLayer) =>
    isStray(path) ||
    (isExample(state, path) && roles.includes(slot)) ||
    (slot === "classes" && isStray(costs) && isExample(state, path) === isExample(state, costs));
  // Each removal moves the indices of those after it.
  state = layersOf(state).filter(isLeaving).reduceRight(withoutLayer, state);
  // A tile that lies apart from the new ground may yet be joined to it by another.
  const apart = holding.guesses.filter((guess) => guess.slot === groundRole && isStray(pathOf(guess)));
  state = withGuesses(
    withoutGuesses(state, (guess) => isStray(pathOf(guess))),
    ...apart,
  );
  if (hasMoved) state = offGround(state);

  for (const { name, role, isNamed } of added) {
    if (state.values[role]?.length === 0) state = withSlot(state, role);
    // Until it is found to be the best of its kind, it waits behind all the others.
    state = withGuesses(state, { slot: isStray(name) ? SPARE : role, text: name, rank: -nextRank(state), isNamed });
  }
  for (const role of new Set(roles.filter(holdsOne))) {
    const names =
      tiles.get(role) ??
      added
        .filter((each) => each.role === role)
        .map(({ name }) => name)
        .slice(0, 1);
    state = promoted(
      state,
      role,
      names.filter((name) => !isStray(name)),
      guessesIn(holding, role).some(({ isNamed, text }) => isNamed && !isStray(text)),
    );
  }
  return state;
}

/** The later file wins, unless only the earlier one's name says what it is. Further tiles join those that the user gave. */
function promoted(state: State, slot: string, names: string[], hasNamedRival: boolean): State {
  const given = (state.values[slot] ?? []).map((text) => heldName(state, splitText(slot, text).path) ?? "");
  const isOwn = (guess: State["guesses"][number]) =>
    guess.slot === slot && names.includes(heldName(state, pathOf(guess)) ?? "");
  const isNamed = state.guesses.some((guess) => isOwn(guess) && guess.isNamed);
  const others = withoutGuesses(state, isOwn);
  if (given.some((name) => names.includes(name)))
    return withSlot(others, slot, [...state.values[slot], ...names.filter((name) => !given.includes(name))]);
  const rank = hasNamedRival && !isNamed ? -nextRank(state) : nextRank(state);
  return withGuesses(others, ...names.map((text) => ({ slot, text, rank, isNamed })));
}

/** Without the places, the barriers and the extent that lay on the ground which has gone. */
function offGround(state: State): State {
  const values = Object.entries(state.values).flatMap(([slot, texts]) => {
    if (slot === "extent") return [];
    const left = takesPlaces(slot) ? texts.filter((text) => isInput(slot, text)) : texts;
    return left.length || !takesPlaces(slot) ? [[slot, left]] : [];
  });
  return { ...state, values: Object.fromEntries(values) as Values, painted: undefined, survey: undefined };
}

/** For roads that were taken with no value, the field that the table of classes prices. */
async function fieldsOf(worker: Caller, state: State): Promise<Map<string, string>> {
  const names = guessesIn(state, "burn").map(pathOf);
  const table = textsIn(state, "classes").map((text) => splitText("classes", text))[0];
  const name = table && heldName(state, table.path);
  if (!name || !names.length) return new Map();
  return worker.call(
    "fields",
    () => ({ names, table: name + table.options, files: filesFor(state, [name, ...names]) }),
    true,
  );
}

function priced(state: State, fields: Map<string, string>): State {
  const guesses = state.guesses.map((guess) => {
    const [path, field] = [pathOf(guess), fields.get(pathOf(guess))];
    return guess.slot === "burn" && field
      ? { ...guess, text: joinText("burn", { path, options: "", value: `@${field}` }) }
      : guess;
  });
  return { ...state, guesses };
}

function remarksOn(before: State, state: State, added: Found[], { strays, hasMoved }: Layout): string[] {
  const layers = layersOf(state);
  const taken = added.map(({ name, role }) => {
    const rival = layers.find(({ slot }) => slot === role);
    if (layers.some(({ path }) => path === name)) return `${name} is taken for ${said(role)}`;
    return `${name} is not used, since ${strays.includes(name) || !rival ? "it lies elsewhere" : `${baseName(rival.path)} is taken for ${said(role)}`}`;
  });
  const isKept = (path: string) => layers.some((layer) => baseName(layer.path) === baseName(path));
  const gone = layersOf(before).flatMap(({ path }) => (isKept(path) || isExample(before, path) ? [] : baseName(path)));
  const leaves = hasMoved && !isExample(before, mainLayerOf(before)?.path ?? "");
  return [
    taken.length > 0 && `${taken.join("; ")}. You can change that under Layers.`,
    gone.length > 0 && `${sayList(gone)} ${gone.length > 1 ? "are" : "is"} set aside.`,
    leaves && "The new ground lies elsewhere, so the study starts afresh there. Undo brings back the earlier one.",
  ].filter((remark) => remark !== false);
}
