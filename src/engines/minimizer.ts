// Drives assembly/minimizer, which drops the clues of a plain 9×9.
import bytes from "../../build/minimizer.wasm";
import { type Wasm, wasmModule } from "../wasm.js";

interface Exports {
  MINIMIZER_INPUT: { readonly value: number };
  dropClues(minClues: number): void;
  dropCluesIfEasy(minClues: number): number;
}

type Orbits = readonly (readonly number[])[];

const CELLS = 81;
const ORBIT_END = 0x80;

const kernel = /* @__PURE__ */ wasmModule<Exports>("minimizer", bytes);
/** The puzzle, its solution and the order, as the kernel reads them. */
const input = /* @__PURE__ */ new Uint8Array(3 * CELLS);

/** What is left of the unique puzzle `cells`, once each of the orbits in turn has gone if it can. */
export function minimizeCells(cells: Uint8Array, solution: Uint8Array, orbits: Orbits, minClues: number): Uint8Array {
  const wasm = kernelWith(cells, solution, orbits);
  wasm.exports.dropClues(minClues);
  return puzzleIn(wasm);
}

/** The same for a full grid, or undefined if what is left would not be easy. */
export function minimizeIfEasy(grid: Uint8Array, orbits: Orbits, minClues: number): Uint8Array | undefined {
  const wasm = kernelWith(grid, grid, orbits);
  return wasm.exports.dropCluesIfEasy(minClues) ? puzzleIn(wasm) : undefined;
}

function kernelWith(cells: Uint8Array, solution: Uint8Array, orbits: Orbits): Wasm<Exports> {
  const wasm = kernel("minimizing");
  input.set(cells);
  input.set(solution, CELLS);
  let end = 2 * CELLS;
  for (const orbit of orbits) {
    for (let i = 0; i < orbit.length; i++) input[end++] = orbit[i];
    input[end - 1] |= ORBIT_END;
  }
  wasm.write(wasm.exports.MINIMIZER_INPUT.value, input);
  return wasm;
}

const puzzleIn = (wasm: Wasm<Exports>): Uint8Array =>
  wasm.read(wasm.exports.MINIMIZER_INPUT.value, new Uint8Array(CELLS));
