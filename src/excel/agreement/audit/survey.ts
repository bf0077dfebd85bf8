import { parseStructRef } from "@borgar/fx";
import { type Area, intersection, parseAddress, type Reference, SHEET_COLUMNS } from "../../../cells/address";
import { formulasOf, loadNames } from "../../write/names";

export interface SheetSurvey {
  sheetId: string;
  sheetName: string;
  /** The areas that may hold formulas. */
  formulas: Area[];
  usedRows: number;
  /** The formula of each name that this sheet sees, by its name in lower case. */
  names: Map<string, string>;
}

export async function surveySheets(context: Excel.RequestContext): Promise<SheetSurvey[]> {
  const sheets = context.workbook.worksheets.load("items/id,items/name,items/protection/protected");
  const workbookNames = loadNames(context.workbook.names);
  await context.sync();
  const asked = sheets.items.map((sheet) => {
    const used = sheet.getUsedRange(true).load("rowIndex,columnIndex,rowCount,columnCount");
    // Go To Special is closed on a protected sheet, so there every used cell is read.
    const special = sheet.protection.protected
      ? undefined
      : used.getSpecialCellsOrNullObject("Formulas").load("areaCount");
    return { sheet, used, special, names: loadNames(sheet.names) };
  });
  await context.sync();
  const withFormulas = asked.map(({ used, special }) => {
    if (!special || special.isNullObject) return { items: special ? [] : [used] };
    return special.areas.load("items/rowIndex,items/columnIndex,items/rowCount,items/columnCount");
  });
  await context.sync();
  return asked.map(({ sheet, used, names }, index) => ({
    sheetId: sheet.id,
    sheetName: sheet.name,
    formulas: withFormulas[index]!.items.map(({ rowIndex, columnIndex, rowCount, columnCount }) => ({
      row: rowIndex,
      column: columnIndex,
      rowCount,
      columnCount,
    })),
    usedRows: used.rowIndex + used.rowCount,
    names: new Map([...formulasOf(workbookNames), ...formulasOf(names)]),
  }));
}

/** The address of a table's column, such as `Sales[Actual]`. Undefined for anything else. */
async function addressOfColumn(context: Excel.RequestContext, text: string): Promise<string | undefined> {
  const { table, columns = [], sections = [], context: file = [] } = parseStructRef(text) ?? {};
  if (!table || columns.length !== 1 || file.length > 0 || sections.some((section) => section !== "data"))
    return undefined;
  const range = context.workbook.tables
    .getItem(table)
    .columns.getItem(columns[0]!)
    .getDataBodyRange()
    .load("address");
  await context.sync();
  return range.address;
}

/** The cells that a reference in a formula on `home` stands for, down to the last used row. "empty" if none is left. */
export async function locate(
  context: Excel.RequestContext,
  text: string,
  home: SheetSurvey,
  sheets: SheetSurvey[],
): Promise<Reference | "empty" | undefined> {
  const target = home.names.get(text.toLowerCase())?.slice(1) ?? text;
  const place = parseAddress(target) ?? parseAddress((await addressOfColumn(context, target)) ?? "");
  const wanted = (place?.sheetName ?? home.sheetName).toLowerCase();
  const sheet = sheets.find(({ sheetName }) => sheetName.toLowerCase() === wanted);
  if (!place || !sheet) return undefined;
  const used = intersection(place, {
    row: 0,
    column: 0,
    rowCount: sheet.usedRows,
    columnCount: SHEET_COLUMNS,
  });
  return used ? { ...used, sheetId: sheet.sheetId, sheetName: sheet.sheetName } : "empty";
}
