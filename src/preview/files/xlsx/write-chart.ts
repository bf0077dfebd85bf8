import type { Book } from "../../book/book";
import type { AxisData, ChartData, SeriesData, Source } from "../../book/chart-data";
import { cellsOf, seriesColor, showsLine, showsMarkers } from "../../book/charts";
import { addressOf } from "../../book/sheet";
import type { Writing } from "./write-cells";
import { RULE, shape, textStyle, title } from "./write-shapes";
import { DRAWING, escaped, lowerFirst, tag, valueTag } from "./xml";

export const CHART = `${DRAWING}/chart`;
const AXIS = { category: 1, value: 2 };
/** A quarter turn, in 60,000ths of a degree. */
const UPRIGHT = -5_400_000;
const TICKS: Record<string, string> = { Cross: "cross", Inside: "in", Outside: "out" };
const LEGEND: Record<string, string> = { Top: "t", Bottom: "b", Left: "l", Right: "r", Corner: "tr" };
const BLANKS: Record<string, string> = { NotPlotted: "gap", Zero: "zero", Interplotted: "span" };

function reference(
  book: Book,
  name: string,
  source: Source | undefined,
  { cachedValues }: Writing,
): string | undefined {
  const sheet = source && book.findSheet(source.sheetId);
  if (!sheet) return undefined;
  const cells = cellsOf(book, source);
  const kind = name === "c:cat" && cells.some(({ value }) => typeof value === "string") ? "str" : "num";
  const points = cells.map(({ value, text }, idx) => {
    const point = kind === "str" ? escaped(text) : typeof value === "number" && String(value);
    return point && tag("c:pt", { idx }, tag("c:v", {}, point));
  });
  const cache = cachedValues && tag(`c:${kind}Cache`, {}, valueTag("c:ptCount", cells.length), points);
  return tag(
    name,
    {},
    tag(`c:${kind}Ref`, {}, tag("c:f", {}, escaped(addressOf({ sheet, area: source.area }, "$"))), cache),
  );
}

const familyOf = ({ chartType }: SeriesData) =>
  chartType.startsWith("XY") ? "scatter" : chartType.startsWith("Line") ? "line" : "bar";

function seriesTag(book: Book, series: SeriesData, index: number, writing: Writing): string {
  const family = familyOf(series);
  const color = seriesColor(series, index);
  const { markerStyle = "Automatic", markerSize = 5, markerForegroundColor = color } = series;
  const symbol = showsMarkers(series) ? lowerFirst(markerStyle.replace("Automatic", "Circle")) : "none";
  const marker = tag(
    "c:marker",
    {},
    valueTag("c:symbol", symbol),
    valueTag("c:size", markerSize),
    shape(color, { color: markerForegroundColor }),
  );
  const line = showsLine(series) ? { color, weight: 2.25, ...series.line } : {};
  return tag(
    "c:ser",
    {},
    [
      valueTag("c:idx", index),
      valueTag("c:order", index),
      tag("c:tx", {}, tag("c:v", {}, escaped(series.name))),
    ],
    family === "bar"
      ? [shape(color, series.line), valueTag("c:invertIfNegative", false)]
      : [shape(undefined, line), marker],
    reference(book, family === "scatter" ? "c:xVal" : "c:cat", series.x, writing),
    reference(book, family === "scatter" ? "c:yVal" : "c:val", series.y, writing),
    family !== "bar" && valueTag("c:smooth", series.smooth ?? series.chartType.includes("Smooth")),
  );
}

function plots(book: Book, chart: ChartData, writing: Writing): (string | false)[] {
  return (["bar", "line", "scatter"] as const).map((family) => {
    const members = chart.series.filter((series) => familyOf(series) === family);
    const before = {
      bar: [valueTag("c:barDir", "col"), valueTag("c:grouping", "clustered")],
      line: [valueTag("c:grouping", "standard")],
      scatter: [valueTag("c:scatterStyle", "lineMarker")],
    };
    const after = {
      bar: [valueTag("c:gapWidth", members[0]?.gapWidth), valueTag("c:overlap", members[0]?.overlap)],
      line: [valueTag("c:marker", true)],
      scatter: [],
    };
    const series = members.map((member) => seriesTag(book, member, chart.series.indexOf(member), writing));
    const axes = Object.values(AXIS).map((id) => valueTag("c:axId", id));
    return (
      members.length > 0 &&
      tag(
        `c:${family}Chart`,
        {},
        before[family],
        valueTag("c:varyColors", false),
        series,
        after[family],
        axes,
      )
    );
  });
}

