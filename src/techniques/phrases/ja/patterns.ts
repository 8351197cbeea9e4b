// Singles, locked candidates, subsets, fish, wings and aligned exclusion.
import type { patterns as english } from "../en/patterns.js";

export const patterns: typeof english = {
  "name:hidden-single": "隠れたシングル",
  "last-cell": "{unit}の空きマスは{cell}だけなので、ここには{value}が入ります。",
  "hidden-single": "{unit}で{value}が入るマスは{cell}だけです。",
  "name:naked-single": "ネイキッドシングル",
  "naked-single": "{cell}に入る数字は{value}だけです。",

  "name:pointing": "ポインティング",
  "name:claiming": "クレーミング",
  "locked-candidates": "{base}で{value}が入るマスは{locked}だけで、どれも{cover}にあります。",
  "name:direct-pointing": "ダイレクトポインティング",
  "name:direct-claiming": "ダイレクトクレーミング",
  "direct-locked-candidates":
    "{base}で{value}が入るマスは{locked}だけで、どれも{cover}にあります。すると、{unit}で{value}が入るマスは{cell}だけになります。",

  "name:naked-pair": "二国同盟",
  "name:naked-triple": "三国同盟",
  "name:naked-quad": "四国同盟",
  "naked-subset": "{unit}の{subset}には{values}しか入らないので、これらの数字はこのマスで使い切られます。",
  "name:hidden-pair": "隠れ二国同盟",
  "name:hidden-triple": "隠れ三国同盟",
  "name:hidden-quad": "隠れ四国同盟",
  "hidden-subset": "{unit}で{values}が入るマスは{subset}だけなので、これらのマスにほかの数字は入りません。",
  "name:direct-hidden-pair": "ダイレクト隠れ二国同盟",
  "name:direct-hidden-triple": "ダイレクト隠れ三国同盟",
  "direct-hidden-subset":
    "{unit}で{values}が入るマスは{subset}だけなので、これらのマスにほかの数字は入りません。すると、{value}が入るマスは{cell}だけになります。",

  "name:x-wing": "Xウイング",
  "name:swordfish": "ソードフィッシュ",
  "name:jellyfish": "ジェリーフィッシュ",
  fish: "{base}では、{value}は{cover}にしか入りません。{cover}の{value}は、その交点で使い切られます。",

  "name:xy-wing": "XYウイング",
  "xy-wing": "{pivot}が{x}なら{pincer.1}が{z}になり、{y}なら{pincer.2}が{z}になります。",
  "name:xyz-wing": "XYZウイング",
  "xyz-wing":
    "{pivot}が{x}なら{pincer.1}が{z}になり、{y}なら{pincer.2}が{z}になります。どちらでもなければ、{pivot}自身が{z}です。",

  "name:aligned-pair-exclusion": "アラインドペアエクスクルージョン",
  "name:aligned-triple-exclusion": "アラインドトリプルエクスクルージョン",
  "aligned-exclusion":
    "{cell}が{values|or}だとすると、{aligned}をどう埋めても、数字が重複するか、{witness|or}の候補がなくなります。",
};
