// The option `techniques`: which techniques give steps, and in what order.
import { quote } from "../errors.js";
import type { State } from "./model/state.js";
import type { Groups, Technique } from "./model/technique.js";
import { type OwnTechnique, ownTechnique } from "./own.js";
import { ALL_TECHNIQUES, playerFor, techniqueNamed } from "./player.js";
import { scaleFor } from "./table.js";

const LISTS = { scale: scaleFor, player: playerFor };

/** In a list, `"scale"` and `"player"` stand for all their techniques. */
export type TechniqueChoice = keyof typeof LISTS | readonly (string | OwnTechnique)[];

const isListName = (name: unknown): name is keyof typeof LISTS => name === "scale" || name === "player";

export function checkTechniques(choice: unknown = "scale"): TechniqueChoice {
  if (isListName(choice)) return choice;
  if (!Array.isArray(choice)) {
    const Fault = typeof choice === "string" ? RangeError : TypeError;
    throw new Fault(`techniques must be "scale", "player" or a list of techniques, not ${quote(choice)}`);
  }
  if (choice.length === 0) throw new RangeError("techniques is an empty list");
  for (const item of choice) if (typeof item !== "function" && !isListName(item)) checkName(item);
  return choice.length === 1 && isListName(choice[0]) ? choice[0] : [...choice];
}

export function checkName(name: unknown): Technique {
  if (typeof name !== "string") throw new TypeError(`a technique must be a name, not ${quote(name)}`);
  const technique = techniqueNamed(name);
  if (technique) return technique;
  const names = ALL_TECHNIQUES.map((known) => known.name).join(", ");
  throw new RangeError(`unknown technique ${quote(name)}: expected ${names}`);
}

/** The chosen techniques for one puzzle. A user's own are held to its `solution`. */
export function groupsOf(choice: TechniqueChoice, state: State, solution: Uint8Array): Groups {
  if (isListName(choice)) return LISTS[choice](state);
  const groups: (readonly Technique[])[] = [];
  for (const item of choice) {
    if (typeof item === "function") groups.push([ownTechnique(item, groups.at(-1)?.[0].rating ?? 1, solution)]);
    else groups.push(...(isListName(item) ? LISTS[item](state) : [[checkName(item)]]));
  }
  return groups;
}
