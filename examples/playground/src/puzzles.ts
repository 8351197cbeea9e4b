export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" } as const;

/** As the package spells a cell. */
export const cellName = (cell: number, size: number): string => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** Famous hard puzzles, by their setters' names or the names their setters gave them. */
export const FAMOUS = {
  "Arto Inkala": "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  "Hiroshi Watanabe": ".61..7..3.92..3..............853..........5.45....8....4......1...16.8..6........",
  "Golden Nugget": ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

function shuffled<Item>(items: Iterable<Item>): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

const lineOrder = (): number[] => shuffled([0, 3, 6]).flatMap((first) => shuffled([first, first + 1, first + 2]));

/** The same puzzle with its rows, columns and digits renamed: as hard, but a different search. */
export function disguised(puzzle: string): string {
  const [rows, columns, digits] = [lineOrder(), lineOrder(), shuffled("123456789")];
  let text = "";
  for (const row of rows) for (const column of columns) text += digits[Number(puzzle[row * 9 + column]) - 1] ?? ".";
  return text;
}
