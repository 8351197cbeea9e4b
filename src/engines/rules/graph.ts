export { graphOf } from "../../sudoku/rules/graph.js";
