// Some techniques as their definitions read, for a 9×9, with no regard for speed. Each takes the candidates of every
// cell and yields its removals, as `cell-value`.
import { peersOf } from "../support/oracle.js";

const PEERS = peersOf([3, 3]).map((peers) => new Set(peers));
const NINE = [...Array(9).keys()];
const CELLS = [...Array(81).keys()];
const VALUES = NINE.map((index) => index + 1);
const KINDS = [(cell) => Math.floor(cell / 9), (cell) => cell % 9];
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const UNITS = [...KINDS, boxOf].flatMap((kind) => NINE.map((unit) => CELLS.filter((cell) => kind(cell) === unit)));

const subsets = (items) => items.reduce((all, item) => all.concat(all.map((some) => [...some, item])), [[]]);
const seesAll = (cell, others) => others.every((other) => PEERS[cell].has(other));
const having = (marks, cells, value) => cells.filter((cell) => marks[cell].includes(value));
const seeing = (marks, cells, value) =>
  having(marks, CELLS, value)
    .filter((cell) => seesAll(cell, cells))
    .map((cell) => `${cell}-${value}`);

function* finnedFish(marks) {
  const lineSets = subsets(NINE).filter(({ length }) => length === 2 || length === 3);
  for (const value of VALUES) {
    const places = having(marks, CELLS, value);
    for (const [baseOf, coverOf] of [KINDS, KINDS.toReversed()]) {
      for (const bases of lineSets.filter((lines) => lines.every((line) => places.some((c) => baseOf(c) === line)))) {
        const inBases = places.filter((cell) => bases.includes(baseOf(cell)));
        for (const covers of lineSets.filter(({ length }) => length === bases.length)) {
          const fins = inBases.filter((cell) => !covers.includes(coverOf(cell)));
          const cleared = places.filter((cell) => covers.includes(coverOf(cell)) && !inBases.includes(cell));
          if (fins.length > 0) yield* cleared.filter((cell) => seesAll(cell, fins)).map((cell) => `${cell}-${value}`);
        }
      }
    }
  }
}

function* xyChains(marks) {
  const pairs = CELLS.filter((cell) => marks[cell].length === 2);
  function* extend(path, lost, z) {
    const value = marks[path.at(-1)].find((other) => other !== lost);
    if (value === z) yield* seeing(marks, [path[0], path.at(-1)], z);
    if (path.length === 8) return;
    for (const next of having(marks, pairs, value)) {
      if (PEERS[path.at(-1)].has(next) && !path.includes(next)) yield* extend([...path, next], value, z);
    }
  }
  for (const start of pairs) for (const z of marks[start]) yield* extend([start], z, z);
}

/** Those of up to three cells, each with the others that it has a restricted value with. */
function almostLockedSets(marks) {
  const sets = UNITS.flatMap((unit) => subsets(unit.filter((cell) => marks[cell].length > 0)))
    .map((cells) => ({ cells, values: [...new Set(cells.flatMap((cell) => marks[cell]))] }))
    .filter(({ cells, values }) => cells.length <= 3 && values.length === cells.length + 1);
  const distinct = [...new Map(sets.map((set) => [set.cells.join(), set])).values()];
  const isRestricted = (a, b, x) => having(marks, a.cells, x).every((cell) => seesAll(cell, having(marks, b.cells, x)));
  for (const a of distinct) {
    a.links = distinct.flatMap((b) => common(a, b).flatMap((x) => (isRestricted(a, b, x) ? { set: b, x } : [])));
  }
  return distinct;
}

const common = (a, b) => a.values.filter((value) => b.values.includes(value));

function* eitherHolds(marks, a, b, links) {
  for (const z of common(a, b)) {
    if (!links.includes(z)) yield* seeing(marks, having(marks, [...a.cells, ...b.cells], z), z);
  }
}

function* alsXz(marks) {
  for (const a of almostLockedSets(marks)) for (const { set, x } of a.links) yield* eitherHolds(marks, a, set, [x]);
}

function* alsXyWings(marks) {
  for (const { links } of almostLockedSets(marks).filter(({ cells }) => cells.length <= 2)) {
    for (const a of links) {
      for (const b of links) if (a.x < b.x && a.set !== b.set) yield* eitherHolds(marks, a.set, b.set, [a.x, b.x]);
    }
  }
}

/** By the techniques that must make those removals between them. */
export const DEFINITIONS = {
  "finned-x-wing+finned-swordfish": finnedFish,
  "xy-chain": xyChains,
  "als-xz": alsXz,
  "als-xy-wing": alsXyWings,
};
