// Drives assembly/filler, which fills an empty board whose rules only forbid repeats.
import bytes from "../../build/filler.wasm";
import type { Board } from "../sudoku/board.js";
import { peersOf, rulesBeyondGroups, unitsOf } from "../sudoku/groups.js";
import { type Wasm, wasmModule } from "../wasm.js";

interface Exports {
  FILLER_PEERS: { readonly value: number };
  FILLER_UNITS: { readonly value: number };
  FILLER_ORDERS: { readonly value: number };
  FILLER_GRID: { readonly value: number };
  fillerGuesses: { readonly value: number };
  fillerStart(size: number, unitCount: number): number;
  fillGrid(maxGuesses: number): number;
}

const MOST_VALUES = 9;
const MOST_UNITS = 64;
const SET_BYTES = 16;
/** Past this many guesses an engine that learns does better. */
const PATIENCE = 20_000;

const kernel = /* @__PURE__ */ wasmModule<Exports>("filler", bytes);
/** The board that the kernel was last given, and whether it took it. */
let last: (Pick<Board, "shape" | "rules"> & { isTaken: boolean }) | undefined;

/**
 * The grid in which each cell in turn has the first value of its order that leaves a solution. `grid` is undefined if
 * there is none, or the kernel does not take the board or gives up.
 */
export function fillByTemplates(
  empty: Board,
  orders: readonly (readonly number[])[],
  maxGuesses: number,
): { grid?: Uint8Array; guesses: number } {
  const { shape, rules } = empty;
  if (shape.size > MOST_VALUES) return { guesses: 0 };
  const wasm = kernel("a puzzle with regions or rules");
  if (last?.shape !== shape || last.rules !== rules) last = { shape, rules, isTaken: start(wasm, empty) };
  if (!last.isTaken) return { guesses: 0 };
  const { FILLER_ORDERS, FILLER_GRID, fillGrid, fillerGuesses } = wasm.exports;
  const values = new Uint8Array(orders.length * shape.size);
  for (let cell = 0, end = 0; cell < orders.length; cell++) for (const value of orders[cell]) values[end++] = value - 1;
  wasm.write(FILLER_ORDERS.value, values);
  if (!fillGrid(Math.min(maxGuesses, PATIENCE))) return { guesses: fillerGuesses.value };
  const grid = wasm.read(FILLER_GRID.value, new Uint8Array(orders.length)).map((value) => value + 1);
  return { grid, guesses: fillerGuesses.value };
}

function start(wasm: Wasm<Exports>, board: Board): boolean {
  const added = unitsOf(board).slice(board.shape.units.length);
  if (rulesBeyondGroups(board).length > 0 || added.length > MOST_UNITS) return false;
  wasm.write(wasm.exports.FILLER_PEERS.value, cellSets(peersOf(board)));
  wasm.write(wasm.exports.FILLER_UNITS.value, cellSets(added.map(({ cells }) => cells)));
  return Boolean(wasm.exports.fillerStart(board.shape.size, added.length));
}

function cellSets(lists: readonly Iterable<number>[]): Uint8Array {
  const sets = new Uint8Array(lists.length * SET_BYTES);
  lists.forEach((cells, set) => {
    for (const cell of cells) sets[set * SET_BYTES + (cell >> 3)] |= 1 << (cell & 7);
  });
  return sets;
}
