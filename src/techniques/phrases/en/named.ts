// The patterns that players know by name, and that are not on the rating scale.
export const named = {
  "name:skyscraper": "Skyscraper",
  "name:two-string-kite": "Two-string kite",
  "name:turbot-fish": "Turbot fish",
  "two-links":
    "{name}: in {link.1}, {value} fits only in {base.1} and {tip.1}, and in {link.2} only in {base.2} and {tip.2}. As {base} cannot both be {value}, {tip|or} must be.",
  "name:empty-rectangle": "Empty rectangle",
  "empty-rectangle":
    "{name}: in {link}, {value} fits only in {end}. If {end.1} is {value}, the {value} of {box} cannot be in {arm.1}, and must be in {arm.2}. Otherwise {end.2} is {value}.",

  "name:simple-colouring": "Simple colouring",
  "colour-trap":
    "{name}: where {value} has two places in a unit, give them different colours. That gives one colour to {first-colour}, and the other to {second-colour}. One of the colours is {value} in all its cells, so a cell that sees both cannot be.",
  "colour-wrap":
    "{name}: where {value} has two places in a unit, give them different colours. That gives one colour to {first-colour}, and the other to {second-colour}. One of the colours is {value} in all its cells, and it is not the first, as {clash}.",
  "colour-clash": "{peers} see each other",

  "name:finned-x-wing": "Finned X-wing",
  "name:finned-swordfish": "Finned swordfish",
  "name:finned-jellyfish": "Finned jellyfish",
  "finned-fish":
    "{name}: in {base}, {value} fits only in {cover}, but for the fin at {fin}. Either the fin holds {value}, or {base} take the {value} of each of {cover}.",

  "name:w-wing": "W-wing",
  "w-wing":
    "{name}: in {link}, {x} fits only in {bridge}. If {bridge.1} is {x}, then {pincer.1} is {z}; if {bridge.2} is {x}, then {pincer.2} is {z}.",
  "name:remote-pairs": "Remote pairs",
  "remote-pairs":
    "{name}: {chain} can each hold only {pair|or}, and each sees the next, so the two values alternate. The ends, {end}, then hold one each.",
  "name:xy-chain": "XY-chain",
  "xy-chain": "{name}: if {end.1} is not {z}, then {forced}. Either way, {end|or} is {z}.",

  "name:hidden-rectangle": "Hidden rectangle",
  "hidden-rectangle":
    "{name}: in {line.1}, {x} fits only in {opposite} and {side.1}, and in {line.2} only in {opposite} and {side.2}. If {opposite} were {y}, then {side} would be {x}, and {corner} would be {y}. The four could then swap values, but the puzzle has one solution.",

  "name:sue-de-coq": "Sue de Coq",
  "sue-de-coq":
    "{name}: take {core}, with {line-wing} in {line} and {box-wing} in {box}. These {count} cells can be filled only by using all their candidates: {line-values} in {line}, and {box-values} in {box}.",
  "name:als-xz": "ALS-XZ",
  "als-xz":
    "{name}: set A ({set-a}, in {unit.1}) holds all but one of {a}. Set B ({set-b}, in {unit.2}) holds all but one of {b}. They cannot both hold {x}, so one of them holds {z}.",
  "als-xz-doubly-linked":
    "{name}: set A ({set-a}, in {unit.1}) holds all but one of {a}. Set B ({set-b}, in {unit.2}) holds all but one of {b}. They cannot both hold {x.1}, nor both {x.2}, so each holds one of those two, and all its other values.",
  "name:als-xy-wing": "ALS-XY-wing",
  "als-xy-wing":
    "{name}: set A ({set-a}, in {unit.1}) holds all but one of {a}. Set B ({set-b}, in {unit.2}) holds all but one of {b}. Set C ({set-c}, in {unit.3}) holds all but one of {c}. If C holds {x}, A cannot, and holds {z}. Otherwise C holds {y}, so B cannot, and holds {z}.",
};
