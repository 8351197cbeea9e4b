// Steps that rest on the puzzle having one solution. `deadly` is one of the first two phrases.
export const uniqueness = {
  "name:unique-rectangle": "Unique rectangle",
  "name:unique-loop": "Unique loop",
  "deadly-loop": "The puzzle has one solution, so {loop} cannot hold only {pair}, which could then swap places.",
  "name:bug": "Bivalue universal grave",
  "deadly-grave":
    "The puzzle has one solution, so it cannot come down to two candidates in every cell and two places for each value in every unit.",

  "extra-cell": "{deadly} To avoid that, {roof} must be {extra|or}.",
  "extra-value": "{deadly} To avoid that, {roof|or} must be {extra}.",
  "extra-naked-subset":
    "{deadly} To avoid that, one of {roof} must be {extra|or}. That cell, with {subset}, then uses up {values} in {unit}.",
  "extra-hidden-subset":
    "{deadly} To avoid that, one of {roof} must be {extra|or}. In {unit}, the values {values} then fit only in the other of those two and in {subset}, and so fill those cells.",
  "extra-locked-value":
    "{deadly} To avoid that, one of {roof} must be {extra|or}. The other must then be {value}, as {value} fits nowhere else in {unit}.",
};
