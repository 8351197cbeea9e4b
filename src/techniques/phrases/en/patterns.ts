// Singles, locked candidates, subsets, fish, wings and aligned exclusion.
export const patterns = {
  "name:hidden-single": "Hidden single",
  "last-cell": "The last empty cell of {unit} is {cell}, so it is {value}.",
  "hidden-single": "In {unit}, {value} fits only in {cell}.",
  "name:naked-single": "Naked single",
  "naked-single": "Only {value} fits in {cell}.",

  "name:pointing": "Pointing",
  "name:claiming": "Claiming",
  "locked-candidates": "In {base}, {value} fits only in {locked}, which lie in {cover}.",
  "name:direct-pointing": "Direct pointing",
  "name:direct-claiming": "Direct claiming",
  "direct-locked-candidates":
    "In {base}, {value} fits only in {locked}, which lie in {cover}. That leaves only {cell} for {value} in {unit}.",

  "name:naked-pair": "Naked pair",
  "name:naked-triple": "Naked triple",
  "name:naked-quad": "Naked quad",
  "naked-subset": "In {unit}, {subset} can hold only {values} between them.",
  "name:hidden-pair": "Hidden pair",
  "name:hidden-triple": "Hidden triple",
  "name:hidden-quad": "Hidden quad",
  "hidden-subset": "In {unit}, the values {values} fit only in {subset}, and so fill those cells.",
  "name:direct-hidden-pair": "Direct hidden pair",
  "name:direct-hidden-triple": "Direct hidden triple",
  "direct-hidden-subset":
    "In {unit}, the values {values} fit only in {subset}, and so fill those cells. That leaves only {cell} for {value}.",

  "name:x-wing": "X-wing",
  "name:swordfish": "Swordfish",
  "name:jellyfish": "Jellyfish",
  fish: "In {base}, {value} fits only in {cover}, and so takes one place in each.",

  "name:xy-wing": "XY-wing",
  "xy-wing": "If {pivot} is {x}, then {pincer.1} is {z}; if it is {y}, then {pincer.2} is {z}.",
  "name:xyz-wing": "XYZ-wing",
  "xyz-wing":
    "If {pivot} is {x}, then {pincer.1} is {z}; if it is {y}, then {pincer.2} is {z}; otherwise it is {z} itself.",

  "name:aligned-pair-exclusion": "Aligned pair exclusion",
  "name:aligned-triple-exclusion": "Aligned triple exclusion",
  "aligned-exclusion":
    "If {cell} is {values|or}, every way to fill {aligned} repeats a value or leaves no candidate for {witness|or}.",
};
