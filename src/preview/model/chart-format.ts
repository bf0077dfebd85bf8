import type { FillData, FontData, LineData, TitleData } from "../book/chart-data";
import { between, color, flag, oneOf, shortText, textUpTo } from "../office/checks";
import { excelObject, kept, property, type ExcelObject } from "../office/object";

/** Throws where the chart may not be changed. */
export type Guard = () => void;

const lineStyle = oneOf(
  "None",
  "Continuous",
  "Dash",
  "DashDot",
  "DashDotDot",
  "Dot",
  "RoundDot",
  "Automatic",
);

export const chartFont = (font: FontData, guard: Guard) =>
  excelObject(
    "ChartFont",
    ...kept(font, guard, { name: textUpTo(31), size: between(1, 409), color, bold: flag, italic: flag }),
  );

export const chartLine = (line: LineData, guard: Guard, kind = "ChartLineFormat") =>
  excelObject(kind, ...kept(line, guard, { color, weight: between(0, 1584), lineStyle }), {
    clear() {
      guard();
      line.lineStyle = "None";
    },
  });

export const chartFill = (fill: FillData, guard: Guard) =>
  excelObject("ChartFill", {
    setSolidColor(value: string) {
      guard();
      fill.color = color(value);
    },
    clear() {
      guard();
      delete fill.color;
    },
  });

export function chartTitle(
  kind: "ChartTitle" | "ChartAxisTitle",
  title: TitleData,
  guard: Guard,
): ExcelObject {
  return excelObject(
    kind,
    ...kept(title, guard, { visible: flag, ...(kind === "ChartTitle" && { overlay: flag }) }),
    property(
      "text",
      shortText,
      () => title.text,
      (text) => {
        guard();
        Object.assign(title, { text, visible: true });
      },
    ),
    { format: excelObject(`${kind}Format`, { font: chartFont(title.font, guard) }) },
  );
}
