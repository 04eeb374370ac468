import { type Area, type Hold, type Layer, wholeOf } from "./layer.js";

/** Asks for `area` of each layer that loads. Returns a promise only if there is something to wait for. */
export function loadAll(layers: readonly Layer[], area: Area, hold: Hold): Promise<void> | undefined {
  const loads = layers.flatMap((layer) => layer.load?.(area, hold) ?? []);
  return loads.length ? Promise.all(loads).then(() => {}) : undefined;
}

/** Loads all of a layer that is about to be read whole. */
export const loadWhole = (layer: Layer, hold: Hold) => layer.load?.(wholeOf(layer), hold);

/** Runs `work` under a hold, which ends with it. If it gives a layer, which may read more later, it ends with that. */
export async function holding<T>(work: (hold: Hold) => Promise<T>): Promise<T> {
  let isActive = () => true;
  let layer: WeakRef<object> | undefined;
  try {
    const result = await work({ isActive: () => isActive() });
    if (typeof result === "object" && result && "read" in result) layer = new WeakRef(result);
    return result;
  } finally {
    isActive = () => layer?.deref() !== undefined;
  }
}
