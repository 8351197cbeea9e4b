// An exact set of canonical forms. A `Set` of strings takes several times the memory, and stops at 16 million.
const SIZE = 9;
const FORMS_A_PAGE = 2 ** 14;
const ZERO = 0x30;
/** 2³² over the golden ratio. */
const SCATTER = 0x9e3779b1;

export class FormSet {
  /** The forms in the order in which they came, each row as a decimal number. Growth never copies a page. */
  readonly #pages: Int32Array[] = [];
  /** A hash table, at most half full, of the forms' numbers. An empty slot has -1. */
  #slots = new Int32Array(FORMS_A_PAGE).fill(-1);
  #count = 0;

  /** Adds a form of 81 digits and dots, and returns whether it was new. */
  add(form: string): boolean {
    const slot = this.#slotOf(this.#write(form));
    if (this.#slots[slot] >= 0) return false;
    this.#slots[slot] = this.#count++;
    if (2 * this.#count > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length).fill(-1);
      for (let number = 0; number < this.#count; number++) this.#slots[this.#slotOf(number)] = number;
    }
    return true;
  }

  has(form: string): boolean {
    return this.#slots[this.#slotOf(this.#write(form))] >= 0;
  }

  /** Writes a form after the last one, and returns its number. The next one overwrites it unless it is counted. */
  #write(form: string): number {
    if (this.#pages.length * FORMS_A_PAGE === this.#count) this.#pages.push(new Int32Array(FORMS_A_PAGE * SIZE));
    const page = this.#pages[this.#pages.length - 1];
    for (let row = 0, cell = 0; row < SIZE; row++) {
      let digits = 0;
      // A dot comes before 0 in ASCII.
      for (let i = 0; i < SIZE; i++) digits = digits * 10 + Math.max(form.charCodeAt(cell++) - ZERO, 0);
      page[(this.#count % FORMS_A_PAGE) * SIZE + row] = digits;
    }
    return this.#count;
  }

  #rowOf(number: number, row: number): number {
    return this.#pages[Math.floor(number / FORMS_A_PAGE)][(number % FORMS_A_PAGE) * SIZE + row];
  }

  /** The slot of an equal form, or else the empty slot where this one belongs. */
  #slotOf(number: number): number {
    const slots = this.#slots;
    let hash = 0;
    for (let row = 0; row < SIZE; row++) hash = Math.imul(hash ^ (hash >>> 15) ^ this.#rowOf(number, row), SCATTER);
    let slot = hash >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot] >= 0; slot = (slot + 1) % slots.length) {
      let alike = 0;
      while (alike < SIZE && this.#rowOf(slots[slot], alike) === this.#rowOf(number, alike)) alike++;
      if (alike === SIZE) break;
    }
    return slot;
  }
}
