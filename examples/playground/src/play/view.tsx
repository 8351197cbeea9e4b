import type { Step } from "gridlane";
import type { CellView } from "../parts/cells.js";
import { toClipboard } from "../parts/clipboard.js";
import { Button, Pager, Select } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { focusBoard } from "../parts/keys.js";
import { Status } from "../parts/status.js";
import { draw, Keypad, Sudoku } from "../parts/sudoku.js";
import { LEVELS } from "../puzzles.js";
import { say, sayEach } from "../words/say.js";
import { allTechniques, techniqueName } from "../words/techniques.js";
import { PRACTISED } from "./kinds.js";
import { news, ratingWords, routine, titleOf } from "./messages.js";
import * as model from "./model.js";
import { arePeers, cellOf, toPuzzle } from "./puzzle.js";
import { SavedGames } from "./saved-games.js";
import { blankSheet, brokenCages, clashes, markAll, type Sheet } from "./sheet.js";

const DIGITS = [..."123456789"];

/** The game, with any hint on it, or a page of the explanation. */
function shown(): { sheet: Sheet; step?: Step | undefined } {
  const page = model.explaining.state.value?.pages.at(model.stepIndex.value ?? 0);
  const hint = model.hint.value;
  return page ?? { sheet: model.sheet.value, step: hint?.status === "step" ? hint.step : undefined };
}

/** The cells that the message blames. */
function wrongCells(sheet: Sheet): number[] {
  const [puzzle, hint] = [model.puzzle.value, model.hint.value];
  if (hint?.status === "mistakes") return hint.cells.map(cellOf);
  const caged = brokenCages(puzzle, sheet).flatMap(({ cells }) => cells.filter((cell) => puzzle.grid[cell] === "."));
  return [...clashes(puzzle, sheet), ...caged];
}

function Board() {
  const { sheet, step } = shown();
  const { digits, marks } = sheet;
  const [puzzle, cursor] = [model.puzzle.value, model.cursor.value];
  const wrong = wrongCells(sheet);
  // A step brings its own colours.
  const isPlain = !step && !model.isWon.value;

  function cell(index: number): CellView {
    const digit = digits[index];
    const filled = puzzle.grid[index] === "." ? `${digit}` : say("{digit}, given", { digit });
    const empty = marks[index].length > 0 ? say("marks {marks}", { marks: marks[index].join(" ") }) : say("empty");
    const cages = puzzle.cages
      .filter(({ cells }) => cells.includes(index))
      .map(({ sum }) => say("cage {sum}", { sum }));
    return {
      words: [digit ? filled : empty, ...cages].join("; "),
      is: {
        wrong: wrong.includes(index),
        peer: isPlain && arePeers(puzzle, cursor, index),
        twin: isPlain && digit > 0 && digit === digits[cursor],
      },
    };
  }

  return (
    <Sudoku
      svg={draw(toPuzzle(puzzle), { entries: digits, marks, step: step && { ...step, text: "" } })}
      isNumbered={step !== undefined || wrong.length > 0}
      label={say("Sudoku board")}
      size={9}
      cursor={cursor}
      cell={cell}
      onMove={(index) => (model.cursor.value = index)}
    />
  );
}

function Pad() {
  const { digits } = model.sheet.value;
  const isSpent = (value: number) => digits.filter((digit) => digit === value).length >= 9;
  return (
    <Keypad symbols={DIGITS} editor={model.editor} history={model.game.value.history} isSpent={isSpent}>
      <Button
        icon="pencil"
        pressed={model.isPencil.value}
        onClick={() => (model.isPencil.value = !model.isPencil.value)}
      >
        {say("Pencil")}
      </Button>
      <Button icon="marks" onClick={() => model.play(markAll)}>
        {say("Mark all")}
      </Button>
    </Keypad>
  );
}

/** The button that takes a step is never where Hint was, so a double tap cannot play a move unseen. */
function Help() {
  const [message, status] = [news(), model.hint.value?.status];
  const isExplaining = model.isExplaining.value;
  const off = !model.hasPuzzle.value;
  const follow = () => {
    focusBoard();
    model.followHint();
  };
  return (
    <>
      <div class="pairs">
        <Button kind="primary" shortcut="H" off={off || model.isWon.value} onClick={model.askForHint}>
          {say("Hint")}
        </Button>
        <Button off={off} onClick={() => model.showStep(isExplaining ? undefined : 0)}>
          {say(isExplaining ? "Back to the game" : "Explain it all")}
        </Button>
      </div>
      <Status
        message={message ?? routine(model.game.value)}
        isPinned={message !== undefined}
        jobs={[model.making, model.hinting, model.explaining]}
      >
        {(status === "step" || status === "mistakes") && !model.notice.value && (
          <Button shortcut="T" onClick={follow}>
            {say(status === "step" ? "Take this step" : "Put it right")}
          </Button>
        )}
      </Status>
    </>
  );
}

function KindMenu() {
  const levels = sayEach(LEVELS);
  const killers = Object.entries(levels).map(([key, level]) => [`killer:${key}`, say("{level} killer", { level })]);
  const techniques = allTechniques().filter((technique) => PRACTISED.has(technique));
  return (
    <Select<string>
      label={say("Level or technique")}
      options={levels}
      groups={{
        [say("Killer")]: Object.fromEntries(killers),
        [say("Practice")]: Object.fromEntries(techniques.map((key) => [`practice:${key}`, techniqueName(key)])),
      }}
      value={model.choice.value}
      onChange={(next) => (model.choice.value = next)}
    />
  );
}

async function copyLink(): Promise<void> {
  const meaning = say("Anyone else gets the puzzle with no entries. In this browser it opens your game.");
  model.notice.value = (await toClipboard(location.href))
    ? ["good", say("Link copied."), meaning]
    : ["warn", say("Could not copy."), say("The link is in the address bar.")];
}

export function PlayView() {
  const title = titleOf(model.game.value);
  const index = model.stepIndex.value;
  return (
    <div class="desk">
      <header>
        <h2>{title}</h2>
        <p>{ratingWords()}</p>
      </header>
      <Board />
      <div class="side">
        {index === undefined ? (
          <Pad />
        ) : (
          <Pager
            noun="step"
            index={index}
            count={model.explaining.state.value?.pages.length ?? 0}
            onGo={model.showStep}
          />
        )}
        <Help />
        <div class="row apart">
          <KindMenu />
          <Button onClick={() => model.newGame()}>{say("New puzzle")}</Button>
          <Button onClick={() => model.newGame(model.today())}>{say("Today's")}</Button>
        </div>
        <div class="row">
          <Button kind="quiet" onClick={() => model.play(blankSheet)}>
            {say("Start again")}
          </Button>
          <Button kind="quiet" onClick={copyLink}>
            {say("Copy link")}
          </Button>
          <Button kind="quiet" onClick={() => download("sudoku.svg", draw(toPuzzle(model.puzzle.value), { title }))}>
            {say("Save picture")}
          </Button>
        </div>
        <SavedGames />
      </div>
    </div>
  );
}
