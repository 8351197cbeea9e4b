// The driver of assembly/reasoning. A set of values is a bit mask, and a board is such a set for each cell.
import kernelBytes from "../../../build/reasoning.wasm";
import { wasmModule } from "../../wasm.js";
import type { Geometry } from "../model/geometry.js";
import { peerSetsOf, wordsOf } from "./encode.js";
import type { Premise } from "./premise.js";

type Address = WebAssembly.Global<"i32">;

interface Exports {
  reasoningPeers: Address;
  reasoningBoard: Address;
  reasoningCandidates: Address;
  reasoningKept: Address;
  reasoningDepths: Address;
  reasoningActive: Address;
  reasoningTrail: Address;
  reasoningPremises: Address;
  reasoningStart(cellCount: number): void;
  reasoningWork(): number;
  reasoningFilter(premise: number): number;
  reasoningRequired(premise: number, values: number): number;
  reasoningSearch(premiseCount: number, strength: number, floor: number, limit: number, work: number): number;
  reasoningFollow(premiseCount: number, strength: number, cell: number, values: number): number;
}

// How much each wave of a chain concludes, as in assembly/reasoning/wave.ts.
export const RULES_ONLY = 0;
export const WITH_LAST_PLACES = 1;
export const WITH_PATTERNS = 2;

/** What a chain may use. */
export interface Means {
  readonly premises: readonly Premise[];
  readonly strength: number;
}

/** A candidate that fails after so many waves. */
export interface Refuted {
  cell: number;
  value: number;
  depth: number;
}

const MAX_VALUES = 16;
export const TRAIL_ENTRY_WORDS = 4;

const instance = /* @__PURE__ */ wasmModule<Exports>("reasoning", kernelBytes);

/** The one whose premises are in the kernel's memory. */
let resident: Kernel | undefined;

/** The kernel, as one solve of one puzzle uses it. Several may take turns, at the cost of writing their premises again. */
export class Kernel {
  private readonly wasm = instance("reasoning with rules");
  private readonly exports = this.wasm.exports;
  private readonly candidatesAt = this.exports.reasoningCandidates.value;
  private readonly keptAt = this.exports.reasoningKept.value;
  private readonly addresses = new Map<Premise, number>();
  private end = 0;
  private active: readonly Premise[] | undefined;

  /** `work` is how much its searches for chains may do in all. It is a count, so results never depend on a clock. */
  constructor(
    private readonly geometry: Geometry,
    public work: number,
  ) {}

  /** Of the candidates of each of its cells, those that are in a filling. Undefined if there is no filling. */
  filter(premise: Premise, candidates: Uint16Array): Uint16Array | undefined {
    if (!this.canFill(premise, candidates)) return undefined;
    return this.wasm.read(this.keptAt, new Uint16Array(candidates.length));
  }

  canFill(premise: Premise, candidates: Uint16Array): boolean {
    const address = this.addressOf(premise);
    this.wasm.write(this.candidatesAt, candidates);
    return this.exports.reasoningFilter(address) !== 0;
  }

  /** Those of the values that every filling has. */
  required(premise: Premise, candidates: Uint16Array, values: number): number {
    const address = this.addressOf(premise);
    this.wasm.write(this.candidatesAt, candidates);
    return this.exports.reasoningRequired(address, values);
  }

  /** The candidates that fail within `floor` waves or, if none does, soonest within `limit`. None once work runs out. */
  search(board: Uint16Array, means: Means, floor: number, limit: number): Refuted[] {
    const { wasm, exports } = this;
    this.prepare(board, means);
    const isDone = exports.reasoningSearch(means.premises.length, means.strength, floor, limit, this.work);
    this.work -= exports.reasoningWork();
    if (!isDone) return [];
    const refuted: Refuted[] = [];
    let least = Infinity;
    wasm.read(exports.reasoningDepths.value, new Uint8Array(board.length * MAX_VALUES)).forEach((depth, i) => {
      if (depth === 0) return;
      refuted.push({ cell: Math.floor(i / MAX_VALUES), value: (i % MAX_VALUES) + 1, depth });
      least = Math.min(least, depth);
    });
    return refuted.filter(({ depth }) => depth <= Math.max(least, floor));
  }

  /** What follows if the cell holds one of the values, as assembly/reasoning/trail.ts draws it. */
  follow(board: Uint16Array, means: Means, cell: number, values: number): Int32Array {
    const { wasm, exports } = this;
    this.prepare(board, means);
    const length = exports.reasoningFollow(means.premises.length, means.strength, cell, values);
    this.work -= exports.reasoningWork();
    return wasm.read(exports.reasoningTrail.value, new Int32Array(length * TRAIL_ENTRY_WORDS));
  }

  private prepare(board: Uint16Array, { premises }: Means): void {
    const { wasm, exports } = this;
    this.moveIn();
    if (this.active !== premises) {
      const addresses = Int32Array.from(premises, (premise) => this.addressOf(premise));
      wasm.write(exports.reasoningActive.value, addresses);
      this.active = premises;
    }
    wasm.write(exports.reasoningBoard.value, board);
    // What single rules took is not charged to the chains.
    exports.reasoningWork();
  }

  private addressOf(premise: Premise): number {
    this.moveIn();
    let address = this.addresses.get(premise);
    if (address === undefined) {
      const words = wordsOf(premise, this.geometry);
      address = this.end;
      this.end += words.byteLength;
      this.wasm.reserve(this.end);
      this.wasm.write(address, words);
      this.addresses.set(premise, address);
    }
    return address;
  }

  private moveIn(): void {
    if (resident === this) return;
    const { wasm, exports, geometry } = this;
    resident = this;
    this.addresses.clear();
    this.active = undefined;
    this.end = exports.reasoningPremises.value;
    exports.reasoningStart(geometry.peers.length);
    wasm.write(exports.reasoningPeers.value, peerSetsOf(geometry));
  }
}
