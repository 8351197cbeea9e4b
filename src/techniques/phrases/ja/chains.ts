// The chains of the scale.
import type { chains as english } from "../en/chains.js";

export const chains: typeof english = {
  "name:x-cycle": "Xサイクル",
  "name:y-cycle": "Yサイクル",
  "name:x-chain": "Xチェーン",
  "name:cycle": "ナイスループ",
  "name:forcing-chain": "フォーシングチェーン",
  "name:nishio": "ニシオ",
  "name:cell-forcing-chain": "セルフォーシングチェーン",
  "name:unit-forcing-chain": "ユニットフォーシングチェーン",
  "name:dynamic-chain": "ダイナミックチェーン",
  "name:dynamic-chain-plus": "拡張ダイナミックチェーン",
  "name:nested-forcing-chain": "入れ子のフォーシングチェーン",
  "name:nested-multiple-chain": "入れ子のマルチプルチェーン",
  "name:nested-dynamic-chain": "入れ子のダイナミックチェーン",

  // Clauses, and what joins them.
  "chain-is": "{cell}は{value}である",
  "chain-is-not": "{cell}は{value}ではない",
  "chain-last-candidate": "{cell}は{value}である（最後の候補）",
  "chain-last-place": "{cell}は{value}である（{unit}で最後の場所）",
  "chain-branch": "「{assumption}」と仮定すると、順に「{consequences|chain-next}」となります",
  "chain-short-branch": "「{assumption}」と仮定すると、それだけで決まります",
  "chain-try-cell": "{cell}の候補を一つずつ試します",
  "chain-try-unit": "{unit}で{value}が入る場所を一つずつ試します",
  "chain-emptied-cell": "{cell}の候補がなくなります",
  "chain-emptied-unit": "{unit}で{value}の入る場所がなくなります",
  "chain-next": "」「",
  "chain-next-more": "」「",
  "chain-next-last": "」「",
  "chain-next-case": "。",

  "chain-to-itself": "{branches}。これは仮定と矛盾します。",
  "chain-with-ends": "{branches}。つまり、「{either.1}」と「{either.2}」の少なくとも一方が成り立ちます。",
  "chain-cycle":
    "{branches.1}。逆に{branches.2}。このループでは、「{either.1}」と「{either.2}」のどちらかが成り立ちます。",
  "chain-contradiction": "{branches}。{contradiction}が{value}であり、かつ{value}ではないことになり、矛盾します。",
  "chain-refutation": "{branches}。すると、{emptied}。",
  "chain-either-way": "{branches|chain-next-case}。",
  "chain-cases": "{opening}。{branches|chain-next-case}。",
  "chain-placing": "{argument}したがって、{placed}と決まります。",

  // A nested chain, and the steps that follow from its assumption.
  "nested-refutation": "「{assumption}」と仮定して手順を進めると、{emptied}。",
  "nested-cases": "{opening}。どの場合も、手順を進めると「{outcome}」となります。",
  "nested-case": "「{assumption}」と仮定して手順を進めると、「{outcome}」となります。",
  "nested-short-case": "「{assumption}」と仮定すると、ただちに「{outcome}」となります。",
  "lemma-single-cell": "{cell}の候補は{value}だけになります。",
  "lemma-single-unit": "{unit}で{value}が入るのは{cell}だけになります。",
  "lemma-locked": "{units}で{values}が入るのは{cells|or}だけになります。",
  "lemma-naked-pair": "{cells}の候補は{values}だけになります。",
  "lemma-hidden-pair": "{units}で{values}が入るのは{cells}だけになります。",
  "lemma-x-wing": "{units}で{values}が入るのは{cells}だけになり、Xウイングができます。",
};
