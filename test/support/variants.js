// Variant sudoku by brute force, straight from the rules' definitions. It shares no code with src/.
// A puzzle is `{ grid, box?, regions?, rules? }`, with `grid` and solutions as lines of 1-9, A-G and dots.

const SYMBOLS = "123456789ABCDEFG";
const upTo = (length) => Array.from({ length }, (_, i) => i);
const total = (values) => values.reduce((a, b) => a + b, 0);
const differ = (values) => new Set(values).size === values.length;
const times = (values, value) => values.filter((other) => other === value).length;

export const valuesOf = (line) => [...line].map((symbol) => SYMBOLS.indexOf(symbol) + 1);
export const lineOf = (values) => values.map((value) => SYMBOLS[value - 1] ?? ".").join("");

/** Tests of a puzzle, each `[cells, test]`: the test takes the values of the cells, and says whether they are right. */
function testsOf({ grid, box, regions, rules = [] }, onlyRules = false) {
  const size = Math.sqrt(grid.length);
  const height = box?.[0] ?? upTo(size).findLast((rows) => rows * rows <= size && size % rows === 0);
  const width = size / height;
  const all = upTo(size * size);
  const [row, column] = [(cell) => Math.floor(cell / size), (cell) => cell % size];
  const region = (cell) => regions?.[cell] ?? `${Math.floor(row(cell) / height)},${Math.floor(column(cell) / width)}`;
  const index = (cell) => {
    const [r, c] = Array.isArray(cell) ? cell : cell.match(/\d+/g).map((number) => number - 1);
    return r * size + c;
  };
  const pairs = (cells, areRelated) =>
    cells.flatMap((a, i) => cells.slice(i + 1).map((b) => [a, b])).filter(([a, b]) => areRelated(a, b));
  const noRepeats = (cells, areRelated = () => true) => pairs(cells, areRelated).map((pair) => [pair, differ]);
  const alike = (key) => noRepeats(all, (a, b) => key(a) !== undefined && key(a) === key(b));
  const distances = (a, b) => [Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b))].sort().join();
  const isMarked = (pair, types) =>
    rules.some(({ type, cells }) => types.includes(type) && pair.every((cell) => cells.map(index).includes(cell)));
  const sides = (exempt, isWrong) =>
    pairs(all, (a, b) => distances(a, b) === "0,1" && !isMarked([a, b], exempt)).map((pair) => [
      pair,
      ([a, b]) => !isWrong(a, b) && !isWrong(b, a),
    ]);
  /** Which window a row or column crosses. */
  const window = (at, side) => {
    const number = Math.floor(at / (side + 1));
    return at % (side + 1) && (number + 1) * (side + 1) < size ? number : Number.NaN;
  };

  function ruleTests({ type, sum, value, values, ...rule }) {
    const cells = rule.cells?.map(index);
    const whole = (test) => [[cells, test]];
    const steps = (test) => cells.slice(1).map((cell, i) => [[cells[i], cell], ([a, b]) => test(a, b)]);
    const within = (reach, test) =>
      cells.flatMap((cell, i) =>
        cells.slice(i + 1, i + 1 + reach).map((later) => [[cell, later], ([a, b]) => test(a, b)]),
      );
    const beside = (test) =>
      cells.flatMap((cell) =>
        all
          .filter((other) => distances(cell, other) === "0,1" && !cells.includes(other))
          .map((other) => [[cell, other], ([a, b]) => test(a, b)]),
      );
    const band = (v) => (v <= Math.round(size / 3) ? "low" : size - v < Math.round(size / 3) ? "high" : "middle");
    const crusts = (held) => [held.indexOf(Math.min(...held)), held.indexOf(Math.max(...held))].sort((a, b) => a - b);
    const filling = (held) => held.slice(crusts(held)[0] + 1, crusts(held)[1]);
    const adds = (held) => sum === undefined || total(held) === sum;
    return {
      diagonal: () =>
        noRepeats(
          all.filter((cell) => row(cell) === (rule.direction === "down" ? column(cell) : size - 1 - column(cell))),
        ),
      "anti-knight": () => noRepeats(all, (a, b) => distances(a, b) === "1,2"),
      "anti-king": () => noRepeats(all, (a, b) => ["0,1", "1,1"].includes(distances(a, b))),
      "non-consecutive": () => sides([], (a, b) => a === b + 1),
      windoku: () => alike((cell) => window(row(cell), height) * size + window(column(cell), width)),
      "disjoint-groups": () => alike((cell) => times(upTo(cell).map(region), region(cell))),
      distinct: () => noRepeats(cells),
      cage: () => [...noRepeats(cells), ...whole(adds)],
      sum: () => whole(adds),
      thermo: () => steps((a, b) => a < b),
      arrow() {
        const digits = rule.circle.length;
        const number = (held) => Number(held.slice(0, digits).join(""));
        return [[[...rule.circle.map(index), ...cells], (held) => number(held) === total(held.slice(digits))]];
      },
      whisper: () => steps((a, b) => Math.abs(a - b) >= rule.gap),
      renban: () => whole((held) => held.toSorted((a, b) => a - b).every((v, i, [low]) => v === low + i)),
      palindrome: () => whole((held) => held.join() === held.toReversed().join()),
      between: () =>
        whole((held) =>
          held.slice(1, -1).every((v) => v > Math.min(held[0], held.at(-1)) && v < Math.max(held[0], held.at(-1))),
        ),
      "region-sum": () =>
        whole((held) => {
          const sums = [];
          held.forEach((v, i) => void sums.push(v + (i && region(cells[i]) === region(cells[i - 1]) ? sums.pop() : 0)));
          return new Set(sums).size === 1;
        }),
      difference: () => steps((a, b) => Math.abs(a - b) === value),
      ratio: () => steps((a, b) => Math.max(a, b) / Math.min(a, b) === value),
      xv: () => whole(adds),
      greater: () => steps((a, b) => a > b),
      "all-differences-given": () => sides(["difference", "ratio"], (a, b) => (values ?? [1]).includes(a - b)),
      "all-ratios-given": () => sides(["difference", "ratio"], (a, b) => (values ?? [2]).includes(a / b)),
      "all-xv-given": () => sides(["xv"], (a, b) => a + b === 5 || a + b === 10),
      candidates: () => cells.map((cell) => [[cell], ([v]) => values.includes(v)]),
      quad: () => whole((held) => values.every((v) => times(held, v) >= times(values, v))),
      sandwich: () => whole((held) => adds(filling(held))),
      "x-sum": () => whole((held) => adds(held.slice(0, held[0]))),
      skyscraper: () => whole((held) => held.filter((v, i) => v > Math.max(...held.slice(0, i))).length === rule.count),
      entropic: () => within(2, (a, b) => band(a) !== band(b)),
      modular: () => within(value - 1, (a, b) => (a - b) % value !== 0),
      parity: () => steps((a, b) => (a + b) % 2 === 1),
      zipper: () =>
        whole((held) => new Set(held.map((v, i) => (2 * i + 1 === held.length ? v : v + held.at(-1 - i)))).size === 1),
      nabner: () => within(cells.length, (a, b) => Math.abs(a - b) >= 2),
      lockout: () =>
        whole((held) => {
          const [low, high] = [Math.min(held[0], held.at(-1)), Math.max(held[0], held.at(-1))];
          return high - low >= rule.gap && held.slice(1, -1).every((v) => v < low || v > high);
        }),
      "double-arrow": () => whole((held) => held[0] + held.at(-1) === total(held.slice(1, -1))),
      "slow-thermo": () => steps((a, b) => a <= b),
      "sum-line"() {
        const canCut = (held) =>
          held.length === 0 || held.some((_, i) => adds(held.slice(0, i + 1)) && canCut(held.slice(i + 1)));
        const turns = upTo(rule.loop ? cells.length : 1);
        return whole((held) => turns.some((turn) => canCut([...held.slice(turn), ...held.slice(0, turn)])));
      },
      indexing: () =>
        cells.flatMap((cell) => {
          const unitOf = { column: row, row: column, box: region }[rule.direction];
          const unit = all.filter((other) => unitOf(other) === unitOf(cell));
          return unit.map((other, i) => [[cell, other], ([v, w]) => v !== i + 1 || w === unit.indexOf(cell) + 1]);
        }),
      "numbered-room": () => whole((held) => held[held[0] - 1] === value),
      "hidden-skyscraper": () => whole((held) => held.find((v, i) => v < Math.max(...held.slice(0, i))) === value),
      "counting-circles": () => whole((held) => held.every((v) => times(held, v) === v)),
      "same-values": () =>
        whole((held) => {
          const length = held.length / rule.count;
          return new Set(upTo(rule.count).map((i) => `${held.slice(i * length, (i + 1) * length).sort()}`)).size === 1;
        }),
      "contain-exact": () => whole((held) => values.every((v) => times(held, v) === times(values, v))),
      lunchbox: () => [...noRepeats(cells), ...whole((held) => adds(filling(held)))],
      clone: () => whole((held) => `${held.slice(0, held.length / 2)}` === `${held.slice(held.length / 2)}`),
      minimum: () => beside((own, other) => own < other),
      maximum: () => beside((own, other) => own > other),
      "global-entropy": () =>
        all
          .filter((cell) => row(cell) < size - 1 && column(cell) < size - 1)
          .map((cell) => [
            [cell, cell + 1, cell + size, cell + size + 1],
            (held) => new Set(held.map(band)).size === 3,
          ]),
      pairs: () => within(rule.all ? cells.length : 1, (a, b) => rule.pairs.some(([x, y]) => x === a && y === b)),
    }[type]();
  }

  if (onlyRules) return rules.flatMap(ruleTests);
  const givens = valuesOf(grid).flatMap((given, cell) => (given ? [[[cell], ([v]) => v === given]] : []));
  return [...givens, ...alike(row), ...alike(column), ...alike(region), ...rules.flatMap(ruleTests)];
}

