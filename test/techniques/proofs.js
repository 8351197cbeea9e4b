// Checks a chain from its facts and lemmas alone, as a sceptical reader would. It knows no solution and no kernel.
import { candidates } from "../../dist/index.js";
import { peersOf } from "../support/oracle.js";

/** The candidates of each cell. A filled cell has one. */
class Marks {
  constructor(box, peers, values) {
    Object.assign(this, { box, peers, size: box[0] * box[1], values: values.map((own) => new Set(own)) });
  }

  copy = () => new Marks(this.box, this.peers, this.values);
  at = ([row, column]) => row * this.size + column;
  has = ([cell, value]) => this.values[cell].has(value);
  remove = ([cell, value]) => this.values[cell].delete(value);
  clash = ([a, v], [b, w]) => (a === b ? v !== w : v === w && this.peers[a].includes(b));
  candidate = ({ cell, value }) => [this.at(cell), value];

  place([cell, value]) {
    this.values[cell] = new Set(this.has([cell, value]) ? [value] : []);
    for (const peer of this.peers[cell]) this.remove([peer, value]);
  }

  take({ placed, removed }) {
    for (const mark of placed) this.place(this.candidate(mark));
    for (const mark of removed) this.remove(this.candidate(mark));
  }

  unitsOf(cell) {
    const [row, column] = [Math.floor(cell / this.size), cell % this.size];
    const box = row - (row % this.box[0]) + Math.floor(column / this.box[1]);
    return { row: row + 1, column: column + 1, box: box + 1 };
  }

  inCell = (cell) => [...this.values[cell]].map((value) => [cell, value]);
  inUnit = ({ kind, number }, value) =>
    this.values.flatMap((own, cell) => (own.has(value) && this.unitsOf(cell)[kind] === number ? [[cell, value]] : []));
  /** What is left of the cell, or of the value in the unit, that some facts name. */
  inGroup = ({ cells, units, values }) =>
    units.unit ? this.inUnit(units.unit[0], values.value[0]) : this.inCell(this.at(cells.cell[0]));
  /** The candidate of a clause such as "r1c1 is 3". */
  named = ({ cells, values }) => [this.at(cells.cell[0]), values.value[0]];
}

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const isOnly = (candidate, group) => group.every((member) => same(member, candidate));

function insist(holds, what, facts) {
  if (!holds) throw new Error(`${what}: ${JSON.stringify(facts)}`);
}

/** The marks after a branch that is told in clauses, and the candidates that it makes true. */
function followClauses(before, { parts: { assumption, consequences = [] } }) {
  const marks = before.copy();
  const trues = [marks.named(assumption[0])];
  for (const clause of consequences) {
    const candidate = marks.named(clause);
    const [cell, value] = candidate;
    if (clause.phrase === "chain-is-not") {
      const clashes = trues.some((other) => marks.clash(other, candidate));
      insist(clashes, "nothing rules it out", clause);
      marks.remove(candidate);
      continue;
    }
    const units = Object.entries(marks.unitsOf(cell)).map(([kind, number]) => marks.inUnit({ kind, number }, value));
    const groups = clause.phrase === "chain-is" ? [marks.inCell(cell), ...units] : [marks.inGroup(clause)];
    const isLast = groups.some((group) => isOnly(candidate, group));
    insist(isLast, "it is not the last of its group", clause);
    trues.push(candidate);
  }
  return { marks, trues };
}

/** The same for a branch that is told in lemmas. */
function followLemmas(before, assumption, lemmas) {
  const marks = before.copy();
  const trues = [marks.named(assumption)];
  marks.place(trues[0]);
  for (const lemma of lemmas) {
    checkProof(marks, lemma);
    marks.take(lemma);
    trues.push(...lemma.placed.map(marks.candidate));
  }
  return { marks, trues };
}

/** Whether each group can have a true member, with no clash among those or with the ones chosen so far. */
const canFill = (marks, [group, ...rest], chosen) =>
  !group ||
  group.some(
    (member) => !chosen.some((other) => marks.clash(other, member)) && canFill(marks, rest, [...chosen, member]),
  );

function checkPattern(marks, { facts, pattern, removed }) {
  const { cells, units, values } = facts;
  const named =
    units.units.length > 0
      ? units.units.flatMap((unit) => values.values.map((value) => marks.inUnit(unit, value)))
      : cells.cells.map((cell) => marks.inCell(marks.at(cell)));
  const isShown = (member) => pattern.some((mark) => same(marks.candidate(mark), member));
  const groups = named.filter((group) => group.every(isShown));
  for (const mark of removed) insist(!canFill(marks, groups, [marks.candidate(mark)]), "the pattern allows it", facts);
}

function checkProof(marks, step) {
  const { placed, removed, lemmas } = step;
  const facts = step.facts.phrase === "chain-placing" ? step.facts.parts.argument[0] : step.facts;
  const { phrase, parts } = facts;
  const conclusion = marks.candidate([...placed, ...removed][0]);
  if (phrase.startsWith("lemma-single")) return insist(isOnly(conclusion, marks.inGroup(facts)), "no single", facts);
  if (phrase.startsWith("lemma-")) return checkPattern(marks, step);

  insist(placed.length + removed.length === 1, "it proves only one thing", facts);
  if (parts.emptied) {
    const end = lemmas ? followLemmas(marks, parts.assumption[0], lemmas) : followClauses(marks, parts.branches[0]);
    const isRefuted = end.marks.inGroup(parts.emptied[0]).length === 0;
    return insist(isRefuted && removed.length === 1 && same(end.trues[0], conclusion), "no contradiction", facts);
  }
  const ends = lemmas
    ? lemmas.map((one) => followLemmas(marks, one.facts.parts.assumption[0], one.lemmas))
    : parts.branches.map((branch) => followClauses(marks, branch));
  const isTried = (member) => ends.some(({ trues }) => same(trues[0], member));
  insist(marks.inGroup(parts.opening[0]).every(isTried), "a case is missing", facts);
  const isShown = (end) =>
    placed.length > 0 ? end.trues.some((one) => same(one, conclusion)) : !end.marks.has(conclusion);
  insist(ends.every(isShown), "a case does not show it", facts);
}

/** Plays the steps of a puzzle, and throws at any with lemmas that does not prove what it claims. */
export function checkNestedSteps(puzzle, steps, box = [3, 3], peers = peersOf(box)) {
  const marks = new Marks(box, peers, candidates(puzzle));
  for (const step of steps) {
    if (step.lemmas) checkProof(marks, step);
    marks.take(step);
  }
}

/** Some steps, and their lemmas at every depth. */
export const withLemmas = (steps) => steps.flatMap((step) => [step, ...withLemmas(step.lemmas ?? [])]);
