// The board's eight rotations and reflections.
import { lowBits } from "./board.js";

type Rows = ArrayLike<number>;

/** The least of a solution's eight images, in lexicographic order. */
export function leastImage(rows: Rows): number[] {
  const last = rows.length - 1;
  const columns = transposed(rows);
  return [Array.from(rows), columns]
    .flatMap((image) => [image, image.toReversed()])
    .flatMap((image) => [image, image.map((row) => last - row)])
    .reduce((least, image) => {
      const column = image.findIndex((row, at) => row !== least[at]);
      return column >= 0 && image[column] < least[column] ? image : least;
    });
}

/** Whether no image comes before this solution. Each image starts with a border queen's distance from a corner. */
export function isLeast(rows: Uint8Array): boolean {
  const last = rows.length - 1;
  const distance = (along: number): number => Math.min(along, last - along);
  const rival = Math.min(last - rows[0], distance(rows[last]), distance(rows.indexOf(0)), distance(rows.indexOf(last)));
  return rival === rows[0] ? leastImage(rows).every((row, column) => row === rows[column]) : rival > rows[0];
}

function transposed(rows: Rows): number[] {
  const columns = new Array<number>(rows.length).fill(0);
  for (let column = 0; column < rows.length; column++) columns[rows[column]] = column;
  return columns;
}

/**
 * Of the solutions whose first queen is in row `first`: one for each that a half turn keeps, and two more if a quarter
 * turn does too. No reflection keeps any, so with the total this makes eight times the classes (Burnside's lemma).
 */
export function turnsKept(n: number, first: number): bigint {
  const [last, half] = [n - 1, n >> 1];
  const rows = new Array<number>(n).fill(half);
  // A half turn maps each diagonal to the one as far from the centre on the other side, so both get the same bit.
  // The two long diagonals are their own images, and so are closed.
  const extend = (column: number, free: number, taken: number, falling: number, rising: number): number => {
    if (column === half) return rows.every((row, at) => rows[row] === last - at) ? 3 : 1;
    let found = 0;
    for (let rest = free & ~taken; rest !== 0; rest &= rest - 1) {
      const row = 31 - Math.clz32(rest & -rest);
      const [down, up] = [1 << Math.abs(row - column), 1 << Math.abs(row + column - last)];
      if (falling & down || rising & up) continue;
      rows[column] = row;
      rows[last - column] = last - row;
      found += extend(column + 1, lowBits(n), taken | (1 << row) | (1 << (last - row)), falling | down, rising | up);
    }
    return found;
  };
  return BigInt(extend(0, 1 << first, (n % 2) << half, 1, 1));
}
