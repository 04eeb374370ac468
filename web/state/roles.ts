// Changing what a file is taken for. One that loses its place to another has it back when that one leaves.
import { HEIGHTS, SUPPLIED } from "../../src/job/options/ground.js";
import {
  baseName,
  heldName,
  isSidecar,
  layersOf,
  mainLayerOf,
  type StudyLayer,
  sparesOf,
  stemOf,
  withPath,
} from "./layers.js";
import { holdsOne, isInput, joinText, kindOf, SPARE, splitText, takesPlaces } from "./slots.js";
import { type Guess, guessesIn, mapValues, type State, textsIn, withSlot } from "./state.js";

/** What is said of one raster, and is not true of the next. */
const OF_THE_RASTER = Object.keys({ ...SUPPLIED, ...HEIGHTS });

export const pathOf = ({ slot, text }: Guess) => splitText(slot, text).path;

export const nextRank = ({ guesses }: State) => 1 + Math.max(0, ...guesses.map(({ rank }) => Math.abs(rank)));

export const withGuesses = (state: State, ...added: Guess[]): State => ({
  ...state,
  picked: 0,
  guesses: [...state.guesses, ...added],
});

export const withoutGuesses = (state: State, isGone: (guess: Guess) => boolean): State => ({
  ...state,
  guesses: state.guesses.filter((guess) => !isGone(guess)),
});

/** Every layer of one path gets another, and keeps its options and its value. */
export function renamed(state: State, from: string, to: string): State {
  const change = (slot: string, text: string) => withPath(slot, text, (path) => (path === from ? to : path));
  return {
    ...state,
    values: mapValues(state.values, (texts, slot) => texts.map((text) => change(slot, text))),
    guesses: state.guesses.map((guess) => ({ ...guess, text: change(guess.slot, guess.text) })),
  };
}

/** The file stays open. Its slot is left to its rivals, but no example comes in place of the last place. */
export function withoutLayer(state: State, { slot, index, path }: StudyLayer): State {
  if (slot === SPARE) return withoutGuesses(state, (guess) => heldName(state, pathOf(guess)) === path);
  const given = state.values[slot] ?? [];
  if (index >= given.length) {
    const guess = guessesIn(state, slot)[index - given.length];
    const left = withoutGuesses({ ...state, picked: 0 }, (each) => each === guess);
    return takesPlaces(slot) && !textsIn(left, slot).length ? withSlot(left, slot, []) : left;
  }
  const { [slot]: _, ...others } = state.values;
  const left = given.toSpliced(index, 1);
  return { ...state, picked: 0, values: left.length || takesPlaces(slot) ? { ...others, [slot]: left } : others };
}

/** Closes the file too, unless it is taken for something else as well. */
export function closed(before: State, layer: StudyLayer): State {
  const state = withoutLayer(before, layer);
  const name = heldName(state, layer.path);
  if (!name || layersOf(state).some(({ path }) => heldName(state, path) === name)) return withSettings(before, state);
  const others = [...state.files].filter(([other, { blob }]) => !(blob && other === name));
  const isNeeded = others.some(([other]) => !isSidecar(other) && stemOf(other) === stemOf(name));
  const files = new Map(others.filter(([other, { blob }]) => isNeeded || !blob || stemOf(other) !== stemOf(name)));
  return withSettings(before, { ...withoutGuesses(state, (guess) => heldName(state, pathOf(guess)) === name), files });
}

export function withRole(before: State, layer: StudyLayer, slot: string): State {
  const state = withoutLayer(before, layer);
  // A speed is no factor, so a value outlasts only a spell of not being used.
  const value = layer.slot === SPARE && kindOf(slot).value ? layer.value : "";
  const text = joinText(slot, { ...layer, value });
  const [rank, texts] = [nextRank(state), textsIn(state, slot)];
  if (slot === SPARE) return withSettings(before, withGuesses(state, { slot, text, rank, value: layer.value }));
  if (!holdsOne(slot)) return withSettings(before, withSlot(state, slot, [...texts, text]));
  const ousted = texts.filter((each) => isInput(slot, each)).map((each) => ({ slot, text: each, rank }));
  return withSettings(before, withGuesses(withSlot(state, slot, [text]), ...ousted));
}

/** What was said of the main raster leaves the job with it, and comes back with it. */
export function withSettings(before: State, after: State): State {
  const [was, is] = [before, after].map((state) => baseName(mainLayerOf(state)?.path ?? ""));
  if (was === is) return after;
  let { values, setAside } = after;
  if (was && !layersOf(after).some(({ path }) => baseName(path) === was)) {
    const own = (isOwn: boolean) =>
      Object.fromEntries(Object.entries(after.values).filter(([slot]) => OF_THE_RASTER.includes(slot) === isOwn));
    [values, setAside] = [own(false), { ...setAside, [was]: own(true) }];
  }
  const { [is]: back, ...others } = setAside;
  return { ...after, values: { ...values, ...back }, setAside: others };
}

/** As the list of layers shows them. */
export const rowsOf = (state: State) => [...layersOf(state), ...sparesOf(state)];
