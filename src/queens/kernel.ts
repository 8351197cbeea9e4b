// What assembly/queens exports. Addresses and arguments are explained there.
import { type Wasm, wasm } from "../wasm.js";

interface Address {
  value: number;
}

export interface Exports {
  QUEENS_WALK: Address;
  QUEENS_FOUND: Address;
  QUEENS_OPEN: Address;
  QUEENS_SIGNATURES: Address;
  QUEENS_USED: Address;
  QUEENS_LISTS: Address;
  QUEENS_END: Address;
  queensWalk(n: number, opening: number): number;
  queensQuarter(half: number, columns: number, allRows: number, flip: number, table: number, stop: number): number;
  queensSplit(
    topLeft: number,
    topRight: number,
    bottomLeft: number,
    bottomRight: number,
    allRows: number,
    greater: number,
    lesser: number,
    lists: number,
    listBytes: number,
  ): number;
}

export const kernel = (): Wasm<Exports> => wasm<Exports>("the queens kernel");
