// The only file that uses the plotting library. It is loaded when a chart is wanted, and not before.
import { LineChart, ScatterChart } from "echarts/charts";
import { GridSimpleComponent, LegendPlainComponent, TitleComponent } from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";

use([LineChart, ScatterChart, GridSimpleComponent, LegendPlainComponent, TitleComponent, SVGRenderer]);

/** The hover styles, and the marks on each shape for a script to find it by. */
const INTERACTIVE = /<style\b.*<\/style>\n| (class|ecmeta_\w+)="[^"]*"/gs;

/** An ECharts option as a still picture in SVG. */
export function draw(option: EChartsCoreOption, width: number, height: number): string {
  const chart = init(null, null, { renderer: "svg", ssr: true, width, height });
  try {
    chart.setOption({ ...option, animation: false });
    return chart.renderToSVGString().replace(INTERACTIVE, "");
  } finally {
    chart.dispose();
  }
}
