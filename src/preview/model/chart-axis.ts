import type { AxisData } from "../book/chart-data";
import { anyNumber, flag, oneOf, shortText, wholeBetween } from "../office/checks";
import { excelObject, kept, type Check, type ExcelObject } from "../office/object";
import { chartFont, chartLine, chartTitle, type Guard } from "./chart-format";

/** An empty string asks for the automatic value. */
const orAutomatic = (check: Check<number>) => (value: unknown) => (value === "" ? undefined : check(value));

const gridlines = (data: AxisData["majorGridlines"], guard: Guard) =>
  excelObject("ChartGridlines", ...kept(data, guard, { visible: flag }), {
    format: excelObject("ChartGridlinesFormat", { line: chartLine(data.line, guard) }),
  });

export function chartAxis(axis: AxisData, guard: Guard): ExcelObject {
  return excelObject(
    "ChartAxis",
    ...kept(axis, guard, {
      visible: flag,
      minimum: orAutomatic(anyNumber),
      maximum: orAutomatic(anyNumber),
      majorUnit: orAutomatic(anyNumber),
      numberFormat: shortText,
      tickLabelPosition: oneOf("NextToAxis", "High", "Low", "None"),
      tickLabelSpacing: orAutomatic(wholeBetween(1, 31_999)),
      textOrientation: wholeBetween(-90, 90),
      majorTickMark: oneOf("None", "Cross", "Inside", "Outside"),
      position: oneOf("Automatic", "Maximum", "Minimum", "Custom"),
      scaleType: oneOf("Linear", "Logarithmic"),
      categoryType: oneOf("Automatic", "TextAxis", "DateAxis"),
    }),
    {
      title: chartTitle("ChartAxisTitle", axis.title, guard),
      majorGridlines: gridlines(axis.majorGridlines, guard),
      minorGridlines: gridlines(axis.minorGridlines, guard),
      format: excelObject("ChartAxisFormat", {
        font: chartFont(axis.font, guard),
        line: chartLine(axis.line, guard),
      }),
      setPositionAt(value: number) {
        guard();
        Object.assign(axis, { position: "Custom", positionAt: anyNumber(value) });
      },
    },
  );
}
