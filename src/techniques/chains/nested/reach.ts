// A reach says how far a branch goes on. assembly/chains/nested/frame.ts defines each.
import type { Technique } from "../../model/technique.js";

export const PLAIN = -2;
export const MULTIPLE = -1;
export const DYNAMIC = 0;
export const PLUS = 1;
export const NESTED_PLAIN = 2;
export const NESTED_MULTIPLE = 3;
export const NESTED_DYNAMIC = 4;

export type Kind = Pick<Technique, "name" | "rating">;

const NESTED_KINDS: readonly Kind[] = [
  { name: "dynamic-chain-plus", rating: 9.0 },
  { name: "nested-forcing-chain", rating: 9.5 },
  { name: "nested-multiple-chain", rating: 10.0 },
  { name: "nested-dynamic-chain", rating: 10.5 },
];

/** For a reach from `PLUS` on. The scale counts all that are deeper than `NESTED_DYNAMIC` with it. */
export const nestedKind = (reach: number): Kind => NESTED_KINDS[Math.min(reach, NESTED_DYNAMIC) - PLUS];
