// How each type of rule is drawn. The entries are grouped as those of the model are.
import type { CheckedRule } from "../../../sudoku/rules/types.js";
import type { Canvas } from "../canvas.js";
import { areaDrawings } from "./entries/areas.js";
import { boardDrawings } from "./entries/board.js";
import { dotDrawings } from "./entries/dots.js";
import type { Drawing, Drawings, Language } from "./entries/entry.js";
import { lineDrawings } from "./entries/lines.js";
import { outsideDrawings } from "./entries/outside.js";

export type { Language };

// Made by a function, so that a bundle that draws nothing can leave them out.
const allDrawings = (): Drawings => ({
  ...boardDrawings,
  ...areaDrawings,
  ...lineDrawings,
  ...dotDrawings,
  ...outsideDrawings,
});

const DRAWINGS = /* @__PURE__ */ allDrawings();

/** Draws the rule, and returns its sentence. Rules of a kind return the same one, so that it is printed once. */
export function drawRule(canvas: Canvas, rule: CheckedRule, language: Language = "en"): string {
  return (DRAWINGS[rule.fields.type] as Drawing<object>)(canvas, rule.fields, rule)[language];
}
