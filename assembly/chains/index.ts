// The search for chains, over a graph of candidates that knows nothing of rows and columns. layout.ts has the data.
export { chainsAlternating, chainsCycles } from "./alternating";
export { chainsFollow } from "./follow";
export { chainsDynamic, chainsMultiple, chainsNishio } from "./forcing";
export { chainsConclusions, chainsEnd, chainsPlan, chainsRow, chainsTable } from "./layout";
export { chainsWriteProof } from "./nested/proof";
export { chainsNested } from "./nested/search";
