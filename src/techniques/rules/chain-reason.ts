// A proof as the facts of a step: "If r1c1 is 5, then r1c2 is 7 (the 12 cage at r1c1) and … But then 3 has no place in
// box 5." That a value leaves its cell's peers goes without saying, so those entries are only drawn.
import type { Constraint } from "../../sudoku/rules/types.js";
import { countBits, isSingle, lowestValue, valuesOf } from "../model/bits.js";
import type { IndexedFacts } from "../model/facts.js";
import type { Candidate, State } from "../model/state.js";
import type { Deduction, Reason } from "../model/technique.js";
import { nameOf } from "./cite.js";
import { equationOf } from "./innies.js";
import { leftoversOf } from "./leftovers.js";
import type { Premise, RulePremise } from "./premise.js";
import type { Proof } from "./proof.js";
import { ASSUMED, LAST_PLACE, LEMMA, NO_CANDIDATE, NO_PLACE, PEER, POINTING } from "./trail.js";

type Lemma = Pick<Deduction, "technique" | "rating">;

/** `lemma` names and rates the inner proofs, if there are any. */
export const chainReason = (state: State, proof: Proof, lemma: Lemma): Reason =>
  new Account(state, proof, lemma).reason;

class Account {
  readonly reason: Reason;
  private readonly statements: IndexedFacts[] = [];
  private readonly pattern = new Map<number, Candidate>();
  private readonly links: Required<Reason>["links"] = [];
  private readonly rules = new Set<number>();
  private readonly areas = new Set<readonly number[]>();
  private readonly lemmas: Deduction[] = [];
  /** The candidates as the reader knows them so far, and the cells that have been said to hold a value. */
  private readonly board: Uint16Array;
  private readonly settled = new Set<number>();

  constructor(
    private readonly state: State,
    private readonly proof: Proof,
    private readonly lemma: Lemma,
  ) {
    const { trail, first, needed } = proof;
    const { entries } = trail;
    this.board = trail.boardAfter(first);
    const { cell } = entries[first];
    const value = lowestValue(this.board[cell] & ~entries[first].values);
    for (let index = first; index < entries.length - 1; index++) if (needed[index]) this.tell(index);
    this.mark(cell, value);
    const failure = this.failure();
    const { statements, rules, lemmas } = this;
    this.reason = {
      facts: {
        phrase: statements.length > 0 ? "rule-chain" : "rule-chain-at-once",
        cells: { assumed: [cell] },
        values: { assumption: [value] },
        parts: { statements, failure: [failure] },
        rules: [...new Set([...rules, ...lemmas.flatMap(({ facts }) => facts?.rules ?? [])])].sort((a, b) => a - b),
      },
      pattern: [...this.pattern.values()],
      links: this.links,
      areas: [...this.areas],
      ...(lemmas.length > 0 && { lemmas }),
    };
  }

  private tell(index: number): void {
    const { board, proof } = this;
    const { cell, values, cause, subject, kept } = proof.trail.entries[index];
    const removed = proof.needed[index];
    if (cause === ASSUMED) {
      board[cell] &= ~values;
      this.settled.add(cell);
    } else if (cause === PEER) {
      if (!this.settled.has(subject)) this.place(subject, values, index, { phrase: "by-last-candidate" });
      board[cell] &= ~values;
      this.whyPeers([subject, cell]);
      this.links.push({
        from: this.mark(subject, lowestValue(values)),
        to: this.mark(cell, lowestValue(values)),
        strong: false,
      });
    } else if (cause === LAST_PLACE) {
      this.place(cell, kept, index, { phrase: "by-last-place", units: { unit: [this.premise(subject).unit ?? 0] } });
    } else if (cause === LEMMA) {
      const inner = proof.lemmas.get(index) as Proof;
      this.lemmas.push({ ...this.lemma, effects: [cell, values], ...chainReason(this.state, inner, this.lemma) });
      this.narrow(cell, removed, { phrase: "by-lemma" });
    } else this.narrow(cell, removed, this.because(cause === POINTING, this.premise(subject), removed));
  }