const passes = (values, tests) => tests.every(([cells, test]) => test(cells.map((cell) => values[cell])));

/** Whether `solution` keeps the puzzle's givens and obeys all its rules. */
export function obeys(solution, puzzle) {
  const values = valuesOf(solution);
  const isFull = values.length === puzzle.grid.length && values.every((v) => v >= 1 && v * v <= values.length);
  return isFull && passes(values, testsOf(puzzle));
}

/** A test of whether a full grid's values obey the puzzle's `rules`. It takes the givens and the units on trust. */
export function rulesTest(puzzle) {
  const tests = testsOf(puzzle, true);
  return (values) => passes(values, tests);
}

/** Up to `limit` solutions, in order. It fills cell after cell, so it suits a 4×4, a 5×5, or a 6×6 with some givens. */
export function bruteForce(puzzle, limit = Infinity) {
  const givens = valuesOf(puzzle.grid);
  const size = Math.sqrt(givens.length);
  const order = upTo(givens.length).sort((a, b) => !givens[a] - !givens[b]);
  const due = order.map(() => []);
  for (const test of testsOf(puzzle)) due[Math.max(...test[0].map((cell) => order.indexOf(cell)))].push(test);
  const values = [...givens];
  const found = [];
  const fill = (place) => {
    if (place === order.length) found.push(lineOf(values));
    else {
      for (let value = 1; value <= size && found.length < limit; value++) {
        values[order[place]] = value;
        if (passes(values, due[place])) fill(place + 1);
      }
    }
  };
  fill(0);
  return found;
}
