// A module that passes for ours but gives wrong answers, as on an engine that compiles SIMD wrongly.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { digits, solves } from "../support/oracle.js";
import { GOLDEN_NUGGET } from "../support/puzzles.js";

const HONEST = readFileSync("build/solver.wasm");

/** Each fault swaps one instruction's bytes for another's. */
const FAULTS = {
  "i32x4.shr_u shifts left": ["\xfd\xad\x01", "\xfd\xab\x01"],
  "i8x16.min_u takes the greater": ["\xfd\x77", "\xfd\x79"],
  "v128.and is an OR": ["\xfd\x4e", "\xfd\x50"],
};

const lyingModule = (fault) =>
  new WebAssembly.Module(Buffer.from(HONEST.toString("latin1").replaceAll(...FAULTS[fault]), "latin1"));

let warn;
beforeEach(() => {
  vi.resetModules();
  warn = vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => warn.mockRestore());
// Test files share their modules, and the next one must not get a boundary that these tests have set up.
afterAll(() => vi.resetModules());

const onFirstUse = (boundary, module) => boundary.adoptModules({ solver: module });
const byInit = (boundary, module) => boundary.init(module);

test.each([
  ["i32x4.shr_u shifts left", onFirstUse, /wrong answer to a known puzzle/],
  ["i32x4.shr_u shifts left", byInit, /wrong answer to a known puzzle/],
  ["i8x16.min_u takes the greater", onFirstUse, /out of bounds/],
  ["v128.and is an OR", onFirstUse, /wrong answer to a known puzzle/],
])("a module that lies is dropped with one warning: %s", async (fault, install, cause) => {
  const boundary = await import("../../src/wasm.ts");
  const { solve } = await import("../../src/operations/solve.ts");
  await install(boundary, lyingModule(fault));
  const { status, solution } = solve(GOLDEN_NUGGET);
  expect([boundary.backend(), status]).toEqual(["typescript", "unique"]);
  expect(solves(digits(solution), digits(GOLDEN_NUGGET))).toBe(true);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(cause)]]);
  expect(boundary.shareModules()).toBeNull();
});

test("an honest module is kept, in silence", async () => {
  const boundary = await import("../../src/wasm.ts");
  await boundary.init(new WebAssembly.Module(HONEST));
  expect([boundary.backend(), warn.mock.calls]).toEqual(["wasm", []]);
});
