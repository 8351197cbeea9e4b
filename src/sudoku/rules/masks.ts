// Sets of values as masks, in which value 1 is bit 0.

export const bitOf = (value: number): number => 1 << (value - 1);

/** The values from `low` to `high`. */
export const maskFrom = (low: number, high: number): number => (1 << high) - bitOf(low);

export const lowestOf = (mask: number): number => 32 - Math.clz32(mask & -mask);

export const highestOf = (mask: number): number => 32 - Math.clz32(mask);

export function countOf(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

export function maskOf(size: number, has: (value: number) => boolean): number {
  let mask = 0;
  for (let value = 1; value <= size; value++) if (has(value)) mask |= bitOf(value);
  return mask;
}

/** The sets of `count` values up to `size` that add up to `total`. It stops once it has more than `most`. */
export function setsWithSum(count: number, total: number, size: number, most = Infinity): number[] {
  const sets: number[] = [];
  const choose = (set: number, left: number, rest: number, highest: number): void => {
    const steps = (left * (left - 1)) / 2;
    if (rest < left + steps || rest > left * highest - steps || sets.length > most) return;
    if (left === 0) sets.push(set);
    else
      for (let value = highest; value >= left; value--) choose(set | bitOf(value), left - 1, rest - value, value - 1);
  };
  choose(0, count, total, size);
  return sets;
}
