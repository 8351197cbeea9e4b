// Whether a constraint, on its own, can still hold on a partly filled board. This finds rules that nothing can meet,
// givens that break a rule, and the candidates that a rule leaves. Solving is the engines' job.
import { type Constraint, type Quota, valuesUpTo } from "./constraints.js";
import { bitOf } from "./masks.js";

/** Exact once its cells are filled. Before that, false is certain, and true may be too hopeful. */
export function canHold(constraint: Constraint, board: Uint8Array, size: number): boolean {
  const held = constraint.cells.map((cell) => board[cell]);
  const filled = held.filter(Boolean);
  const choices = (value: number) => (value ? [value] : valuesUpTo(size));

  switch (constraint.kind) {
    case "distinct":
      return new Set(filled).size === filled.length;
    case "among":
      return filled.every((value) => constraint.values.includes(value));
    case "pair": {
      const isOneCell = constraint.cells[0] === constraint.cells[1];
      return choices(held[0]).some((a) => choices(isOneCell ? a : held[1]).some((b) => constraint.allows(a, b)));
    }
    case "sum": {
      const { weights, total, isDistinct } = constraint;
      if (isDistinct) return canAddUp(held, size, total);
      const open = weights.filter((_, i) => !held[i]);
      const rest = weights.reduce((left, weight, i) => left - weight * held[i], total);
      if (open.length === 1 && rest % open[0] !== 0) return false;
      const bound = (extreme: typeof Math.min) =>
        weights.reduce((sum, weight, i) => sum + extreme(weight * (held[i] || 1), weight * (held[i] || size)), 0);
      return bound(Math.min) <= total && total <= bound(Math.max);
    }
    case "thermo":
      return held.reduce((last, value) => (value && value <= last ? Infinity : value || last + 1), 0) <= size;
    case "renban":
      return Math.max(...filled) - Math.min(...filled) < held.length;
    case "count":
      return canFill(constraint.quotas, held, size);
    case "same": {
      const length = held.length / 2;
      const times = (value: number, start: number) =>
        held.slice(start, start + length).filter((each) => each === value).length;
      return (
        [...new Set(filled)].reduce((needed, value) => needed + Math.max(times(value, 0), times(value, length)), 0) <=
        length
      );
    }
    case "cases": {
      const { masks } = constraint;
      for (let start = 0; start < masks.length; start += held.length) {
        if (held.every((value, i) => !value || masks[start + i] & bitOf(value)))
          return new Set(filled).size === filled.length;
      }
      return false;
    }
    case "automaton": {
      const tried = held.map(() => new Set<number>());
      const leadsOn = (state: number | undefined, place: number): boolean => {
        if (state === undefined || tried[place]?.has(state)) return false;
        if (place === held.length) return constraint.accepts(state);
        tried[place].add(state);
        return choices(held[place]).some((value) => leadsOn(constraint.next(state, value, place), place + 1));
      };
      return constraint.starts.some((start) => leadsOn(start, 0));
    }
  }
}

/** Whether there are empty cells enough for what the quotas still need, and room enough for the empty cells. */
function canFill(quotas: readonly Quota[], held: number[], size: number): boolean {
  const open = held.filter((value) => !value).length;
  let needed = 0;
  let room = quotas.flatMap(({ values }) => values).length < size ? open : 0;
  for (const { values, least, most, orNone } of quotas) {
    const count = held.filter((value) => values.includes(value)).length;
    if (count > most) return false;
    if (count > 0 || !orNone) needed += Math.max(least - count, 0);
    room += most - count;
  }
  return needed <= open && open <= room;
}

/** Whether the empty ones can take values that differ from each other and the rest, so that all add up to `total`. */
function canAddUp(held: number[], size: number, total: number): boolean {
  const open = held.filter((value) => !value).length;
  // With no value taken, every sum from the least to the most can be made.
  if (open === held.length) return 2 * total >= open * (open + 1) && 2 * total <= open * (2 * size + 1 - open);
  // By how many values are taken, a bit for each sum that they can make.
  const sums = [1n, ...new Array<bigint>(open).fill(0n)];
  for (const value of valuesUpTo(size).filter((each) => !held.includes(each)))
    for (let taken = open; taken > 0; taken--) sums[taken] |= sums[taken - 1] << BigInt(value);
  const rest = held.reduce((left, value) => left - value, total);
  return rest >= 0 && ((sums[open] >> BigInt(rest)) & 1n) === 1n;
}
