// What every step is made of: lists, cells, units and the conclusion. Also the other sentences of the commands.
import type { common as english } from "../en/common.js";

export const common: typeof english = {
  and: "と",
  "and-more": "、",
  "and-last": "、",
  or: "か",
  "or-more": "、",
  "or-last": "、または",
  semicolon: "、",

  cell: "r{row}c{column}",
  row: "{number}行目",
  rows: "",
  column: "{number}列目",
  columns: "",
  box: "ブロック{number}",
  region: "ブロック{label}",
  "diagonal-1": "右下がりの対角線",
  "diagonal-2": "右上がりの対角線",
  window: "ウィンドウ{number}",
  "disjoint-group": "各ブロックの{number}番目のマスの組",
  cage: "{label}のケージ",
  group: "{label}のグループ",

  step: "【{name}】{reason}",
  "step-with-removals": "【{name}】{reason}したがって、{removals|semicolon}を除外できます。",
  removal: "{cells}の候補から{values}",
  "step-line": "{text}（難易度{rating}）",
  "numbered-step": "手順{number}／{count}：{text}",
  "cell-holds": "{cell}は{value}",
  "own-placement": "この解法により、{placed}と決まります。",
  "own-removal": "この解法が使えます。",

  mistakes: "{cells}に間違いがあります。",
  complete: "完成です。",
  stuck: "次の一手は、使える解法では見つかりません。",
};