function axisTag(chart: ChartData, which: keyof typeof AXIS): string {
  const [axis, other]: [AxisData, AxisData] =
    which === "value" ? [chart.valueAxis, chart.categoryAxis] : [chart.categoryAxis, chart.valueAxis];
  const isScatter = chart.chartType.startsWith("XY");
  const isNumeric = which === "value" || isScatter;
  const { position = "Automatic", positionAt } = other;
  const crosses = { Automatic: "autoZero", Minimum: "min", Maximum: "max" }[position];
  const scaling = [
    valueTag("c:logBase", axis.scaleType === "Logarithmic" ? 10 : undefined),
    valueTag("c:orientation", "minMax"),
  ];
  const gridlines = (["major", "minor"] as const).map((size) => {
    const { visible, line } = axis[`${size}Gridlines`];
    return visible && tag(`c:${size}Gridlines`, {}, shape(undefined, { ...RULE, ...line }));
  });
  return tag(
    isNumeric ? "c:valAx" : "c:catAx",
    {},
    valueTag("c:axId", AXIS[which]),
    tag("c:scaling", {}, scaling, valueTag("c:max", axis.maximum), valueTag("c:min", axis.minimum)),
    [
      valueTag("c:delete", !axis.visible),
      valueTag("c:axPos", which === "value" ? "l" : "b"),
      ...gridlines,
      title(axis.title, 10, which === "value" ? UPRIGHT : undefined),
    ],
    tag("c:numFmt", { formatCode: axis.numberFormat ?? "General", sourceLinked: !axis.numberFormat }),
    [
      valueTag("c:majorTickMark", TICKS[axis.majorTickMark ?? ""] ?? "none"),
      valueTag("c:minorTickMark", "none"),
    ],
    valueTag("c:tickLblPos", lowerFirst(axis.tickLabelPosition ?? "NextToAxis").replace("Axis", "")),
    [
      shape(undefined, { ...RULE, ...axis.line }),
      textStyle({ ...chart.font, ...axis.font }, axis.textOrientation),
    ],
    valueTag("c:crossAx", which === "value" ? AXIS.category : AXIS.value),
    crosses ? valueTag("c:crosses", crosses) : valueTag("c:crossesAt", positionAt ?? 0),
    isNumeric
      ? [
          valueTag("c:crossBetween", isScatter ? "midCat" : "between"),
          valueTag("c:majorUnit", axis.majorUnit),
        ]
      : [
          valueTag("c:auto", axis.categoryType !== "TextAxis"),
          valueTag("c:tickLblSkip", axis.tickLabelSpacing),
        ],
  );
}

export function chartSpace(book: Book, chart: ChartData, writing: Writing): string {
  const { legend } = chart;
  const legendParts = [
    valueTag("c:legendPos", LEGEND[legend.position]),
    valueTag("c:overlay", legend.overlay),
    textStyle(legend.font),
  ];
  return tag(
    "c:chartSpace",
    { "xmlns:c": CHART, "xmlns:a": `${DRAWING}/main` },
    valueTag("c:roundedCorners", false),
    tag(
      "c:chart",
      {},
      [title(chart.title, 14), valueTag("c:autoTitleDeleted", !chart.title.visible)],
      tag("c:plotArea", {}, plots(book, chart, writing), axisTag(chart, "category"), axisTag(chart, "value")),
      legend.visible && tag("c:legend", {}, legendParts),
      [
        valueTag("c:plotVisOnly", chart.plotVisibleOnly),
        valueTag("c:dispBlanksAs", BLANKS[chart.displayBlanksAs]),
      ],
    ),
    shape(chart.fill.color ?? "#FFFFFF", { ...RULE, ...chart.border }),
  );
}
