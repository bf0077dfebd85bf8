import { overlap } from "../book/area";
import { newId, type ConditionalFormatData } from "../book/features";
import { checkedFormula } from "../book/formula-text";
import { notImplemented } from "../book/refusal";
import type { Place, Sheet } from "../book/sheet";
import { color, flag, oneOf } from "../office/checks";
import { collection, excelObject, kept, removeFrom, type Check, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { COMPARISONS } from "./data-validation";
import { range } from "./range";

type Rule = ConditionalFormatData["rule"];

const TYPES = ["Custom", "CellValue", "ContainsText"] as const;

const ruleWith =
  (...operators: string[]): Check<Rule> =>
  (value) => ({ ...(value as Rule), operator: oneOf(...operators)((value as Rule).operator) });

const formula: Check<string> = (value) => checkedFormula(String(value).replace(/^=?/, "="));

function conditionalFormat(session: Session, sheet: Sheet, data: ConditionalFormatData): ExcelObject {
  const guard = () => sheet.assertEditable();
  const format = excelObject("ConditionalRangeFormat", {
    font: excelObject("ConditionalRangeFont", ...kept(data.font, guard, { color, bold: flag, italic: flag })),
    fill: excelObject("ConditionalRangeFill", ...kept(data.fill, guard, { color })),
  });
  const ruled = (kind: string, rule: Check<Rule>) =>
    excelObject(kind, { format }, ...kept(data, guard, { rule }));
  const customRule = excelObject("ConditionalFormatRule", ...kept(data.rule, guard, { formula }));
  const byType = {
    Custom: { custom: excelObject("CustomConditionalFormat", { format, rule: customRule }) },
    CellValue: {
      cellValue: ruled(
        "CellValueConditionalFormat",
        ruleWith(...COMPARISONS, "GreaterThanOrEqual", "LessThanOrEqual"),
      ),
    },
    ContainsText: {
      textComparison: ruled(
        "TextConditionalFormat",
        ruleWith("Contains", "NotContains", "BeginsWith", "EndsWith"),
      ),
    },
  };
  return excelObject("ConditionalFormat", byType[data.type], ...kept(data, guard, { stopIfTrue: flag }), {
    id: data.id,
    type: data.type,
    getRange: () => range(session, { sheet, area: data.area }),
    delete() {
      guard();
      removeFrom(sheet.features.conditionalFormats, data);
    },
  });
}

export function conditionalFormatCollection(session: Session, { sheet, area }: Place): ExcelObject {
  const { features } = sheet;
  const wrap = (data: ConditionalFormatData) => conditionalFormat(session, sheet, data);
  const listed = () => features.conditionalFormats.filter((data) => overlap(data.area, area));
  return excelObject(
    "ConditionalFormatCollection",
    ...collection(listed, wrap, ({ id }, key) => id === key),
    {
      add(wanted: string) {
        sheet.assertEditable();
        const type = TYPES.find((known) => known === wanted);
        if (!type) throw notImplemented(`conditional formats of type ${wanted}`);
        const data = { id: newId(), area: { ...area }, type, rule: {}, font: {}, fill: {} };
        // Excel gives a new rule the top priority.
        features.conditionalFormats.unshift(data);
        return wrap(data);
      },
      clearAll() {
        sheet.assertEditable();
        for (const data of listed()) removeFrom(features.conditionalFormats, data);
      },
    },
  );
}
