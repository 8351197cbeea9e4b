// The patterns that players know by name, and that are not on the rating scale.
import type { named as english } from "../en/named.js";

export const named: typeof english = {
  "name:skyscraper": "スカイスクレイパー",
  "name:two-string-kite": "ツーストリングカイト",
  "name:turbot-fish": "ターボットフィッシュ",
  "two-links":
    "{value}が入るマスは、{link.1}では{base.1}と{tip.1}だけ、{link.2}では{base.2}と{tip.2}だけです。{base}の両方に{value}は入らないので、{tip}の少なくとも一方が{value}です。",
  "name:empty-rectangle": "エンプティレクタングル",
  "empty-rectangle":
    "{link}で{value}が入るマスは{end}だけです。{end.1}が{value}なら、{box}の{value}は{arm.1}に入れず、{arm.2}に入ります。そうでなければ、{end.2}が{value}です。",

  "name:simple-colouring": "シンプルカラーリング",
  "colour-trap":
    "{value}の入るマスが二つだけの行・列・ブロックをたどって二色に塗り分けると、一色目は{first-colour}、二色目は{second-colour}です。どちらかの色はすべて{value}になるので、両方の色から見えるマスに{value}は入りません。",
  "colour-wrap":
    "{value}の入るマスが二つだけの行・列・ブロックをたどって二色に塗り分けると、一色目は{first-colour}、二色目は{second-colour}です。どちらかの色はすべて{value}になりますが、{clash}ので、一色目ではありません。",
  "colour-clash": "{peers}に同じ数字は入らない",

  "name:finned-x-wing": "フィン付きXウイング",
  "name:finned-swordfish": "フィン付きソードフィッシュ",
  "name:finned-jellyfish": "フィン付きジェリーフィッシュ",
  "finned-fish":
    "{base}では、フィンの{fin}を除くと、{value}は{cover}にしか入りません。フィンに{value}が入るか、{cover}の{value}がその交点で使い切られるかのどちらかです。",

  "name:w-wing": "Wウイング",
  "w-wing":
    "{link}で{x}が入るマスは{bridge}だけです。{bridge.1}が{x}なら{pincer.1}が{z}になり、{bridge.2}が{x}なら{pincer.2}が{z}になります。",
  "name:remote-pairs": "リモートペア",
  "remote-pairs":
    "{chain}の候補はどれも{pair}だけで、この順につながっているので、二つの数字が交互に入ります。両端の{end}には、この二つが一つずつ入ります。",
  "name:xy-chain": "XYチェーン",
  "xy-chain": "{end.1}が{z}でなければ、{forced}と順に決まります。つまり、{end}の少なくとも一方が{z}です。",

  "name:hidden-rectangle": "ヒドゥンレクタングル",
  "hidden-rectangle":
    "{x}が入るマスは、{line.1}では{opposite}と{side.1}だけ、{line.2}では{opposite}と{side.2}だけです。{opposite}が{y}だとすると、{side}は{x}、{corner}は{y}になります。すると四マスの数字を入れ替えても成り立ち、解が一つに決まりません。",

  "name:sue-de-coq": "スー・ド・コック",
  "sue-de-coq":
    "{core}に、{line}の{line-wing}と、{box}の{box-wing}を合わせて考えます。この{count}マスを埋めるには候補をすべて使う必要があり、{line}の{line-values}と、{box}の{box-values}はここで使い切られます。",
  "name:als-xz": "ALS-XZ",
  "als-xz":
    "集合A（{unit.1}の{set-a}）には{a}のうち一つを除くすべてが入り、集合B（{unit.2}の{set-b}）には{b}のうち一つを除くすべてが入ります。{x}は両方には入れないので、少なくとも一方に{z}が入ります。",
  "als-xz-doubly-linked":
    "集合A（{unit.1}の{set-a}）には{a}のうち一つを除くすべてが入り、集合B（{unit.2}の{set-b}）には{b}のうち一つを除くすべてが入ります。{x.1}も{x.2}も両方には入れないので、どちらの集合にも、この二つの一方と、残りの候補すべてが入ります。",
  "name:als-xy-wing": "ALS-XYウイング",
  "als-xy-wing":
    "集合A（{unit.1}の{set-a}）の候補は{a}、集合B（{unit.2}の{set-b}）の候補は{b}、集合C（{unit.3}の{set-c}）の候補は{c}で、どの集合にも一つを除くすべての候補が入ります。Cに{x}が入ればAには入れず、Aに{z}が入ります。そうでなければCに{y}が入るのでBには入れず、Bに{z}が入ります。",
};
