import type { ChartData } from "../book/features";
import type { Sheet } from "../book/sheet";
import { flag, notNegative, oneOf, shortText } from "../office/checks";
import { excelObject, kept, removeFrom, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { chartAxis } from "./chart-axis";
import { chartFill, chartFont, chartLine, chartTitle } from "./chart-format";
import { chartSeriesCollection } from "./chart-series";
import { areaOn } from "./range";
import { worksheet } from "./worksheet";

export function chart(session: Session, sheet: Sheet, data: ChartData): ExcelObject {
  const guard = () => sheet.assertEditable();
  const legend = excelObject(
    "ChartLegend",
    ...kept(data.legend, guard, {
      visible: flag,
      overlay: flag,
      position: oneOf("Top", "Bottom", "Left", "Right", "Corner"),
    }),
    { format: excelObject("ChartLegendFormat", { font: chartFont(data.legend.font, guard) }) },
  );
  const categoryAxis = chartAxis(data.categoryAxis, guard);
  const valueAxis = chartAxis(data.valueAxis, guard);
  return excelObject(
    "Chart",
    ...kept(data, guard, {
      name: shortText,
      left: notNegative,
      top: notNegative,
      width: notNegative,
      height: notNegative,
      plotVisibleOnly: flag,
      displayBlanksAs: oneOf("NotPlotted", "Zero", "Interplotted"),
    }),
    {
      id: data.id,
      chartType: data.chartType,
      title: chartTitle("ChartTitle", data.title, guard),
      legend,
      series: chartSeriesCollection(data, guard),
      axes: excelObject("ChartAxes", {
        categoryAxis,
        valueAxis,
        getItem: (type: string) => (oneOf("Category", "Value")(type) === "Value" ? valueAxis : categoryAxis),
      }),
      format: excelObject("ChartAreaFormat", {
        font: chartFont(data.font, guard),
        fill: chartFill(data.fill, guard),
        border: chartLine(data.border, guard, "ChartBorder"),
      }),
      get worksheet() {
        return worksheet(session, sheet);
      },
      setPosition(startCell: unknown, endCell?: unknown) {
        guard();
        const start = areaOn(sheet, startCell);
        Object.assign(data, sheet.corner(start.top, start.left));
        if (endCell === undefined) return;
        const end = areaOn(sheet, endCell);
        const { top, left } = sheet.corner(end.bottom + 1, end.right + 1);
        Object.assign(data, { width: left - data.left, height: top - data.top });
      },
      delete() {
        guard();
        removeFrom(sheet.features.charts, data);
      },
    },
  );
}
