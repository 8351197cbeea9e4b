// Interactive Sudoku Solver (https://github.com/sigh/Interactive-Sudoku-Solver), from a checkout in GRIDLANE_ISS.
import { pathToFileURL } from "node:url";
import { outside } from "./outside.js";

const STATUSES = ["unsolvable", "unique", "multiple"];
const SYMBOLS = "123456789ABCDEFG";

/** A function from a puzzle to one that builds ISS's solver and finds the puzzle's status. Undefined without ISS. */
export async function loadIss() {
  const root = outside("GRIDLANE_ISS", "js");
  if (!root) return undefined;
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SudokuConstraint } = await import(pathToFileURL(`${root}/sudoku_constraint.js`));
  const { SudokuBuilder } = await import(pathToFileURL(`${root}/solver/sudoku_builder.js`));
  return (puzzle) => {
    const constraint = translate(puzzle, SudokuConstraint);
    return () => STATUSES[SudokuBuilder.build(constraint).countSolutions(2)];
  };
}

function translate({ grid, regions, rules = [] }, Iss) {
  const size = Math.sqrt(grid.length);
  const shape = new Iss.Shape(`${size}x${size}`);
  const geometry = new Iss.Container([shape]).getGeometry();
  const idAt = (cell) => geometry.makeCellId(Math.floor(cell / size), cell % size);
  const idOf = (name) => geometry.makeCellId(...name.match(/\d+/g).map((number) => number - 1));
  const pair = (test, cells) => new Iss.Pair(Iss.Pair.fnToKey(test, size), "", ...cells);

  function translateRule({ type, sum, value, values, ...rule }) {
    const cells = rule.cells?.map(idOf);
    return {
      diagonal: () => new Iss.Diagonal(rule.direction === "up" ? 1 : -1),
      "anti-knight": () => new Iss.AntiKnight(),
      "anti-king": () => new Iss.AntiKing(),
      "non-consecutive": () => new Iss.AntiConsecutive(),
      windoku: () => new Iss.Windoku(),
      "disjoint-groups": () => new Iss.DisjointSets(),
      distinct: () => new Iss.AllDifferent(...cells),
      cage: () => new Iss.Cage(sum ?? 0, ...cells),
      sum: () => new Iss.Sum(sum, ...cells),
      thermo: () => new Iss.Thermo(...cells),
      arrow() {
        const all = [...rule.circle.map(idOf), ...cells];
        return rule.circle.length > 1 ? new Iss.PillArrow(rule.circle.length, ...all) : new Iss.Arrow(...all);
      },
      whisper: () => new Iss.Whisper(rule.gap, ...cells),
      renban: () => new Iss.Renban(...cells),
      palindrome: () => new Iss.Palindrome(...cells),
      between: () => new Iss.Between(...cells),
      "region-sum": () => new Iss.RegionSumLine(...cells),
      difference: () => (value === 1 ? new Iss.WhiteDot(...cells) : pair((a, b) => Math.abs(a - b) === value, cells)),
      ratio: () =>
        value === 2 ? new Iss.BlackDot(...cells) : pair((a, b) => a === b * value || b === a * value, cells),
      xv: () => new Iss[sum === 10 ? "X" : "V"](...cells),
      greater: () => new Iss.Thermo(...cells.toReversed()),
      // ISS has one rule for both kinds of dot, and the sets always give the two together.
      "all-differences-given": () => new Iss.StrictKropki(),
      "all-ratios-given": () => [],
      "all-xv-given": () => new Iss.StrictXV(),
      candidates: () => cells.map((cell) => new Iss.Given(cell, ...values)),
      quad: () => new Iss.Quad(cells[0], ...values),
      sandwich: () => Iss.Sandwich.fromCells(sum, cells, geometry),
      "x-sum": () => Iss.XSum.fromCells(sum, cells, geometry),
      skyscraper: () => Iss.Skyscraper.fromCells(rule.count, cells, geometry),
      entropic: () => new Iss.Entropic(...cells),
      modular: () => new Iss.Modular(value, ...cells),
      parity: () => new Iss.Modular(2, ...cells),
      zipper: () => new Iss.Zipper(...cells),
      nabner: () =>
        new Iss.PairX(
          Iss.PairX.fnToKey((a, b) => Math.abs(a - b) > 1, size),
          "",
          ...cells,
        ),
      lockout: () => new Iss.Lockout(rule.gap, ...cells),
      "double-arrow": () => new Iss.DoubleArrow(...cells),
      "slow-thermo": () => pair((a, b) => a <= b, cells),
      "sum-line": () => new Iss.SumLine(sum, ...cells, ...(rule.loop ? ["LOOP"] : [])),
      indexing: () => new Iss.Indexing({ row: "R", column: "C" }[rule.direction], ...cells),
      "numbered-room": () => Iss.NumberedRoom.fromCells(value, cells, geometry),
      "hidden-skyscraper": () => Iss.HiddenSkyscraper.fromCells(value, cells, geometry),
      "counting-circles": () => new Iss.CountingCircles(...cells),
      "same-values": () => new Iss.SameValues(rule.count, ...cells),
      "contain-exact": () => new Iss.ContainExact(values.join("_"), ...cells),
      lunchbox: () => new Iss.Lunchbox(sum, ...cells),
      "global-entropy": () => new Iss.GlobalEntropy(),
      pairs() {
        const Kind = rule.all ? Iss.PairX : Iss.Pair;
        const isListed = (a, b) => rule.pairs.some(([first, second]) => first === a && second === b);
        return new Kind(Kind.fnToKey(isListed, size), "", ...cells);
      },
    }[type]();
  }

  const cellsOf = (label) => [...regions].flatMap((other, cell) => (other === label ? idAt(cell) : []));
  return new Iss.Container([
    shape,
    ...(regions ? [new Iss.NoBoxes()] : []),
    ...[...new Set(regions)].map((label) => new Iss.Jigsaw(geometry.name, ...cellsOf(label))),
    ...[...grid].flatMap((symbol, cell) =>
      symbol === "." ? [] : new Iss.Given(idAt(cell), SYMBOLS.indexOf(symbol) + 1),
    ),
    ...rules.flatMap(translateRule),
  ]);
}
