// Which cells must differ, and which are tied by a pair.
import type { Shape } from "../../sudoku/shape.js";
import type { Layout } from "./terms.js";

// What assembly/rules/layout.ts has room for. A unit past the limit still makes its cells peers, which implies the rest.
const MAX_UNITS = 128;
/** A set of cells has a bit for each. */
const SET_WORDS = 8;

/** Most of the work is the same for every board of a shape, so it is done once and copied. */
const byShape = /* @__PURE__ */ new WeakMap<Shape, Peers>();

export class Peers implements Layout {
  private constructor(
    readonly size: number,
    readonly units: (readonly number[])[],
    /** By cell, its peers. A list may be shared with the shape's own, so it is replaced and never changed. */
    readonly lists: (readonly number[])[],
    /** By cell, two sets: its peers, and then itself and the cells that it is tied to. */
    readonly sets: Int32Array,
  ) {}

  static of(shape: Shape): Peers {
    const { size } = shape;
    let own = byShape.get(shape);
    if (!own) {
      own = new Peers(size, [], new Array(size * size).fill([]), new Int32Array(size * size * 2 * SET_WORDS));
      for (const unit of shape.units) own.addDistinct([...unit]);
      for (let cell = 0; cell < size * size; cell++) own.addPartner(cell, cell);
      byShape.set(shape, own);
    }
    return new Peers(size, own.units.slice(), own.lists.slice(), own.sets.slice());
  }

  arePeers(cell: number, other: number): boolean {
    return ((this.sets[cell * 2 * SET_WORDS + (other >> 5)] >> other) & 1) === 1;
  }

  addDistinct(cells: readonly number[]): void {
    for (const cell of cells) {
      let longer: number[] | undefined;
      for (const peer of cells) {
        if (peer === cell || this.arePeers(cell, peer)) continue;
        longer ??= this.lists[cell].slice();
        longer.push(peer);
        this.sets[cell * 2 * SET_WORDS + (peer >> 5)] |= 1 << peer;
      }
      if (longer) this.lists[cell] = longer;
    }
    if (cells.length === this.size && this.units.length < MAX_UNITS) this.units.push(cells);
  }

  addPartner(cell: number, other: number): void {
    this.sets[(cell * 2 + 1) * SET_WORDS + (other >> 5)] |= 1 << other;
  }
}
