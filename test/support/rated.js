// The parts of the rated sets that agreement and speed are measured on, and how agreement is counted.

export const RATED_SETS = [
  { name: "natural", file: "rated/natural.txt", from: 0, to: Infinity },
  { name: "rated to 6.2", file: "rated/rated.txt", from: 0, to: 6.2 },
  { name: "rated 6.5 to 7.6", file: "rated/rated.txt", from: 6.5, to: 7.6 },
  { name: "rated 7.7 to 9.0", file: "rated/rated.txt", from: 7.7, to: 9 },
];

/** Its lines have a pearl and a diamond too. */
export const HARD_SET = { name: "hard", file: "rated/hard.txt", from: 0, to: Infinity };

/** `{ puzzle, rating, pearl, diamond }` for each of a file's lines that is in the set. */
export const ratedIn = (lines, { from, to }) =>
  lines
    .map((line) => line.trim().split(/\s+/))
    .map(([puzzle, ...figures]) => [puzzle, ...figures.map(Number)])
    .map(([puzzle, rating, pearl, diamond]) => ({ puzzle, rating, pearl, diamond }))
    .filter(({ rating }) => rating >= from && rating <= to);

/** The percentages of `results` whose figure is the same as the set's, within 0.1 of it, and within 0.2. */
export function agreement(rated, results, figure = "rating") {
  const gaps = rated.map((known, i) => Math.round(Math.abs(known[figure] - results[i][figure]) * 10));
  const within = (tenths) => (100 * gaps.filter((gap) => gap <= tenths).length) / gaps.length;
  return { same: within(0), close: within(1), near: within(2) };
}

export const agreementText = ({ same, close, near }) =>
  `${same.toFixed(1)}% the same, ${close.toFixed(1)}% within 0.1, ${near.toFixed(1)}% within 0.2`;
