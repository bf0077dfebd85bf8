import { cellArea } from "../../report/builder";
import type { Chart, Series } from "../../report/sheet";
import { colours } from "../../report/styles";
import { withRange } from "./range";

const chartTypes = {
  scatter: "XYScatter",
  histogram: "ColumnClustered",
  columns: "ColumnClustered",
  line: "LineMarkers",
} as const;

/** By this name a sheet's chart is found again. */
export const chartName = (index: number) => `Errband ${index + 1}`;

export function queueChart(sheet: Excel.Worksheet, described: Chart, name: string): void {
  const [first] = described.series;
  if (!first) return;
  // One column makes exactly one series; from more, Excel would guess at headings and categories.
  const chart = withRange(sheet, first.y, (range) =>
    sheet.charts.add(chartTypes[described.kind], range, "Columns"),
  );
  chart.name = name;
  chart.plotVisibleOnly = false;
  const { row, column, rowCount, columnCount } = described.over;
  withRange(sheet, cellArea(row, column), (start) => {
    const last = cellArea(row + rowCount - 1, column + columnCount - 1);
    withRange(sheet, last, (end) => chart.setPosition(start, end));
  });

  described.series.forEach((each, index) => {
    const series = index === 0 ? chart.series.getItemAt(0) : chart.series.add(each.name);
    if (index === 0) series.name = each.name;
    pointSeries(sheet, series, each);
    draw(series, each, described.kind);
  });

  chart.title.text = described.title;
  chart.title.format.font.size = 10;
  chart.title.format.font.bold = true;
  chart.title.format.font.color = colours.ink;
  chart.legend.visible = described.legend ?? false;
  if (described.legend) chart.legend.position = "Bottom";
  label(chart.axes.categoryAxis, described.xTitle, described.xFormat);
  label(chart.axes.valueAxis, described.yTitle, described.yFormat);
  chart.axes.categoryAxis.majorGridlines.visible = false;
  chart.axes.valueAxis.majorGridlines.format.line.color = colours.rule;
}

export function pointSeries(sheet: Excel.Worksheet, series: Excel.ChartSeries, { x, y }: Series): void {
  withRange(sheet, y, (range) => series.setValues(range));
  withRange(sheet, x, (range) => series.setXAxisValues(range));
}

function label(axis: Excel.ChartAxis, title: string, format = "General"): void {
  axis.title.text = title;
  for (const { font } of [axis.title.format, axis.format]) {
    font.size = 8;
    font.color = colours.muted;
  }
  axis.numberFormat = format;
  // Beside the axis, labels would sit among the points wherever values cross zero.
  axis.tickLabelPosition = "Low";
}

function draw(series: Excel.ChartSeries, { draw, colour = "main" }: Series, kind: Chart["kind"]): void {
  const paint = colours[colour];
  if (draw === "bars") {
    series.format.fill.setSolidColor(paint);
    series.gapWidth = kind === "histogram" ? 4 : 60;
    return;
  }
  if (draw === "line" || draw === "dashes") {
    series.chartType = kind === "scatter" ? "XYScatterLinesNoMarkers" : "Line";
  } else {
    if (draw === "linePoints" && kind === "scatter") series.chartType = "XYScatterLines";
    series.markerStyle = "Circle";
    series.markerSize = draw === "points" ? 3 : 6;
    series.markerBackgroundColor = paint;
    series.markerForegroundColor = paint;
  }
  if (draw === "points") return;
  series.format.line.color = paint;
  series.format.line.weight = 1;
  if (draw === "dashes") series.format.line.lineStyle = "Dash";
}
