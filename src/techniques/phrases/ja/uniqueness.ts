// Steps that rest on the puzzle having one solution. `deadly` is one of the first two phrases.
import type { uniqueness as english } from "../en/uniqueness.js";

export const uniqueness: typeof english = {
  "name:unique-rectangle": "ユニークレクタングル",
  "name:unique-loop": "ユニークループ",
  "deadly-loop": "{loop}が{pair}だけで埋まると、数字を入れ替えても成り立つので、解が一つに決まりません。",
  "name:bug": "BUG",
  "deadly-grave":
    "どの空きマスも候補が二つで、どの行・列・ブロックでも各候補の入るマスが二つになると、解が一つに決まりません。",

  "extra-cell": "{deadly}これを避けるため、{roof}には{extra|or}が入ります。",
  "extra-value": "{deadly}これを避けるため、{roof}のどれかに{extra}が入ります。",
  "extra-naked-subset":
    "{deadly}これを避けるため、{roof}のどれかに{extra|or}が入ります。{unit}の{values}は、そのマスと{subset}で使い切られます。",
  "extra-hidden-subset":
    "{deadly}これを避けるため、{roof}の一方に{extra|or}が入ります。すると、{unit}で{values}が入るマスはもう一方と{subset}だけになり、そこにほかの数字は入りません。",
  "extra-locked-value":
    "{deadly}これを避けるため、{roof}の一方に{extra|or}が入ります。{unit}で{value}が入るマスはこの二つだけなので、もう一方は{value}です。",
};
