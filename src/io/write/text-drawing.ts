// A board drawn in characters, with borders round its boxes or regions.
import type { Shape } from "../../sudoku/shape.js";

/** The lines of the drawing. `cells` has the text of each cell, row by row. */
export function drawText(cells: readonly string[], shape: Shape): string[] {
  const { size, regions } = shape;
  const width = Math.max(...cells.map((cell) => [...cell].length));
  const rows = Array.from({ length: size }, (_, row) =>
    cells.slice(row * size, (row + 1) * size).map((cell) => " ".repeat(width - [...cell].length) + cell),
  );
  return regions ? withRegions(rows, width, regions) : withBoxes(rows, width, shape);
}

function withBoxes(rows: string[][], width: number, { size, box: [boxRows, boxColumns] }: Shape): string[] {
  const border = `${`+${"-".repeat(boxColumns * (width + 1) + 1)}`.repeat(size / boxColumns)}+`;
  const spell = (row: string[]) => `${row.map((cell, i) => `${i % boxColumns ? "" : "| "}${cell} `).join("")}|`;
  return [...rows.flatMap((row, i) => (i % boxRows ? [spell(row)] : [border, spell(row)])), border];
}

/** A border may run along any side of any cell, so there is room for one between all rows and all columns. */
function withRegions(rows: string[][], width: number, labels: string): string[] {
  const size = rows.length;
  const isInside = (index: number) => index >= 0 && index < size;
  const region = (row: number, column: number) =>
    isInside(row) && isInside(column) ? labels[row * size + column] : "";
  const hasTop = (row: number, column: number) => region(row, column) !== region(row - 1, column);
  const hasLeft = (row: number, column: number) => region(row, column) !== region(row, column - 1);
  /** The top left corner of a cell. */
  const corner = (row: number, column: number): string => {
    const across = hasTop(row, column) || hasTop(row, column - 1);
    const down = hasLeft(row, column) || hasLeft(row - 1, column);
    return across ? (down ? "+" : "-") : down ? "|" : " ";
  };
  const above = (row: number) =>
    rows[0].map((_, i) => corner(row, i) + (hasTop(row, i) ? "-" : " ").repeat(width + 2)).join("") + corner(row, size);
  const through = (row: number) => `${rows[row].map((cell, i) => `${hasLeft(row, i) ? "|" : " "} ${cell} `).join("")}|`;
  return [...rows.flatMap((_, row) => [above(row), through(row)]), above(size)];
}
