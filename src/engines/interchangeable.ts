// Values that no given, pencil mark or rule tells apart can be renamed in any solution to make another. So a count
// needs only the solutions in which they come in rising order along one unit: with k such values, each stands for k!.
import type { Board } from "../sudoku/board.js";
import type { Constraint } from "../sudoku/rules/types.js";
import type { Count } from "../sudoku/types.js";

/** With `expectsMany`, it skips the steps that only pay when there are few solutions. */
export type Counter = (board: Board, limit: number, maxGuesses: number, expectsMany?: boolean) => Count;

/** A board's solutions, up to the names of its interchangeable values. */
export interface Representatives {
  /** How many solutions of the whole board each solution of these boards stands for. */
  ways: number;
  /** They share no solution. There can be millions, so they are made lazily. */
  boards: Iterable<Board>;
}

/** From here on a number cannot tell one count from the next, so counting goes no further. */
export const INEXACT = 2 ** 53;
/** Up to this many solutions, visiting each is quicker than starting a search for each way to place the values. */
const FEW = 256;

/** With no interchangeable values, that is the board itself. Of several sets of them, it uses the largest. */
export function representativesOf(board: Board): Representatives {
  const values = interchangeableValues(board);
  if (values.length < 2) return { ways: 1, boards: [board] };
  const mayHold = (cell: number) => !board.cells[cell] && (!board.marks || (board.marks[cell] >> (values[0] - 1)) & 1);
  const cells = board.shape.units
    .map((unit) => [...unit].filter(mayHold))
    .reduce((fewest, unit) => (unit.length < fewest.length ? unit : fewest));
  return { ways: values.reduce((ways, _, i) => ways * (i + 1), 1), boards: placeInOrder(board, values, cells) };
}

/**
 * The same counter, but for a board with interchangeable values it counts only the representatives. `leastWays` says
 * how many solutions each must stand for, if that is to be quicker.
 */
export function upToRenaming(counter: Counter, leastWays = (_board: Board, _maxGuesses: number) => 2): Counter {
  const count: Counter = (board, limit, maxGuesses, expectsMany) => {
    const { ways, boards } = limit > FEW ? representativesOf(board) : { ways: 1, boards: [] };
    if (ways === 1 || ways < leastWays(board, maxGuesses)) return counter(board, limit, maxGuesses, expectsMany);
    const few = expectsMany ? 1 : FEW;
    const first = counter(board, few, maxGuesses);
    if (first.count < few) return first;
    const rest = countAll({ ways, boards }, limit, maxGuesses - first.guesses, count, expectsMany);
    return { ...rest, guesses: first.guesses + rest.guesses };
  };
  return count;
}

/** How many solutions these boards stand for, up to `limit`. They share the budget of guesses. */
export function countAll(
  { ways, boards }: Representatives,
  limit: number,
  maxGuesses: number,
  counter: Counter,
  expectsMany?: boolean,
): Count {
  const wanted = Math.ceil(Math.min(limit, INEXACT) / ways);
  let [found, guesses] = [0, 0];
  for (const board of boards) {
    const part = counter(board, wanted - found, maxGuesses - guesses, expectsMany);
    found += part.count;
    guesses += part.guesses;
    if (part.stopped) return { count: found * ways, guesses, stopped: true };
    if (found === wanted) break;
  }
  return { count: Math.min(found * ways, limit), guesses, stopped: false };
}

/** The largest set of values that can be swapped with each other, in rising order. */
function interchangeableValues({ shape: { size }, cells, marks, rules = [] }: Board): number[] {
  const isGiven = new Uint8Array(size + 1);
  for (let cell = 0; cell < cells.length; cell++) isGiven[cells[cell]] = 1;
  const canSwap = (a: number, b: number): boolean =>
    (!marks || marks.every((mask) => ((mask >> (a - 1)) & 1) === ((mask >> (b - 1)) & 1))) &&
    rules.every(({ constraints }) => constraints.every((constraint) => ignoresSwap(constraint, a, b, size)));
  // If a can be swapped with b and with c, so can b with c. So one member of a set speaks for all.
  const sets: number[][] = [];
  for (let value = 1; value <= size; value++) {
    if (isGiven[value]) continue;
    const set = sets.find(([member]) => canSwap(member, value));
    if (set) set.push(value);
    else sets.push([value]);
  }
  return sets.reduce((largest, set) => (set.length > largest.length ? set : largest), []);
}

/** Whether the constraint is the same with `a` and `b` swapped. Any kind that is not known to be is taken not to be. */
function ignoresSwap(constraint: Constraint, a: number, b: number, size: number): boolean {
  if (constraint.kind === "among") return constraint.values.includes(a) === constraint.values.includes(b);
  if (constraint.kind !== "pair") return constraint.kind === "distinct";
  const { allows } = constraint;
  const swap = (value: number): number => (value === a ? b : value === b ? a : value);
  const values = Array.from({ length: size }, (_, i) => i + 1);
  return values.every((x) => values.every((y) => allows(x, y) === allows(swap(x), swap(y))));
}

/** A board for each way to give `values` to some of `cells`, keeping the order of both. */
function* placeInOrder(board: Board, values: number[], cells: number[]): Generator<Board, void> {
  if (values.length === 0) return yield board;
  const [value, ...later] = values;
  for (let i = 0; i + later.length < cells.length; i++) {
    const marks = board.marks?.with(cells[i], 1 << (value - 1));
    yield* placeInOrder({ ...board, cells: board.cells.with(cells[i], value), marks }, later, cells.slice(i + 1));
  }
}
