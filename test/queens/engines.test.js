import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { solveQueens } from "../../src/queens/api.ts";
import { baseline, countByBaseline } from "../../src/queens/baseline.ts";
import { boardOf, queensJob } from "../../src/queens/job.ts";
import { listJob } from "../../src/queens/list.ts";
import { weighByPairing } from "../../src/queens/pairing.ts";
import { eachSolution } from "../../src/queens/search.ts";
import { familiesOf, splitTasks, weighBySearch } from "../../src/queens/splits.ts";
import { walker } from "../../src/queens/walk.ts";
import { allSolutions, randomSquares } from "../support/queens.js";
import { seeded, shuffled } from "../support/random.js";

const families = (n) => Array.from({ length: splitTasks(n) }, (_, index) => familiesOf(n, index)).flat();
const total = (n, limits) => families(n).reduce((sum, family) => sum + weighByPairing(family, limits), 0n);

test.each(Object.entries({ baseline, walker }))("%s agrees with the oracle", (_, search) => {
  const random = seeded(1);
  for (let turn = 0; turn < 150; turn++) {
    const n = 1 + random(9);
    const squares = randomSquares(random, n, 2, 30);
    const [board, all] = [boardOf(queensJob(n, squares)), allSolutions(n, squares)];
    expect([...eachSolution(search.list(board), n)]).toEqual(all);
    expect(search.count(board)).toBe(BigInt(all.length));
  }
});

test("both searches pause and go on alike", () => {
  const board = boardOf(queensJob(12));
  const [ours, theirs] = [walker, baseline].map((search) => Buffer.concat([...search.list(board)]));
  expect(ours.length).toBe(12 * 14200);
  expect(ours.equals(theirs)).toBe(true);
});

test.each([14, 15, 17, 18])("the table of endings gives the baseline's solutions at N = %i, between counts", (n) => {
  const random = seeded(n);
  const planted = solveQueens(n);
  const placed = planted.slice(0, n - 12).map((row, column) => [row, column]);
  const squares = Array.from({ length: 6 }, () => [random(n), n - 1 - random(7)]);
  const blocked = squares.filter(([row, column]) => planted[column] !== row);
  const board = boardOf(queensJob(n, { placed, blocked }));
  const ours = Array.from(walker.list(board), (batch) => {
    // A count by halves overwrites the table.
    expect(total(6)).toBe(4n);
    return batch;
  });
  const theirs = Buffer.concat([...baseline.list(board)]);
  expect([Buffer.concat(ours).equals(theirs), theirs.length > 0]).toEqual([true, true]);
});

test.each([1, 2, 3, 4, 11, 12])("the mirror images of an open board of N = %i come in the search's order", (n) => {
  const searched = Buffer.concat([...baseline.list(boardOf(queensJob(n)))]);
  expect(Buffer.concat([...listJob(queensJob(n))]).equals(searched)).toBe(true);
});

test.each([5, 6, 8])("signatures spread over %i bytes give the baseline's counts", (bytes) => {
  for (let n = 2; n <= 13; n++) expect(total(n, { bytes }), `N = ${n}`).toBe(countByBaseline(n));
  expect(total(14, { bytes })).toBe(365596n);
});

test("tables and lists that do not fit are counted in pieces", () => {
  for (const n of [10, 11, 12]) expect(total(n, { room: 4096 }), `N = ${n}`).toBe(countByBaseline(n));
});

test("long lists are partitioned without loss", () => {
  const [family] = familiesOf(18, 30);
  const some = { ...family, splits: family.splits.slice(-6) };
  const expected = weighBySearch(some, walker);
  expect(expected).toBeGreaterThan(50_000n);
  for (const limits of [{}, { bytes: 8 }, { room: 40_000 }]) expect(weighByPairing(some, limits)).toBe(expected);
});

test.each([19, 20, 22, 23, 26, 31, 32])("pairing agrees with the search on a sparse board of N = %i", (n) => {
  const random = seeded(n);
  // A solution of a real split is planted, and each column keeps a few more rows.
  let weighed = 0;
  for (let tries = 0; weighed < 4 && tries < 1000; tries++) {
    const family = shuffled(familiesOf(n, random(splitTasks(n))), random).find(({ splits }) => splits.length > 0);
    if (!family) continue;
    const split = family.splits[random(family.splits.length)];
    const halfOf = (column) => ((split.top >>> column) & 1 ? 0 : (split.bottom >>> column) & 1 ? 2 : 1);
    const isOpen = ([row, column]) =>
      (family.board[column] >>> row) & 1 && Math.sign(2 * row - n + 1) + 1 === halfOf(column);
    const squares = Array.from({ length: n * n }, (_, at) => [at % n, Math.floor(at / n)]);
    const rows = solveQueens(n, { blocked: squares.filter((square) => !isOpen(square)) });
    if (!rows) continue;
    const board = new Int32Array(n);
    for (const [row, column] of squares.filter(isOpen)) {
      if (row === rows[column] || random(n) < (n > 26 ? 8 : 10)) board[column] |= 1 << row;
    }
    const sparse = { ...family, board, splits: [split] };
    const expected = weighBySearch(sparse, walker);
    expect(weighByPairing(sparse)).toBe(expected);
    if (expected > 0n) weighed++;
  }
  expect(weighed).toBe(4);
});

test("without WebAssembly the baseline gives the same answers", () => {
  const script = `
    const { backend, countQueens, queens, solveQueens } = await import(${JSON.stringify(import.meta.url.replace(/test\/queens\/.*/, "dist/index.js"))});
    const placed = [[0, 0]];
    const counts = [countQueens(9), countQueens(11, { distinct: true }), countQueens(8, { placed })].map(Number);
    let refusal;
    try { solveQueens(40, { placed }); } catch (error) { refusal = error.name; }
    console.log(JSON.stringify([backend(), counts, [...queens(6)], solveQueens(8, { placed }), refusal]));`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--jitless", "--input-type=module", "-e", script], {
    encoding: "utf8",
  });
  expect(JSON.parse(stdout)).toEqual([
    "typescript",
    [352, 341, 4],
    allSolutions(6),
    [0, 4, 7, 5, 2, 6, 1, 3],
    "UnsupportedError",
  ]);
  expect(stderr).toContain("using the much slower TypeScript solvers");
});
