import { areaText, cellText, holds, WHOLE_SHEET, type Area } from "../../book/area";
import { isError, type Value } from "../../book/cell";
import type { Sheet } from "../../book/sheet";
import { toStored, worksOnArrays } from "./formulas";
import type { StyleTable } from "./write-styles";
import { escaped, tag } from "./xml";

export interface Writing {
  styles: StyleTable;
  /** Without the values that formulas gave, whoever opens the file has to calculate them. */
  cachedValues: boolean;
}

/** The errors that a file can hold as a value. Excel saves the newer ones as #VALUE!. */
const STORED_ERRORS = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"];

function stored(value: Value, isResult: boolean): { t?: string; xml?: string } {
  if (value === null) return {};
  if (typeof value === "number") return { xml: `<v>${value}</v>` };
  if (typeof value === "boolean") return { t: "b", xml: `<v>${Number(value)}</v>` };
  if (isError(value))
    return { t: "e", xml: `<v>${STORED_ERRORS.includes(value.error) ? value.error : "#VALUE!"}</v>` };
  if (isResult) return { t: "str", xml: `<v>${escaped(value)}</v>` };
  return { t: "inlineStr", xml: `<is><t xml:space="preserve">${escaped(value)}</t></is>` };
}

function cellTag(
  sheet: Sheet,
  row: number,
  column: number,
  spill: Area | undefined,
  writing: Writing,
): string {
  const r = cellText(row, column);
  const formula = sheet.cells.formula(row, column);
  const isResult = formula !== undefined || spill !== undefined;
  const { t, xml } = stored(
    isResult && !writing.cachedValues ? null : sheet.cells.value(row, column),
    isResult,
  );
  const s = writing.styles.indexOf(sheet.styles.at(row, column)) || undefined;
  if (formula === undefined) return tag("c", { r, s, t }, xml);
  const isArray = spill !== undefined || worksOnArrays(formula, sheet);
  const kind = isArray ? { t: "array", ref: spill ? areaText(spill) : r } : {};
  // cm points at the metadata that makes it a dynamic array, which Excel shows without braces.
  return tag("c", { r, s, t, cm: isArray ? 1 : undefined }, tag("f", kind, escaped(toStored(formula))), xml);
}

export function sheetData(sheet: Sheet, writing: Writing): string {
  const spills = sheet.cells.spills();
  const rows: string[][] = [];
  for (const row of sheet.alteredRows) rows[row] = [];
  sheet.cells.eachUsed(WHOLE_SHEET, (row, column) => {
    const spill = spills.find((area) => holds(area, row, column));
    (rows[row] ??= [])[column] = cellTag(sheet, row, column, spill, writing);
  });
  const rowTags = rows.map((cells, row) => {
    const ht = sheet.fixedHeight(row);
    return tag(
      "row",
      { r: row + 1, ht, customHeight: ht && 1, hidden: sheet.isRowHidden(row) || undefined },
      cells,
    );
  });
  return tag("sheetData", {}, rowTags);
}
