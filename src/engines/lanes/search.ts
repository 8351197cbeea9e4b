// A pausable search on the lanes. It keeps its frames here, so that dropping it frees them.
import { SLOT } from "../../sudoku/batch.js";
import { type Board, marksOf } from "../../sudoku/board.js";
import type { Search } from "../engine.js";
import { FRAME_WORDS, type Frame, framesAround, join, separate, toFrame, toMarks } from "./frames.js";
import { kernel, type Rescue } from "./kernel.js";

const ZERO = 0x30;
const FRAME_BYTES = FRAME_WORDS * Uint32Array.BYTES_PER_ELEMENT;
// Some pencil-mark puzzles are simply long, and the lanes are far quicker at those. So each time a rescue fails,
// both engines get more room, and the lanes get most of it.
const PATIENCE_GROWTH = 8;
const TRIAL_GROWTH = 2;

/** A frame in which the rescuer has found one solution, and has yet to look for another. */
interface Rescued {
  frame: Frame;
  search: Search;
  /** Whether it is `maxGuesses`, rather than the trial, that bounds the rescuer. */
  isCutShort: boolean;
}

export class LanesSearch implements Search {
  readonly solution = new Uint8Array(SLOT);
  guesses = 0;
  stopped = false;
  /** The unexplored frames. Every solution not yet found is in exactly one. */
  private frames: Uint32Array;
  /** What the search has learned of where to guess, which is as large as a frame. */
  private readonly killers = new Uint32Array(FRAME_WORDS);
  private found = 0;
  private started = false;
  /** Whether it last stopped at a guess that it was not allowed. */
  private stuck = false;
  private failedRescues = 0;
  private rescued: Rescued | undefined;
  /** Solutions found but not yet handed out, as text. */
  private ready: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly board: Board,
    private readonly maxGuesses: number,
    private readonly rescue?: Rescue,
  ) {
    this.frames = toFrame(marksOf(board));
  }

  find(wanted: number): number {
    let passed = 0;
    while (passed < wanted) {
      const taken = Math.min(wanted - passed, this.ready.length / SLOT);
      if (taken > 0) {
        for (let cell = 0; cell < SLOT; cell++) this.solution[cell] = this.ready[cell] - ZERO;
        this.ready = this.ready.subarray(taken * SLOT);
        passed += taken;
      } else if (this.rescued) this.takeBack(this.rescued);
      else if (this.frames.length === 0) break;
      else if (this.stuck && this.guesses === this.maxGuesses) {
        this.stopped = true;
        break;
      } else if (this.stuck && this.rescue) this.handOver(this.rescue);
      // Reading ahead by as many as were found keeps the first solutions prompt, and the rest cheap.
      else this.explore(Math.max(wanted - passed, this.found));
    }
    return passed;
  }

  private explore(solutions: number): void {
    const { memory, exports, addresses, slotCount } = kernel();
    const { stack } = addresses;
    const wanted = Math.min(solutions, slotCount);
    const patience = (this.rescue?.patience ?? Infinity) * PATIENCE_GROWTH ** this.failedRescues;
    memory.write(stack, this.frames);
    memory.write(addresses.killers, this.killers);
    if (this.started) exports.resumeSearch(stack + this.frames.byteLength - FRAME_BYTES, this.guesses);
    else exports.startSearch();
    this.started = true;
    const found = exports.listSolutions(wanted, this.maxGuesses, patience);
    const frameCount = (exports.searchTop.value - stack) / FRAME_BYTES + 1;
    this.frames = memory.read(stack, new Uint32Array(frameCount * FRAME_WORDS));
    memory.read(addresses.killers, this.killers);
    this.ready = memory.read(addresses.solutions, new Uint8Array(found * SLOT));
    this.found += found;
    this.guesses = exports.searchGuesses.value;
    this.stuck = found < wanted;
  }

  /** Has the rescuer refute the newest frames, until one has a solution or is too much for it. */
  private handOver({ engine, trial }: Rescue): void {
    this.stuck = false;
    // Until a solution is found, the frames have the same solutions as the puzzle, which is quicker to refute whole.
    const whole = this.found === 0;
    const frames = whole ? [toFrame(marksOf(this.board))] : separate(this.frames);
    while (frames.length > 0 && !this.rescued) {
      const frame = frames[frames.length - 1];
      const allowed = trial * TRIAL_GROWTH ** this.failedRescues;
      const budget = Math.min(allowed, this.maxGuesses - this.guesses);
      const search = engine.search({ ...this.board, marks: toMarks(frame) }, budget);
      const isSolved = search.find(1) > 0;
      this.guesses += search.guesses;
      if (isSolved) {
        this.ready = search.solution.map((value) => value + ZERO);
        this.found++;
        this.rescued = { frame, search, isCutShort: budget < allowed };
      } else if (search.stopped) {
        this.failedRescues++;
        if (whole) return;
        break;
      }
      frames.pop();
    }
    this.frames = join(frames);
  }

  /** Unless the rescuer shows that its solution is the frame's only one, the rest of the frame goes on the stack. */
  private takeBack({ frame, search, isCutShort }: Rescued): void {
    this.rescued = undefined;
    const solution = search.solution.slice();
    const guessesBefore = search.guesses;
    if (search.find(1) || search.stopped)
      this.frames = join([...separate(this.frames), ...framesAround(frame, solution)]);
    this.guesses += search.guesses - guessesBefore;
    this.stuck = search.stopped && isCutShort;
  }
}
