// The kernel's memory. A set of cells is a vector, with a bit for each cell in reading order.
//
// A template is a set of cells that one value could fill: one in each unit, and no two of them peers.
export const VECTOR: usize = 16;
export const MOST_VALUES: usize = 9;
const MOST_CELLS: usize = MOST_VALUES * MOST_VALUES;
/** Room for the units that rules add to the rows, columns and regions. */
export const MOST_UNITS: usize = 64;
/** More than any board with boxes has. */
export const MOST_TEMPLATES: usize = 1 << 17;

// What JavaScript writes for a board.
/** By cell, its peers. */
export const PEERS: usize = 4096;
export const UNITS: usize = PEERS + MOST_CELLS * VECTOR;

// What crosses for each grid, a byte a value, counted from 0.
/** By cell, every value, in the order of preference. */
export const ORDERS: usize = UNITS + MOST_UNITS * VECTOR;
export const GRID: usize = ORDERS + 46 * VECTOR;

/** By cell, the set of that cell alone. */
export const CELLS: usize = GRID + 6 * VECTOR;
/** By column, where the templates start that have that cell of the first row. One more entry ends the last. */
export const STARTS: usize = CELLS + MOST_CELLS * VECTOR;

// A frame is one node of the search. It has a record for each value:
//
//   [ POSSIBLE: cells in any of its templates | CERTAIN: cells in all of them | START, END: the list of templates ]
export const POSSIBLE: usize = 0;
export const CERTAIN: usize = VECTOR;
export const START: usize = 2 * VECTOR;
export const END: usize = START + 4;
export const RECORD: usize = 3 * VECTOR;
export const FRAME: usize = MOST_VALUES * RECORD;

export const FRAMES: usize = STARTS + 3 * VECTOR;
export const TEMPLATES: usize = FRAMES + (MOST_CELLS + 1) * FRAME;
export const TEMPLATES_END: usize = TEMPLATES + MOST_TEMPLATES * VECTOR;
