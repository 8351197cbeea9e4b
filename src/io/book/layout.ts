// The sizes of pages and of what stands on them, in millimetres, and the style sheet that holds a browser to them.
import { widthOf } from "../draw/markup.js";

export const PAPERS = {
  a4: { width: 210, height: 297, css: "A4" },
  letter: { width: 215.9, height: 279.4, css: "letter" },
  "6x9": { width: 152.4, height: 228.6, css: "6in 9in" },
};

export type Paper = keyof typeof PAPERS;

export type Arrangement = readonly [columns: number, rows: number];

export const ARRANGEMENTS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] } as const;

export type PerPage = keyof typeof ARRANGEMENTS;

const MARGIN = 14;
const HEADER = 11;
const FOOTER = 7;
const GAP = 6;
const CAPTION = 6;
const LEGEND = { size: 3, leading: 1.3, space: 4 };
/** A page that is exactly as high as its paper allows may be rounded up, and spill onto a second sheet. */
const SLACK = 1;

/** Solutions are as small as their digits allow. */
export const solutionsArrangement = (size: number): Arrangement => (size <= 12 ? [3, 4] : size <= 25 ? [2, 3] : [1, 1]);

/** What the margins, the header and the footer leave. */
function roomOn(paper: Paper): { width: number; height: number } {
  const { width, height } = PAPERS[paper];
  return { width: width - 2 * MARGIN, height: height - SLACK - 2 * MARGIN - HEADER - FOOTER };
}

/** Of a paragraph for each legend. It is only an estimate, as the browser picks the font. */
function heightOf(paper: Paper, legends: readonly string[]): number {
  const linesOf = (legend: string) => Math.ceil((widthOf(legend) * LEGEND.size) / roomOn(paper).width);
  const lines = legends.reduce((sum, legend) => sum + linesOf(legend), 0);
  return lines && LEGEND.space + lines * LEGEND.size * LEGEND.leading;
}

export const legendsFit = (paper: Paper, legends: readonly string[]): boolean =>
  heightOf(paper, legends) <= roomOn(paper).height / 3;

/** The side of each grid on a page. Container units would spare the estimate, but Firefox ignores them in print. */
export function gridSide(paper: Paper, [columns, rows]: Arrangement, legends: readonly string[]): number {
  const { width, height } = roomOn(paper);
  const share = (length: number, parts: number) => (length - GAP * (parts - 1)) / parts;
  return Math.min(share(width, columns), share(height - heightOf(paper, legends), rows) - CAPTION);
}

/**
 * Each page is a box of a fixed size, whose grids share the room that its words leave, so none can be cut in two.
 * Its number is part of the box, since not every browser prints the margin boxes of `@page`. With no page margins, a
 * browser leaves out its own address and date. On smaller paper than was asked for, the box shrinks to fit.
 */
export function styleSheet(paper: Paper): string {
  const { width, height, css } = PAPERS[paper];
  return `
@page { size: ${css}; margin: 0; }
* { box-sizing: border-box; margin: 0; }
body { color: #000; font: 3.5mm / 1.3 Helvetica, Arial, sans-serif; }
.page { display: flex; flex-direction: column; width: ${width}mm; height: ${height - SLACK}mm; padding: ${MARGIN}mm;
  margin-inline: auto; background: #fff; break-inside: avoid; }
.page + .page { break-before: page; }
header { display: flex; flex: 0 0 ${HEADER}mm; justify-content: space-between; gap: 6mm; white-space: nowrap; }
h1, h2 { font-size: 5mm; }
h1, .name { overflow: hidden; text-overflow: ellipsis; }
footer { flex: 0 0 ${FOOTER}mm; padding-top: 2.4mm; text-align: center; }
.grids { display: grid; flex: 1; gap: ${GAP}mm; contain: size;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr)); }
.slot { position: relative; }
figure { position: absolute; inset: 0; max-width: var(--side); margin-inline: auto; }
figcaption { display: flex; height: ${CAPTION}mm; gap: 2.5mm; white-space: nowrap; }
.level { margin-left: auto; }
svg { display: block; width: 100%; height: min(var(--side), 100% - ${CAPTION}mm); }
.legend { font-size: ${LEGEND.size}mm; line-height: ${LEGEND.leading}; }
.grids + .legend { padding-top: ${LEGEND.space}mm; }
svg .ink, svg .entry { color: #000; }
svg .faint { color: #888; }
@media print { .page { max-width: 100vw; max-height: calc(100vh - ${SLACK}mm); } }
@media screen { body { background: #ddd; } .page { margin-block: 6mm; } }
`;
}
