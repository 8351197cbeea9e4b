// A value that has one place left in a unit.
import { isSingle, lowestValue } from "../model/bits.js";
import type { Reason, Technique } from "../model/technique.js";

const LAST_CELL = 1.0;
const IN_BOX = 1.2;
const IN_LINE = 1.5;

export const hiddenSingle: Technique = {
  name: "hidden-single",
  rating: LAST_CELL,
  find(state, found) {
    const { marks, geometry } = state;
    const { units } = geometry;
    for (let unit = 0; unit < units.length; unit++) {
      const members = units[unit];
      let once = 0;
      let twice = 0;
      for (let i = 0; i < members.length; i++) {
        const values = marks[members[i]];
        twice |= once & values;
        once |= values;
      }
      const rating = isSingle(once) ? LAST_CELL : geometry.isBox(unit) ? IN_BOX : IN_LINE;
      for (let rest = once & ~twice; rest !== 0; rest &= rest - 1) {
        let place = 0;
        while ((marks[members[place]] & rest & -rest) === 0) place++;
        found.place(members[place], lowestValue(rest));
        if (found.step(rating)) found.explain(reason(unit, members[place], lowestValue(rest), rating));
      }
    }
  },
};

function reason(unit: number, cell: number, value: number, rating: number): Reason {
  const phrase = rating === LAST_CELL ? "last-cell" : "hidden-single";
  const facts = { phrase, cells: { cell: [cell] }, units: { unit: [unit] }, values: { value: [value] } };
  return { facts, pattern: [[cell, value]] };
}
