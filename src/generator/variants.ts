// The board of one attempt, with every cell filled. For a variant, its cages or regions are drawn too.
import { quote } from "../errors.js";
import type { Board } from "../sudoku/board.js";
import { regionShape } from "../sudoku/regions.js";
import { readRules } from "../sudoku/rules/read.js";
import { shapeOf, usualBox } from "../sudoku/shape.js";
import { LEVELS } from "../techniques/levels.js";
import { type CageStyle, drawCages } from "./cages.js";
import { dealGrid } from "./deal.js";
import type { Difficulty } from "./difficulty.js";
import { drawRegions } from "./jigsaw.js";
import type { Random } from "./random.js";
import type { Searches } from "./searches.js";
import { drawSolution } from "./solution.js";
import type { Symmetry } from "./symmetry.js";

export const VARIANTS = ["killer", "jigsaw"] as const;

export type Variant = (typeof VARIANTS)[number];

/** Larger cages make a killer harder, and so does a larger board. */
const CAGE_SIZES = [
  { upTo: 9, easy: [2, 2, 3], usual: [2, 3, 4, 5], diabolical: [2, 3, 4] },
  { upTo: 12, easy: [2], usual: [2, 2, 3], diabolical: [2, 2, 3] },
  { upTo: 16, easy: [2], usual: [2, 2, 3], diabolical: [2] },
];
const DIABOLICAL_SPREAD = 3;
const HARDEST_KILLER = 8.8;

export function checkVariant(name: unknown): Variant | undefined {
  if (name === undefined || VARIANTS.includes(name as Variant)) return name as Variant | undefined;
  throw new RangeError(`unknown variant ${quote(name)}: expected ${VARIANTS.join(", ")}`);
}

/** What a request says of its boards. A jigsaw's `empty` has the regions from which it starts. */
export interface BoardRequest {
  empty: Board;
  variant: Variant | undefined;
  symmetry: Symmetry;
  difficulty: Difficulty | undefined;
}

/** Undefined if the cages or regions that were drawn will not do. */
export function drawBoard(request: BoardRequest, random: Random, searches: Searches): Board | undefined {
  if (request.variant === "killer") return drawKiller(request, random, searches);
  if (request.variant === "jigsaw") return drawJigsaw(request.empty, random, searches);
  return { ...request.empty, cells: drawSolution(request.empty, random, searches) };
}

export const rulesOf = ({ rules = [] }: Board) => rules.map(({ rule }) => rule);

/** A killer that needs more than plain chains takes seconds to rate, and few people could finish it. */
export function withCeiling(difficulty: Difficulty | undefined, variant: Variant | undefined): Difficulty | undefined {
  const isOpen = variant === "killer" && difficulty?.most === Infinity && difficulty.least <= HARDEST_KILLER;
  return isOpen ? { ...difficulty, most: HARDEST_KILLER } : difficulty;
}

/** An empty board of the kind that the attempts have, for the checks of a request. */
export function sampleOf(empty: Board, variant: Variant | undefined): Board {
  if (variant !== "killer") return empty;
  return {
    ...empty,
    rules: readRules([...rulesOf(empty), { type: "cage", cells: ["r1c1", "r1c2"], sum: 3 }], empty.shape),
  };
}

/** The cages alone must leave one solution. */
function drawKiller({ empty, symmetry, difficulty }: BoardRequest, random: Random, searches: Searches) {
  const grid = drawSolution(empty, random, searches);
  const cages = drawCages(grid, empty.shape, symmetry, cageStyle(empty.shape.size, difficulty), random);
  if (!cages) return undefined;
  const bare = { ...empty, rules: readRules([...rulesOf(empty), ...cages], empty.shape) };
  return searches.solutions(bare, 2).length === 1 ? { ...bare, cells: grid } : undefined;
}

function cageStyle(size: number, difficulty: Difficulty | undefined): CageStyle {
  const { least = 0, most = Infinity } = difficulty ?? {};
  const { easy, usual, diabolical } = CAGE_SIZES.filter(({ upTo }) => size <= upTo)[0];
  if (least >= LEVELS.diabolical.minRating) return { sizes: diabolical, spread: DIABOLICAL_SPREAD };
  return { sizes: most < LEVELS.medium.minRating ? easy : usual, spread: Infinity };
}

function drawJigsaw(empty: Board, random: Random, searches: Searches): Board | undefined {
  const { size, box } = empty.shape;
  const boxes = usualBox(size) && shapeOf(size * size, box);
  const grid = boxes && !empty.rules ? dealGrid(boxes, random) : drawSolution(empty, random, searches);
  const regions = drawRegions(grid, empty.shape.regions as string, random);
  if (!regions) return undefined;
  const shape = regionShape([...regions], grid.length, boxes?.box);
  const full = { ...empty, shape, rules: readRules(rulesOf(empty), shape), cells: grid };
  // A rule may depend on the regions, as a region-sum line does.
  return full.rules && searches.solutions(full, 1).length === 0 ? undefined : full;
}
