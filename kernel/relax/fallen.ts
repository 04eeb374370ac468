// For each row of the tile, the cells whose totals fell: ever, and since their steps along, down and up were last tried.
import { TILE } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";

const FALLEN = SCRATCH + memory.data(TILE * 16, 16);
export const EVER = 0;
export const ALONG = 4;
export const DOWN = 8;
export const UP = 12;

// @inline
export function fallenIn(row: i32, kind: i32): u32 {
  return load<u32>(FALLEN + row * 16 + kind);
}

// @inline
export function setFallen(row: i32, kind: i32, cells: u32): void {
  store<u32>(FALLEN + row * 16 + kind, cells);
}

// @inline
export function addFallen(row: i32, kind: i32, cells: u32): void {
  setFallen(row, kind, fallenIn(row, kind) | cells);
}

// @inline
export function takeFallen(row: i32, kind: i32): u32 {
  const cells = fallenIn(row, kind);
  setFallen(row, kind, 0);
  return cells;
}

/** Every step from these cells has to be tried. */
// @inline
export function markFallen(row: i32, cells: u32): void {
  const at = FALLEN + row * 16;
  v128.store(at, v128.or(v128.load(at), i32x4.splat(cells)));
}

// @inline
export function resetFallen(row: i32, cells: u32): void {
  v128.store(FALLEN + row * 16, i32x4.splat(cells));
}
