import { overlap } from "../book/area";
import { newId, type ComparisonRule, type ConditionalFormatData } from "../book/features";
import { checkedFormula } from "../book/formula-text";
import { notImplemented } from "../book/refusal";
import type { Place, Sheet } from "../book/sheet";
import { color, flag, oneOf } from "../office/checks";
import {
  collection,
  excelObject,
  kept,
  removeFrom,
  type Check,
  without,
  type ExcelObject,
} from "../office/object";
import { COMPARISONS } from "./data-validation";

const rule: Check<ComparisonRule> = (value) => {
  const given = value as ComparisonRule;
  checkedFormula(String(given.formula1).replace(/^=?/, "="));
  return {
    ...given,
    operator: oneOf(...COMPARISONS, "GreaterThanOrEqual", "LessThanOrEqual")(given.operator),
  };
};

function conditionalFormat(sheet: Sheet, data: ConditionalFormatData): ExcelObject {
  const guard = () => sheet.assertEditable();
  const format = excelObject("ConditionalRangeFormat", {
    font: excelObject("ConditionalRangeFont", ...kept(data.font, guard, { color, bold: flag, italic: flag })),
    fill: excelObject("ConditionalRangeFill", ...kept(data.fill, guard, { color })),
  });
  return excelObject("ConditionalFormat", {
    id: data.id,
    type: "CellValue",
    cellValue: excelObject("CellValueConditionalFormat", { format }, ...kept(data, guard, { rule })),
    delete() {
      guard();
      removeFrom(sheet.features.conditionalFormats, data);
    },
  });
}

export function conditionalFormatCollection({ sheet, area }: Place): ExcelObject {
  const { features } = sheet;
  const wrap = (data: ConditionalFormatData) => conditionalFormat(sheet, data);
  const listed = () => features.conditionalFormats.filter((data) => overlap(data.area, area));
  return without(
    ["getItemOrNullObject"],
    excelObject("ConditionalFormatCollection", ...collection(listed, wrap, ({ id }, key) => id === key), {
      add(type: string) {
        sheet.assertEditable();
        if (type !== "CellValue") throw notImplemented(`conditional formats of type ${type}`);
        const data = {
          id: newId(),
          area: { ...area },
          rule: { operator: "EqualTo", formula1: "=0" },
          font: {},
          fill: {},
        };
        // Excel gives a new rule the top priority.
        features.conditionalFormats.unshift(data);
        return wrap(data);
      },
      clearAll() {
        sheet.assertEditable();
        for (const data of listed()) removeFrom(features.conditionalFormats, data);
      },
    }),
  );
}
