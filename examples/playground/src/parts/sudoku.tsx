// A board that can be written on: the package's picture, with a grid of clear cells over it, and its keypad.
import { drawPuzzle } from "gridlane/io";
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { language, say } from "../words/say.js";
import { Cells } from "./cells.js";
import { Button } from "./controls.js";
import { type Editor, takeKeys } from "./keys.js";

/** In a picture, the grid runs from 0 to this both ways. Outside clues and the legend lie around it. */
const GRID = 900;

/** With its legend in the page's language. */
export const draw: typeof drawPuzzle = (puzzle, options) =>
  drawPuzzle(puzzle, { ...options, language: language.value });

interface SudokuProps extends ComponentProps<typeof Cells> {
  svg: string;
  /** For following a sentence that speaks of `r4c7`. */
  isNumbered?: boolean;
}

export function Sudoku({ svg, isNumbered, ...cells }: SudokuProps) {
  const [left, top, width, height] = (/viewBox="(.*?)"/.exec(svg) as string[])[1].split(" ").map(Number);
  const percent = (part: number, all: number) => `${(100 * part) / all}%`;
  const place = {
    left: percent(-left, width),
    top: percent(-top, height),
    width: percent(GRID, width),
    height: percent(GRID, height),
  };
  return (
    <div class={isNumbered ? "sudoku numbered" : "sudoku"}>
      {/* drawPuzzle escapes all text. */}
      <div class="picture" dangerouslySetInnerHTML={{ __html: svg }} />
      <Cells {...cells} style={place} />
    </div>
  );
}

interface KeypadProps {
  symbols: readonly string[];
  editor: Editor;
  history: { past: unknown[]; future: unknown[] };
  /** Whether a value is on the board as often as it can be. */
  isSpent?: (value: number) => boolean;
  children?: ComponentChildren;
}

/** Buttons for an editor. While they are on show, the keyboard does the same. */
export function Keypad({ symbols, editor, history, isSpent, children }: KeypadProps) {
  useLayoutEffect(() => takeKeys(symbols, editor), [symbols, editor]);

  return (
    // A click leaves the focus on the board, so that the arrow keys go on working.
    <fieldset class="keypad" aria-label={say("Keypad")} onMouseDown={(event) => event.preventDefault()}>
      <div class="digits" style={{ "--columns": symbols.length > 9 ? Math.ceil(symbols.length / 2) : symbols.length }}>
        {symbols.map((symbol, i) => (
          <Button
            key={symbol}
            kind={isSpent?.(i + 1) ? "spent" : undefined}
            onClick={() => editor.write(i + 1, { isTyped: false, isShifted: false })}
          >
            {symbol}
          </Button>
        ))}
      </div>
      <div class="tools">
        <Button icon="undo" off={history.past.length === 0} onClick={editor.undo}>
          {say("Undo")}
        </Button>
        <Button icon="redo" off={history.future.length === 0} onClick={editor.redo}>
          {say("Redo")}
        </Button>
        <Button icon="erase" onClick={() => editor.erase({ isBackspace: true })}>
          {say("Erase")}
        </Button>
        {children}
      </div>
    </fieldset>
  );
}
