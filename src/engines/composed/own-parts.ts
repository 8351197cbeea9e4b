// Makes parts of a search from a user's functions. What they return is checked, and a fault names its function.
import { positionName, quote } from "../../errors.js";
import { wholeNumber } from "../../options.js";
import type { Board } from "../../sudoku/board.js";
import { positionOf } from "../../sudoku/shape.js";
import { bitOf, indicesOf } from "../../techniques/model/bits.js";
import type { Candidate } from "../../techniques/model/technique.js";
import { blaming, indexOf, positionsOf, readEffects, UnsoundError, viewOf } from "../../techniques/model/view.js";
import { auto } from "../auto.js";
import { type Branch, cellOf, valueInUnit, valueOfChoice } from "./branches.js";
import type { Deduce } from "./deductions.js";
import type { Order } from "./orders.js";
import { nameOf } from "./parts.js";
import type { BoardView, BranchFunction, Choice, OrderFunction, TechniqueFunction } from "./types.js";
import { CONTRADICTION, type WorkingBoard } from "./working-board.js";

export { UnsoundError };

export class OwnParts {
  private readonly view: BoardView;
  private solutions: Uint8Array[] | undefined;

  constructor(
    private readonly board: WorkingBoard,
    private readonly puzzle: Board,
  ) {
    this.view = viewOf(board);
  }

  technique(find: TechniqueFunction): Deduce {
    const label = `the technique ${nameOf(find)}`;
    return (board) => {
      const { placed, removed } = blaming(label, () => readEffects(find(this.view), this.view.size));
      if (placed.length + removed.length === 0) return 0;
      this.checkSound(label, placed, removed);
      const { version } = board;
      for (const [cell, value] of removed) board.remove(cell, bitOf(value));
      for (const [cell, value] of placed) {
        if (board.candidatesAt(cell) & bitOf(value)) board.place(cell, bitOf(value));
        else if (board.valueAt(cell) !== value) return CONTRADICTION;
      }
      return Number(board.version !== version);
    };
  }

  branch(choose: BranchFunction): Branch {
    const { view } = this;
    return (board) =>
      blaming(`the branching rule ${nameOf(choose)}`, () => {
        const chosen = choose(view);
        if (typeof chosen !== "object" || chosen === null || !("unit" in chosen)) {
          const cell = indexOf(chosen, view.size);
          if (board.valueAt(cell) === 0) return cell;
          throw new RangeError(`it chose ${positionName(chosen)}, which is filled`);
        }
        const unit = view.units.indexOf(chosen.unit);
        if (unit < 0) throw new TypeError("its unit must be one of board.units");
        const value = wholeNumber("its value", chosen.value, 1, view.size);
        if (chosen.unit.every((cell) => view.value(cell) !== value)) return valueInUnit(unit, value - 1);
        throw new RangeError(`it chose ${value} in ${board.geometry.unitNames[unit]}, which has one`);
      });
  }

  order(pick: OrderFunction): Order {
    const { cells } = positionsOf(this.board.geometry);
    return (set, fork) =>
      blaming(`the order ${nameOf(pick)}`, () => {
        const indices = indicesOf(set);
        const choices = indices.map((i) => ({
          cell: cells[cellOf(this.board, fork, i)],
          value: valueOfChoice(fork, i),
        }));
        const picked = pick(this.view, [...choices]);
        const at = choices.findIndex(({ cell, value }) => value === picked?.value && isSame(cell, picked.cell));
        if (at >= 0) return indices[at];
        throw new TypeError(`it must return one of its choices, not ${quote(picked)}`);
      });
  }

  /**
   * After a wrong guess there is no solution to lose. Until then, a step must keep the solutions that `auto` finds:
   * two are enough for the puzzle's status to come out right.
   */
  private checkSound(label: string, placed: Candidate[], removed: Candidate[]): void {
    this.solutions ??= twoSolutions(this.puzzle);
    const { words } = this.board;
    const at = ([cell]: Candidate) => positionName(positionOf(cell, this.view.size));
    for (const solution of this.solutions) {
      if (!solution.every((value, cell) => words[cell] & bitOf(value))) continue;
      const lost = removed.find(([cell, value]) => solution[cell] === value && words[cell] > 0);
      if (lost) throw new UnsoundError(`${label} removed ${lost[1]} from ${at(lost)}, where a solution has it`);
      const wrong = placed.find(([cell, value]) => solution[cell] !== value);
      if (!wrong) continue;
      throw new UnsoundError(`${label} placed ${wrong[1]} in ${at(wrong)}, where a solution has ${solution[wrong[0]]}`);
    }
  }
}

const isSame = (cell: Choice["cell"], other?: Choice["cell"]) => cell[0] === other?.[0] && cell[1] === other[1];

function twoSolutions(puzzle: Board): Uint8Array[] {
  const search = auto.search(puzzle, Infinity);
  const solutions = [];
  while (solutions.length < 2 && search.find(1)) solutions.push(search.solution.slice());
  return solutions;
}