  /** Says that a cell holds a value, as a strong link from each removal that the entry rests on. */
  private place(cell: number, bit: number, index: number, cause: IndexedFacts): void {
    const { entries } = this.proof.trail;
    const to = this.mark(cell, lowestValue(bit));
    for (const [ground, values] of this.proof.grounds.get(index) ?? []) {
      if (entries[ground].cause === ASSUMED || entries[ground].cause === LAST_PLACE) continue;
      for (const value of valuesOf(values))
        this.links.push({ from: this.mark(entries[ground].cell, value), to, strong: true });
    }
    this.board[cell] = bit;
    this.settled.add(cell);
    this.say("cell-is", cell, bit, cause);
  }

  /** Says what a cell loses or, if that is shorter, what it keeps. */
  private narrow(cell: number, removed: number, cause: IndexedFacts): void {
    const left = this.board[cell] & ~removed;
    const saysLeft = left !== 0 && countBits(left) <= countBits(removed);
    this.board[cell] = left;
    if (isSingle(left)) this.settled.add(cell);
    for (const value of valuesOf(saysLeft ? left : removed)) this.mark(cell, value);
    this.say(saysLeft ? "cell-is" : "cell-is-not", cell, saysLeft ? left : removed, cause);
  }

  /** Claims in a row that have one cause name it once. */
  private say(phrase: string, cell: number, values: number, cause: IndexedFacts): void {
    const claim = { phrase, cells: { cell: [cell] }, values: { values: valuesOf(values) } };
    const last = this.statements.at(-1)?.parts;
    const isSame = cause.phrase !== "by-last-candidate" && JSON.stringify(last?.cause) === JSON.stringify([cause]);
    if (last && isSame) last.claims.push(claim);
    else this.statements.push({ phrase: "statement", parts: { claims: [claim], cause: [cause] } });
  }

  /** The unit or the rule that makes two cells peers. A rule is cited, since a player may overlook it. */
  private whyPeers(cells: readonly number[]): IndexedFacts {
    const { geometry } = this.state;
    const [unit] = geometry.sharedUnits(cells);
    if (unit !== undefined) return { phrase: "the-unit", units: { unit: [unit] } };
    const isGroup = ({ kind, cells: own }: Constraint) =>
      kind === "distinct" && cells.every((cell) => own.includes(cell));
    const rule = geometry.rules.findIndex(({ constraints }) => constraints.some(isGroup));
    this.rules.add(rule);
    return { phrase: "the-rule", parts: { rule: [nameOf(geometry, { rule, cells })] } };
  }

  private because(isPointing: boolean, premise: Premise, values: number): IndexedFacts {
    const parts = { premise: [this.cite(premise)] };
    if (!isPointing) return { phrase: premise.unit === undefined ? "by-rule" : "by-subset", parts };
    const places = premise.cells.filter((cell) => this.board[cell] & values);
    return { phrase: "by-pointing", cells: { places }, parts };
  }

  private failure(): IndexedFacts {
    const { entries } = this.proof.trail;
    const { cause, subject, values } = entries[entries.length - 1];
    if (cause === NO_CANDIDATE) {
      const last = entries[entries.length - 2];
      if (!this.settled.has(subject)) return { phrase: "no-candidate", cells: { cell: [subject] } };
      const value = { value: valuesOf(last.values) };
      if (last.cause !== PEER) return { phrase: "both-ways", cells: { cell: [subject] }, values: value };
      const cells = [last.subject, subject];
      return { phrase: "clash", cells: { cells }, values: value, parts: { premise: [this.whyPeers(cells)] } };
    }
    const premise = this.premise(subject);
    const parts = { premise: [this.cite(premise)] };
    if (cause === NO_PLACE) return { phrase: "no-place", values: { value: valuesOf(values) }, parts };
    return { phrase: premise.unit === undefined ? "no-filling" : "no-unit-filling", parts };
  }

  private cite(premise: Premise): IndexedFacts {
    const { state } = this;
    if (premise.unit !== undefined) return { phrase: "the-unit", units: { unit: [premise.unit] } };
    this.areas.add(premise.cells);
    const leftover = "rule" in premise ? undefined : leftoversOf(state).find((each) => each.premise === premise);
    for (const { rule } of leftover?.clues ?? [premise as RulePremise]) this.rules.add(rule);
    if (leftover) return equationOf(state.geometry, leftover, "the-leftover");
    return { phrase: "the-rule", parts: { rule: [nameOf(state.geometry, premise as RulePremise)] } };
  }

  private premise(index: number): Premise {
    return this.proof.trail.means.premises[index];
  }

  private mark(cell: number, value: number): Candidate {
    this.pattern.set((cell << 5) | value, [cell, value]);
    return [cell, value];
  }
}
