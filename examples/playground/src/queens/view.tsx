import type { Position } from "gridlane";
import { Cells, type CellView } from "../parts/cells.js";
import { Button, Pager } from "../parts/controls.js";
import { type Message, Status, unfinished } from "../parts/status.js";
import { counted, say, whole } from "../words/say.js";
import * as model from "./model.js";

const LARGEST = 24;
/** A shorter jump is over too soon to speak of. */
const FAR = 1000;

function message(): Message {
  const { placed } = model.board.value;
  const { found, finding, counting } = model;
  const around = placed.length > 0 ? say("with {queens} placed", { queens: counted(placed.length, "queen") }) : "";
  if (model.hasAttack.value) return ["bad", say("Under attack."), say("Take a red queen off the board.")];
  if (!found.value || finding.state.error)
    return unfinished(finding.state, "Searching…") ?? ["plain", say("Searching…")];
  const { index, rows } = found.value;
  if (!rows) return ["bad", say("No solution"), around];
  if (index === undefined) return ["good", say("One solution"), `${around} ${say("(too large a board to count)")}`];
  const number = whole(index + 1);
  const isFar = Math.abs(model.index.value - index) > FAR && finding.state.phase === "running";
  const headline = say("Solution {number}", { number });
  if (isFar) return ["plain", headline, say("(looking for {number}…)", { number: whole(model.index.value + 1) })];
  const { value: total, phase } = counting.state;
  if (total !== undefined)
    return ["good", say("Solution {number} of {total}", { number, total: whole(total) }), around];
  return ["good", headline, `${around} ${say(phase === "running" ? "(counting…)" : "(not counted)")}`];
}

export function QueensView() {
  const { size, placed } = model.board.value;
  const rows = model.found.value?.rows;
  const squareOf = (cell: number): Position => [Math.floor(cell / size), cell % size];

  function cell(index: number): CellView {
    const [row, column] = squareOf(index);
    const isPlaced = placed.some((other) => other[0] === row && other[1] === column);
    const queen = isPlaced || rows?.[column] === row;
    return {
      words: say(isPlaced ? "your queen" : queen ? "queen" : "empty"),
      is: {
        dark: (row + column) % 2 === 1,
        queen,
        yours: isPlaced,
        wrong: isPlaced && model.isAttacked([row, column]),
      },
    };
  }

  return (
    <div class="desk">
      <header>
        <h2>{say("Queens")}</h2>
        <p>{say("No two may share a row, a column or a diagonal. Place some, and the rest are found.")}</p>
      </header>
      <div class="chessboard">
        <Cells
          label={say("Chessboard. Space places or removes a queen.")}
          size={size}
          cursor={model.cursor.value}
          cell={cell}
          onMove={(index) => (model.cursor.value = index)}
          onPick={(index) => model.toggle(squareOf(index))}
        />
      </div>
      <div class="side">
        <Pager
          noun="solution"
          index={model.index.value}
          count={model.isListed.value && !model.hasAttack.value ? model.total.value : 0}
          onGo={(index) => (model.wanted.value = index)}
        />
        <Status message={message()} isPinned jobs={[model.finding, model.counting]} />
        <div class="row">
          <label class="field">
            <span>{say("Board size: {size}×{size}", { size })}</span>
            <input
              type="range"
              autocomplete="off"
              min={1}
              max={LARGEST}
              value={size}
              onInput={(event) => model.setUp(event.currentTarget.valueAsNumber, [])}
            />
          </label>
          <Button off={placed.length === 0} onClick={() => model.setUp(size, [])}>
            {say("Clear")}
          </Button>
        </div>
      </div>
    </div>
  );
}
