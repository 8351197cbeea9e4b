import { expect } from "vitest";
import { candidates, solve, steps, techniqueNames, toRows } from "../../dist/index.js";
import { peersOf } from "../support/oracle.js";
import { disguised } from "../support/random.js";

/** A random shuffle of a 9×9, which is transposed half the time. */
export function shuffledGrid(grid, random) {
  const moved = disguised(grid, random);
  return random(2) ? moved : moved.map((_, cell) => moved[(cell % 9) * 9 + Math.floor(cell / 9)]);
}

/** A player's board. It throws at a step that is wrong, does nothing, or rests on a candidate that is gone. */
export class Player {
  constructor(puzzle, peers = peersOf([3, 3])) {
    const rows = toRows({ grid: solve(puzzle).solution, regions: puzzle.regions });
    this.size = rows.length;
    this.solution = rows.flat();
    this.peers = peers;
    this.entries = toRows(puzzle).flat();
    this.marks = candidates(puzzle).map((values, cell) => (this.entries[cell] ? [] : values));
  }

  /** Also throws at a weak link between candidates that could both be true, or a strong one with both ends false. */
  check(step) {
    const at = ({ cell: [row, column] }) => row * this.size + column;
    const isTrue = (mark) => this.solution[at(mark)] === mark.value;
    const { placed, removed, pattern, links } = step;
    const isSound =
      placed.length + removed.length > 0 &&
      [...placed, ...removed, ...pattern].every((mark) => this.marks[at(mark)].includes(mark.value)) &&
      placed.every(isTrue) &&
      !removed.some(isTrue) &&
      (step.rating >= 6.5 || links.every(({ from, to, strong }) => [from, to].some((end) => isTrue(end) === strong)));
    if (!isSound) throw new Error(`a bad step: ${JSON.stringify(step)}`);
  }

  /** Makes some right entries, and strikes out some false marks, with no reason for either. */
  guessWell(random, { entries, strikes }) {
    const position = (cell) => [Math.floor(cell / this.size), cell % this.size];
    for (let move = 0; move < entries + strikes; move++) {
      const cell = random(this.entries.length);
      const marks = this.marks[cell].filter((value) => (value === this.solution[cell]) === move < entries);
      if (marks.length === 0) continue;
      const chosen = [{ cell: position(cell), value: marks[random(marks.length)] }];
      const [placed, removed] = move < entries ? [chosen, []] : [[], chosen];
      this.take({ placed, removed, pattern: [], links: [] });
    }
  }

  take(step) {
    const at = ({ cell: [row, column] }) => row * this.size + column;
    const strike = (cell, value) => {
      this.marks[cell] = this.marks[cell].filter((mark) => mark !== value);
    };
    const { placed, removed } = step;
    this.check(step);
    for (const mark of removed) strike(at(mark), mark.value);
    for (const mark of placed) {
      this.entries[at(mark)] = mark.value;
      this.marks[at(mark)] = [];
      for (const peer of this.peers[at(mark)]) strike(peer, mark.value);
    }
  }
}

/** Plays the steps of `explain`. Unless its rating is a bound, they must solve the puzzle and have that rating. */
export function checkExplanation(puzzle, { status, steps: taken, rating, atLeast }, peers) {
  expect(status).toBe("unique");
  const player = new Player(puzzle, peers);
  for (const step of taken) player.take(step);
  const hardest = Math.max(0, ...taken.map((step) => step.rating));
  if (atLeast) expect(hardest).toBeLessThanOrEqual(rating);
  else expect([hardest, player.entries.join()]).toEqual([rating, player.solution.join()]);
}

const NAMES = Object.keys(techniqueNames());
/** All that come before the general chains. */
export const PATTERNS = NAMES.slice(0, NAMES.indexOf("x-cycle"));

/**
 * Checks every step of every pattern on a board that a player has got some way with, by singles and by luck. Returns
 * those steps.
 */
export function checkOpenSteps(puzzle, random, options = {}, peers = undefined) {
  const player = new Player(puzzle, peers);
  player.guessWell(random, { entries: random(3), strikes: random(40) });
  const ask = (techniques) =>
    steps(puzzle, { entries: player.entries, marks: player.marks, techniques, ...options }).steps ?? [];
  for (let rounds = random(12); rounds > 0; rounds--) for (const step of ask(["hidden-single"])) player.take(step);
  const open = ask(PATTERNS);
  for (const step of open) player.check(step);
  return open;
}
