// Drives assembly/trials, which finds the trial-and-error depth of a 9×9.
import bytes from "../../build/trials.wasm";
import { wasmModule } from "../wasm.js";

interface Exports {
  TRIALS_INPUT: { readonly value: number };
  trialDepth(most: number): number;
}

/** As in the kernel. Each level takes about a hundred times as long as the last, so no search comes near it. */
const MOST_DEPTH = 16;

const kernel = /* @__PURE__ */ wasmModule<Exports>("trials", bytes);

/** The depth of the pencil marks of a unique puzzle, or `most + 1` if it is deeper than that. */
export function depthOf(marks: Uint16Array, solution: readonly number[], most: number): number {
  const wasm = kernel("the trial-and-error depth");
  const input = new Uint16Array(2 * marks.length);
  input.set(marks);
  for (let cell = 0; cell < marks.length; cell++) input[marks.length + cell] = 1 << (solution[cell] - 1);
  wasm.write(wasm.exports.TRIALS_INPUT.value, input);
  return wasm.exports.trialDepth(Math.min(most, MOST_DEPTH));
}
