export { type BookOptions, drawBook } from "./book/api.js";
export type { BookPuzzle } from "./book/puzzles.js";
export { type DrawOptions, drawPuzzle } from "./draw/api.js";
export { type LinkOptions, toLink } from "./link/write.js";
export { type QueensFormat, writeQueens } from "./queens/write.js";
export { parsePuzzles, readPuzzles } from "./read/api.js";
export type { Source } from "./read/stream.js";
export type {
  Entry,
  InputFormat,
  LinePuzzle,
  OtherRecord,
  OutputFormat,
  ReadOptions,
  ResultRecord,
  WriteOptions,
  Writer,
} from "./types.js";
export { createWriter, formatResults } from "./write/api.js";
