// The drawings that f-puzzles and SudokuPad show without knowing what they mean. Each is an item under one of these keys.
export const DRAWING_KEYS = ["line", "circle", "rectangle", "text", "cage"] as const;

export type Drawing = [key: (typeof DRAWING_KEYS)[number], item: Record<string, unknown>];

const INK = "#000000";
const PAPER = "#FFFFFF";

export const line = (cells: string[], colour: string, width = 0.25): Drawing => [
  "line",
  { lines: [cells], outlineC: colour, width },
];

export const text = (cells: string[], value: unknown, size = 0.7, angle = 0): Drawing => [
  "text",
  { cells, value: String(value), fontC: INK, size, ...(angle && { angle }) },
];

export const outline = (cells: string[], value?: string, colour = INK): Drawing => [
  "cage",
  { cells: [...new Set(cells)], outlineC: colour, fontC: INK, value },
];

const shape = (cell: string, edge: string, inside: string, side: number) => ({
  cells: [cell],
  baseC: inside,
  outlineC: edge,
  fontC: INK,
  width: side,
  height: side,
});

export const circle = (cell: string, edge = INK, inside = PAPER, side = 0.8): Drawing => [
  "circle",
  shape(cell, edge, inside, side),
];

export const square = (cell: string, edge = INK): Drawing => ["rectangle", shape(cell, edge, PAPER, 0.75)];

export const diamond = (cell: string, edge = INK): Drawing => [
  "rectangle",
  { ...shape(cell, edge, PAPER, 0.6), angle: 45 },
];

export const endsOf = (cells: string[]): string[] => [cells[0], cells[cells.length - 1]];
