import type { Cell } from "../grid/layer.js";

type PlaceKey = "from" | "to" | "via" | "sites" | "cell" | "existing" | "candidates";

/** Cells are taken as any array of numbers, since that is what TypeScript makes of `let unit = [1, 2]`. */
export type Given<T> = { [K in keyof T]: K extends PlaceKey ? GivenCells<T[K]> : T[K] };
type GivenCells<T> = T extends Cell ? readonly number[] : { [K in keyof T]: GivenCells<T[K]> };
