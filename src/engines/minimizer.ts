// Drives assembly/minimizer, which drops the clues of a plain 9×9.
import bytes from "../../build/minimizer.wasm";
import { wasmModule } from "../wasm.js";

interface Exports {
  DRAFT: { readonly value: number };
  dropClues(minClues: number): void;
}

const CELLS = 81;
const ORBIT_END = 0x80;

const kernel = /* @__PURE__ */ wasmModule<Exports>("minimizer", bytes);
/** The puzzle, its solution and the order, as the kernel reads them. */
const draft = /* @__PURE__ */ new Uint8Array(3 * CELLS);

/** What is left of the unique puzzle `cells`, once each of the orbits in turn has gone if it can. */
export function minimizeCells(
  cells: Uint8Array,
  solution: Uint8Array,
  orbits: readonly (readonly number[])[],
  minClues: number,
): Uint8Array {
  const wasm = kernel("minimizing");
  const address = wasm.exports.DRAFT.value;
  draft.set(cells);
  draft.set(solution, CELLS);
  let end = 2 * CELLS;
  for (const orbit of orbits) {
    for (let i = 0; i < orbit.length; i++) draft[end++] = orbit[i];
    draft[end - 1] |= ORBIT_END;
  }
  wasm.write(address, draft);
  wasm.exports.dropClues(minClues);
  return wasm.read(address, new Uint8Array(CELLS));
}
