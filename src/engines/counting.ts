// The kernel that counts a 9×9's solutions in bulk. docs/kernels/counting.md explains it.
import bytes from "../../build/counting.wasm";
import type { Board } from "../sudoku/board.js";
import type { Count } from "../sudoku/types.js";
import { type Wasm, wasmModule } from "../wasm.js";

interface Exports {
  COUNTING_GIVENS: { value: number };
  COUNTING_END: { value: number };
  countingGuesses: { value: number };
  countingTotal: { value: number };
  countByTemplates(most: number, spare: number, each: number): number;
}

// The kernel draws no conclusions from cells, so on a rare board it searches long for few solutions. It gives up
// after this many guesses, and this many more for each solution found. Most boards take one or two a solution.
const SPARE_GUESSES = 2 ** 21;
const GUESSES_A_SOLUTION = 32;

const kernel = /* @__PURE__ */ wasmModule<Exports>("counting", bytes);

let lacksRoom = false;

/** Undefined where memory is too short for it, as under `ulimit -v`. */
function kernelWithRoom(): Wasm<Exports> | undefined {
  if (lacksRoom) return undefined;
  try {
    const wasm = kernel("counting");
    wasm.reserve(wasm.exports.COUNTING_END.value);
    return wasm;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    lacksRoom = true;
    return undefined;
  }
}

/** Undefined if it gave up. The board has no pencil marks: the last digit takes whatever cells remain. */
export function countByTemplates({ cells }: Board, limit: number, spare = SPARE_GUESSES): Count | undefined {
  const wasm = kernelWithRoom();
  if (!wasm) return undefined;
  const { exports } = wasm;
  wasm.write(exports.COUNTING_GIVENS.value, cells);
  if (!exports.countByTemplates(limit, spare, GUESSES_A_SOLUTION)) return undefined;
  return {
    count: Math.min(exports.countingTotal.value, limit),
    guesses: exports.countingGuesses.value,
    stopped: false,
  };
}
