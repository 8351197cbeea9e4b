// Every operation, by the name that a task carries.

import { quote } from "../errors.js";
import type { Batch } from "../sudoku/batch.js";
import { canonicalOperation } from "./canonical.js";
import { countOperation } from "./count.js";
import { depthOperation } from "./depth.js";
import { diagnoseOperation } from "./diagnose.js";
import { explainOperation } from "./explain.js";
import { generateOperation } from "./generate.js";
import { hintOperation } from "./hint.js";
import { minimizeOperation } from "./minimize.js";
import { neighboursOperation } from "./neighbours.js";
import type { Answer, Operation, Range } from "./operation.js";
import { rateOperation } from "./rate.js";
import { solveOperation } from "./solve.js";
import { stepsOperation } from "./steps.js";
import { trueCandidatesOperation } from "./true-candidates.js";

export type AnyOperation = Operation<object, Answer, Batch | Range>;

export const OPERATIONS: readonly AnyOperation[] = [
  solveOperation,
  countOperation,
  trueCandidatesOperation,
  generateOperation,
  minimizeOperation,
  canonicalOperation,
  neighboursOperation,
  depthOperation,
  rateOperation,
  explainOperation,
  hintOperation,
  stepsOperation,
  diagnoseOperation,
];

export function operationNamed(name: unknown): AnyOperation {
  const operation = OPERATIONS.find((known) => known.name === name);
  if (!operation) throw new TypeError(`unknown operation ${quote(name)}`);
  return operation;
}
