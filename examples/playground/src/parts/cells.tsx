// biome-ignore-all lint/a11y: these rules ask for a table and for a handler on each cell. axe checks this grid instead.
import type { CSSProperties } from "preact";
import { placeName } from "../words/say.js";

export interface CellView {
  /** What a screen reader says after the cell's place. */
  words: string;
  /** Its classes. */
  is: Record<string, boolean>;
}

interface CellsProps {
  label: string;
  size: number;
  cursor: number;
  cell: (cell: number) => CellView;
  /** A click calls it too, even on the cell that has the cursor. */
  onMove: (cell: number) => void;
  /** A click, Space or Enter. */
  onPick?: (cell: number) => void;
  style?: CSSProperties;
}

/** A square grid that is one stop for Tab. The arrow keys, Home and End move among its cells. */
export function Cells({ label, size, cursor, cell, onMove, onPick, style }: CellsProps) {
  const indexes = Array.from({ length: size }, (_, i) => i);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const [row, column] = [Math.floor(cursor / size), cursor % size];
    const targets: Record<string, [number, number] | undefined> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, size - 1],
    };
    const target = targets[event.key];
    const picks = onPick && (event.key === " " || event.key === "Enter");
    if (event.altKey || event.metaKey || !(target || picks)) return;
    event.preventDefault();
    if (picks) onPick(cursor);
    else if (target?.every((index) => index >= 0 && index < size)) onMove(target[0] * size + target[1]);
  }

  /** The focus follows the cursor, if it is in the grid. */
  function followCursor(element: HTMLElement | null) {
    if (element?.closest(".cells")?.contains(document.activeElement)) element.focus();
  }

  return (
    <div class="cells" role="grid" aria-label={label} style={style} onKeyDown={onKeyDown}>
      {indexes.map((row) => (
        <div key={row} role="row">
          {indexes.map((column) => {
            const index = row * size + column;
            const { words, is } = cell(index);
            return (
              <div
                key={column}
                role="gridcell"
                class={Object.keys(is)
                  .filter((name) => is[name])
                  .join(" ")}
                aria-label={`${placeName(index, size)}: ${words}`}
                aria-selected={index === cursor}
                aria-invalid={is.wrong || undefined}
                tabIndex={index === cursor ? 0 : -1}
                ref={index === cursor ? followCursor : null}
                onFocus={() => index === cursor || onMove(index)}
                onClick={() => {
                  onMove(index);
                  onPick?.(index);
                }}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
