// What a record's keys and a table's headers mean.

export type Role =
  | "puzzle"
  /** Or a saved game. */
  | "solution"
  | "name"
  | "box"
  | "boxes"
  | "symbols"
  /** Or `constraints`, or a near miss. */
  | "rules"
  /** Or a near miss. */
  | "regions"
  /** A rule's usual name. */
  | "rule"
  /** A flag for each cell, which tells the givens from the player's digits. */
  | "mask"
  /** It cannot be a rule, and a grid in it is not another puzzle. */
  | "note"
  /** Holds puzzles without naming them. */
  | "container"
  | "other";

const GRID = "(grid|board|string|str|data|line|text)?";

/** The words of each role, as `plain` spells them. docs/formats.md lists the notes and the rules. */
const WORDS: Partial<Record<Role, string>> = {
  puzzle: `(sudoku|initial|start(ing)?|unsolved)?(puzzle|quiz|grid|board|sudoku|problem)${GRID} puzzles quizzes grids boards
    sudokus problems questions? givens mission unsolved 問題 盤面 数独 ナンプレ`,
  solution: `(the|sudoku|puzzle)?(solutions?|solved|soln?|answers?|state|progress|current|saved(game)?|解答?|答え|正解|回答)${GRID}`,
  name: "(puzzle)?(name|title|label|id|uuid|no|number|index|名前|名称|題名|タイトル|番号)",
  box: "box",
  boxes: "(has|use)?(boxes|blocks)",
  symbols: "symbols",
  rules: "constraints? variants?",
  rule: `diagonals? antiking antiknight nonconsecutive windoku disjointgroups jigsaw zones extraregions killer cages?
    killercages? littlekillers? thermos? thermometers? arrows? kropki xv sandwich sandwiches renbans? whispers?
    palindromes? quadruples? fortress oddcells evencells skyscrapers`,
  mask: "(is)?(fixed|given|locked|readonly|initial|original|preset|prefilled|editable)(cells|mask)? mask",
  note: `author setter credit source (source)?url date created time difficulty comments? description notes? tags hash size
    version licen[cs]e copyright moves history marks pencilmarks 作者 日付 難易度 備考
    file status code error guesses count rating level technique atleast steps? seed canonical minimized pearl diamond
    depth candidates sparerules spareclues neighbours line clashingrules suspectrules repairs stuck`,
  container: "data values? items? results? records? rows? cells list entries games? folder opensudoku clues ",
};

const ROLES = /* @__PURE__ */ Object.entries(WORDS).map(
  ([role, words]) => [role as Role, new RegExp(`^(${words.split(/\s+/).join("|")})$`)] as const,
);

/** In any case and width, with only its letters and digits. */
export const plain = (key: string): string =>
  key
    .slice(0, 100)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Whether they are the same, or but for one letter that is lost, added, changed or moved. */
function isNearMiss(key: string, word: string): boolean {
  const shortened = (text: string) => [text, ...Array.from(text, (_, i) => text.slice(0, i) + text.slice(i + 1))];
  return Math.abs(key.length - word.length) < 2 && shortened(key).some((text) => shortened(word).includes(text));
}

/** Records repeat their keys, and a map of names never does. */
const known = new Map<string, Role>();

export function roleOf(key: string): Role {
  let role = known.get(key);
  if (role) return role;
  const word = plain(key);
  role = ROLES.find(([, pattern]) => pattern.test(word))?.[0];
  role ??= (["rules", "regions"] as const).find((name) => isNearMiss(word, name)) ?? "other";
  if (known.size < 1000 && key.length < 100) known.set(key, role);
  return role;
}
