import { RemoveSuperTableMutation, SetSuperTableMutation } from "@univerjs/engine-formula";
import { overlap, span, toUniverRange, type Area } from "./area";
import type { Book } from "./book";
import { plainValue } from "./cell";
import { newId, type TableData } from "./features";
import { isLegalName, sameName } from "./names";
import { invalidArgument, itemExists, Refusal } from "./refusal";
import type { Place, Sheet } from "./sheet";

export const allTables = (book: Book) =>
  book.sheets.flatMap((sheet) => sheet.features.tables.map((table) => ({ sheet, table })));

export const bodyOf = ({ area, showHeaders, showTotals }: TableData): Area => ({
  ...area,
  top: area.top + Number(showHeaders),
  bottom: area.bottom - Number(showTotals),
});

export const headingsOf = (sheet: Sheet, { area, showHeaders }: TableData) =>
  span(area.left, area.right).map((column, index) =>
    showHeaders ? String(plainValue(sheet.cells.value(area.top, column))) : `Column${index + 1}`,
  );

/** The data of `Table1` or of `Table1[Heading]`. */
export function findTable(book: Book, reference: string): Place | undefined {
  const [, name = "", heading] = /^([^[]+)(?:\[(.+)\])?$/.exec(reference) ?? [];
  const found = allTables(book).find(({ table }) => sameName(table.name, name));
  if (!found) return undefined;
  const { sheet, table } = found;
  const area = bodyOf(table);
  if (heading === undefined) return { sheet, area };
  const index = headingsOf(sheet, table).findIndex((text) => sameName(text, heading.replace(/'(.)/g, "$1")));
  return index < 0
    ? undefined
    : { sheet, area: { ...area, left: area.left + index, right: area.left + index } };
}

/** Tells the formula engine where a table now is, for structured references. */
export function publishTable(sheet: Sheet, table: TableData): void {
  const titleMap = new Map(headingsOf(sheet, table).map((heading, index) => [heading, index]));
  const { area, showHeaders: showHeader, showTotals: showFooter } = table;
  const reference = { sheetId: sheet.id, range: toUniverRange(area), titleMap, showHeader, showFooter };
  sheet.book.run(SetSuperTableMutation.id, { tableName: table.name, reference });
}

function checkTableName(book: Book, name: string): void {
  if (!isLegalName(name)) throw invalidArgument(`${name} is not a legal table name`);
  if (findTable(book, name) ?? book.names.find(name, null)) throw itemExists(name);
}

export function addTable({ sheet, area }: Place, settings: Partial<TableData> = {}): TableData {
  if (sheet.features.tables.some((table) => overlap(table.area, area))) {
    throw new Refusal("MergedRangeConflict", "A table can't overlap with another table.");
  }
  let number = 1;
  while (findTable(sheet.book, `Table${number}`)) number++;
  const defaults = {
    name: `Table${number}`,
    showHeaders: true,
    showTotals: false,
    style: "TableStyleMedium2",
  };
  const table = { id: newId(), area: { ...area }, ...defaults, ...settings };
  checkTableName(sheet.book, table.name);
  sheet.features.tables.push(table);
  publishTable(sheet, table);
  return table;
}

export function renameTable(sheet: Sheet, table: TableData, name: string): void {
  if (!sameName(name, table.name)) checkTableName(sheet.book, name);
  sheet.book.run(RemoveSuperTableMutation.id, { tableName: table.name });
  table.name = name;
  publishTable(sheet, table);
}

export function removeTable(sheet: Sheet, table: TableData): void {
  sheet.features.tables.splice(sheet.features.tables.indexOf(table), 1);
  sheet.book.run(RemoveSuperTableMutation.id, { tableName: table.name });
}
