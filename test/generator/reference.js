// The stream as docs/generating.md states it, on the oracles. It shares no code with src/.
import { oracleSolutions } from "../support/oracle.js";
import { bruteForce, lineOf } from "../support/variants.js";

const upTo = (length) => Array.from({ length }, (_, i) => i);
const WORD = 2n ** 32n;

export function numbersFor(seed, index) {
  let [a, b, c, counter] = [0n, 0n, 0n, 0n];
  const step = () => {
    const result = (a + b + counter++) % WORD;
    [a, b, c] = [b ^ (b >> 9n), (c * 9n) % WORD, (((c << 21n) | (c >> 11n)) + result) % WORD];
    return result;
  };
  const units = String(seed).split("");
  for (const word of [...units.map((unit) => BigInt(unit.charCodeAt(0))), BigInt(index) % WORD, BigInt(index) / WORD]) {
    a ^= word;
    for (let i = 0; i < 12; i++) step();
  }
  const below = (bound) => Number((step() * BigInt(bound)) / WORD);
  const shuffle = (list) => {
    for (let i = list.length - 1; i > 0; i--) {
      const j = below(i + 1);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  };
  return { below, shuffle };
}

export function dealt([height, width], { below }) {
  const size = height * width;
  const rows = upTo(size).map((row) => Array(size).fill(row + 1));
  const deal = (cells, from, to) => {
    const holders = new Map();
    for (let cell of cells) {
      while (cell) {
        const value = rows[from + below(to - from)][cell[1]];
        const loser = holders.get(value);
        holders.set(value, cell);
        cell = loser;
      }
    }
    for (const [value, [row, column]] of [...holders].sort(([a], [b]) => a - b)) {
      rows.find((other) => other[column] === value)[column] = rows[row][column];
      rows[row][column] = value;
    }
  };
  for (let top = 0; top < size; top += height) {
    for (let left = 0; left < size && top + height < size; left += width) {
      deal(
        upTo(size).map((i) => [top + Math.floor(i / width), left + (i % width)]),
        top,
        size,
      );
    }
    for (let row = top; row < top + height - 1; row++) {
      deal(
        upTo(size).map((column) => [row, column]),
        row,
        top + height,
      );
    }
  }
  return rows.flat();
}

function filled(size, count, { shuffle }) {
  const grid = Array(size * size).fill(0);
  for (const cell of grid.keys()) {
    grid[cell] = shuffle(upTo(size).map((i) => i + 1)).find((value) => count(grid.with(cell, value), 1));
  }
  return grid;
}

/** The cells that a symmetry ties to this one. */
export function orbitOf(cell, symmetry, size) {
  const [r, c] = [Math.floor(cell / size), cell % size];
  const [R, C] = [size - 1 - r, size - 1 - c];
  const images = {
    none: [],
    "rotate-180": [R * size + C],
    "rotate-90": [c * size + R, R * size + C, C * size + r],
    mirror: [r * size + C],
    diagonal: [c * size + r],
  };
  return [...new Set([cell, ...images[symmetry]])];
}

/** `box` is needed, and sets the size. */
export function referencePuzzle({ seed, index = 0, symmetry = "none", minClues = 0, maxClues = Infinity, ...board }) {
  const size = board.box[0] * board.box[1];
  const isVariant = board.regions || board.rules;
  const count = (grid, limit) =>
    (isVariant ? bruteForce({ ...board, grid: lineOf(grid) }, limit) : oracleSolutions(grid, limit, board.box)).length;
  const numbers = numbersFor(seed, index);
  for (;;) {
    const solution = isVariant ? filled(size, count, numbers) : dealt(board.box, numbers);
    const orbits = upTo(size * size)
      .map((cell) => orbitOf(cell, symmetry, size))
      .filter((orbit, cell) => cell === Math.min(...orbit));
    let grid = solution;
    for (const orbit of numbers.shuffle(orbits)) {
      const fewer = grid.map((value, cell) => (orbit.includes(cell) ? 0 : value));
      if (fewer.filter(Boolean).length >= minClues && count(fewer, 2) === 1) grid = fewer;
    }
    const clues = grid.filter(Boolean).length;
    if (clues <= maxClues) return { puzzle: lineOf(grid), solution: lineOf(solution), clues, seed, index };
  }
}
