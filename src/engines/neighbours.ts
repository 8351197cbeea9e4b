// Drives assembly/neighbours, which counts the solutions that have each candidate of a plain 9×9, up to two.
import bytes from "../../build/neighbours.wasm";
import { wasmModule } from "../wasm.js";

interface Exports {
  NEIGHBOURS_GIVENS: { readonly value: number };
  NEIGHBOURS_VALUES: { readonly value: number };
  countCandidates(firstCell: number): void;
}

const CELLS = 81;

const kernel = /* @__PURE__ */ wasmModule<Exports>("neighbours", bytes);

/**
 * By cell, the sets of values that it has in some solution and in exactly one. They hold only for the empty cells from
 * `firstCell` on. The givens must not clash.
 */
export function countCandidates(cells: Uint8Array, firstCell: number): { inSome: Uint16Array; inOne: Uint16Array } {
  const wasm = kernel("finding neighbours");
  wasm.write(wasm.exports.NEIGHBOURS_GIVENS.value, cells);
  wasm.exports.countCandidates(firstCell);
  const values = wasm.read(wasm.exports.NEIGHBOURS_VALUES.value, new Uint16Array(2 * CELLS));
  return { inSome: values.subarray(0, CELLS), inOne: values.subarray(CELLS) };
}
