// What every step is made of: lists, cells, units and the conclusion. Also the other sentences of the commands.
export const common = {
  and: " and ",
  "and-more": ", ",
  "and-last": " and ",
  or: " or ",
  "or-more": ", ",
  "or-last": " or ",
  semicolon: "; ",

  cell: "r{row}c{column}",
  row: "row {number}",
  rows: "rows {numbers}",
  column: "column {number}",
  columns: "columns {numbers}",
  box: "box {number}",
  region: "region {label}",
  "diagonal-1": "the down diagonal",
  "diagonal-2": "the up diagonal",
  window: "window {number}",
  "disjoint-group": "disjoint group {number}",
  cage: "the cage at {label}",
  group: "the group at {label}",

  step: "{reason}",
  "step-with-removals": "{reason} So remove {removals|semicolon}.",
  removal: "{values} from {cells}",
  "step-line": "{text} ({technique}, {rating})",

  mistakes: "Something is wrong in {cells}.",
  complete: "The puzzle is complete.",
  stuck: "The next step is beyond the techniques that gridlane knows.",
};
