// The report as one page that needs nothing else: its charts are inline SVG, and it has no script.
import { escaped } from "../../io/draw/markup.js";
import type { Report } from "./report.js";
import { type Table, viewOf } from "./view.js";

const STYLE = `
:root { color-scheme: light dark; --soft: #667085; --rule: #8884; --bad: #c9302c; }
@media (prefers-color-scheme: dark) { :root { --soft: #a0a8b8; --bad: #ff7b72; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin: 0 0 .25rem; }
h1, p, li { overflow-wrap: anywhere; }
p, ul { color: var(--soft); }
p { margin: 0; }
.alarm { color: var(--bad); font-weight: 600; }
.scroll { overflow-x: auto; margin: 1.5rem 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-size: 1.1rem; font-weight: 600; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
tr > :first-child, tr > :last-child { text-align: left; }
tr > :last-child { white-space: normal; }
figure { margin: 1.5rem 0; break-inside: avoid; }
svg { display: block; width: 100%; height: auto; border-radius: 6px; }
`;

const each = (tag: string, items: string[]): string =>
  items.map((item) => `<${tag}>${escaped(item)}</${tag}>`).join("");

function table({ caption, rows: [headings, ...body] }: Table): string {
  return `<div class="scroll"><table>${each("caption", caption ? [caption] : [])}
<thead><tr>${each("th", headings)}</tr></thead>
<tbody>
${body.map((row) => `<tr>${each("td", row)}</tr>`).join("\n")}
</tbody>
</table></div>`;
}

/** `charts` are SVG. */
export function html(report: Report, charts: string[]): string {
  const { title, setting, tables, notes } = viewOf(report);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
<h1>${escaped(title)}</h1>
${each("p", setting)}
${report.ok ? "" : '<p class="alarm">This run failed: a strategy was wrong or broke down.</p>'}
${tables.map(table).join("\n")}
<ul>${each("li", notes)}</ul>
${charts.map((chart) => `<figure>${chart}</figure>\n`).join("")}</html>
`;
}
