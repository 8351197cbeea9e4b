// Seeded variant puzzles on small boards. Most rules are made to suit one full grid, so that most puzzles can be solved.
import { shuffled } from "./random.js";
import { bruteForce, lineOf, rulesTest, valuesOf } from "./variants.js";

const upTo = (length) => Array.from({ length }, (_, i) => i);

/** For each type, the fields of a random rule. */
function makers(random, size) {
  const name = (cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
  const between = (least, most) => least + random(most - least + 1);
  const value = () => between(1, size);
  const apart = (least, most) =>
    shuffled(upTo(size * size), random)
      .slice(0, between(least, most))
      .map(name);
  /** A walk, which may come back to a cell. */
  const walk = (least, most) => {
    let cell = random(size * size);
    const step = () => [1, -1, size, -size, size + 1, 1 - size][random(6)];
    return upTo(between(least, most)).map(() => {
      cell = (cell + step() + size * size) % (size * size);
      return name(cell);
    });
  };
  const line = () => {
    const [at, isRow] = [random(size), random(2)];
    const cells = upTo(size).map((i) => name(isRow ? at * size + i : i * size + at));
    return random(2) ? cells : cells.reverse();
  };
  const sum = () => random((size * (size + 1)) / 2 + 1);
  const none = () => ({});
  return {
    diagonal: () => ({ direction: random(2) ? "up" : "down" }),
    "anti-knight": none,
    "anti-king": none,
    "non-consecutive": none,
    windoku: none,
    "disjoint-groups": none,
    distinct: () => ({ cells: apart(2, size) }),
    cage: () => ({
      cells: random(2) ? apart(1, size) : line().slice(random(size)),
      sum: random(6) ? sum() : undefined,
    }),
    sum: () => ({ cells: walk(1, 2 * size), sum: sum() + sum() + sum() }),
    thermo: () => ({ cells: apart(2, 4) }),
    arrow: () => (random(3) ? { circle: walk(1, 1), cells: walk(1, 3) } : { circle: walk(2, 2), cells: walk(4, 12) }),
    whisper: () => ({ cells: walk(2, 5), gap: between(1, 3) }),
    renban: () => ({ cells: apart(2, size - 1) }),
    palindrome: () => ({ cells: walk(2, 5) }),
    between: () => ({ cells: walk(2, 5) }),
    "region-sum": () => ({ cells: walk(2, 6) }),
    difference: () => ({ cells: walk(2, 2), value: between(1, 2) }),
    ratio: () => ({ cells: walk(2, 2), value: between(2, 3) }),
    xv: () => ({ cells: walk(2, 2), sum: random(2) ? 5 : 10 }),
    greater: () => ({ cells: walk(2, 2) }),
    "all-differences-given": () => (random(2) ? {} : { values: [between(2, 3), 4] }),
    "all-ratios-given": () => (random(2) ? {} : { values: [3, between(2, 4)] }),
    "all-xv-given": none,
    candidates: () => ({ cells: walk(1, 3), values: upTo(between(1, size)).map(value) }),
    quad: () => ({ cells: walk(4, 7), values: upTo(between(1, 6)).map(value) }),
    sandwich: () => ({ cells: line(), sum: sum() }),
    "x-sum": () => ({ cells: line(), sum: sum() }),
    skyscraper: () => ({ cells: line(), count: value() }),
    entropic: () => ({ cells: walk(2, 5) }),
    modular: () => ({ cells: walk(2, 6), value: between(1, 4) }),
    parity: () => ({ cells: walk(2, 5) }),
    zipper: () => ({ cells: walk(2, 6) }),
    nabner: () => ({ cells: apart(1, 3) }),
    lockout: () => ({ cells: walk(2, 5), gap: between(0, 3) }),
    "double-arrow": () => ({ cells: walk(3, 6) }),
    "slow-thermo": () => ({ cells: walk(2, 5) }),
    "sum-line": () => ({
      cells: walk(1, 14),
      sum: between(3, 2 * size),
      loop: [undefined, true, true, false][random(4)],
    }),
    indexing: () => ({ cells: walk(1, 3), direction: ["row", "column", "box"][random(3)] }),
    "numbered-room": () => ({ cells: line(), value: value() }),
    "hidden-skyscraper": () => ({ cells: line(), value: value() }),
    "counting-circles": () => ({ cells: random(3) ? apart(1, 3 * size) : walk(1, 8) }),
    "same-values"() {
      const [count, length] = [between(1, 3), between(1, 4)];
      return { cells: walk(count * length, count * length), count };
    },
    "contain-exact": () => ({ cells: walk(2, 7), values: upTo(between(1, 4)).map(value) }),
    lunchbox: () => ({ cells: apart(1, size), sum: random(2 * size) }),
    clone: () => ({ cells: random(2) ? walk(2, 2) : walk(4, 4) }),
    minimum: () => ({ cells: walk(1, 3) }),
    maximum: () => ({ cells: walk(1, 3) }),
    "global-entropy": none,
    pairs: () => ({
      cells: walk(2, 4),
      pairs: upTo(size * size).map(() => [value(), value()]),
      all: random(2) ? true : undefined,
    }),
  };
}

export const RULE_TYPES = Object.keys(makers());

/** Regions that `grid` fits: its rows, with cells of equal value swapped between them. */
function regionsFor(grid, size, random) {
  const labels = grid.map((_, cell) => "abcdefghi"[Math.floor(cell / size)]);
  for (let swap = 0; swap < 4 * size; swap++) {
    const a = random(grid.length);
    const b = grid.indexOf(grid[a], random(size) * size);
    [labels[a], labels[b]] = [labels[b], labels[a]];
  }
  return labels.join("");
}

/** A random rule of each of the `types`. Nine in ten get many tries at being one that `full` obeys. */
export function rulesFor(full, regions, types, random) {
  const make = makers(random, Math.sqrt(full.length));
  return types.map((type) => {
    let rule;
    for (let tries = random(10) ? 30 : 1; tries > 0; tries--) {
      rule = { type, ...make[type]() };
      if (Object.keys(rule).length === 1 || rulesTest({ grid: full, regions, rules: [rule] })(valuesOf(full))) break;
    }
    return rule;
  });
}

/** A puzzle with a rule of each of the `types`. A board of 5 or 7, and one in four of the others, is a jigsaw. */
export function variantPuzzle(random, { size, types, givens }) {
  const empty = ".".repeat(size * size);
  const isJigsaw = size === 5 || size === 7 || random(4) === 0;
  const rows = isJigsaw
    ? upTo(size)
        .map((row) => String(row).repeat(size))
        .join("")
    : undefined;
  const firstRow = lineOf(shuffled(upTo(size), random).map((i) => i + 1));
  const grids = bruteForce({ grid: firstRow + empty.slice(size), regions: rows }, 12);
  const full = grids[random(grids.length)];
  const regions = isJigsaw ? regionsFor(valuesOf(full), size, random) : undefined;
  const rules = rulesFor(full, regions, types, random);
  const kept = shuffled(upTo(size * size), random).slice(0, givens);
  return { grid: [...full].map((symbol, cell) => (kept.includes(cell) ? symbol : ".")).join(""), regions, rules };
}
