import { areaAt, splitAreas, WHOLE_SHEET, type Area } from "../book/area";
import { invalidArgument, invalidOperation } from "../book/refusal";
import { VISIBILITIES, type Sheet } from "../book/sheet";
import { between, color, flag, oneOf } from "../office/checks";
import { excelObject, property, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { autoFilter } from "./auto-filter";
import { chartCollection } from "./chart-collection";
import { namedItemCollection } from "./named-item";
import { pageBreakCollection, pageLayout } from "./page-layout";
import { areaOn, range } from "./range";
import { rangeAreas } from "./range-areas";
import { tableCollection } from "./table";

function protection(sheet: Sheet): ExcelObject {
  const { features } = sheet;
  return excelObject("WorksheetProtection", {
    get protected() {
      return features.isProtected;
    },
    protect() {
      sheet.book.assertWritable();
      if (features.isProtected) throw invalidOperation("the sheet is already protected");
      features.isProtected = true;
    },
    unprotect() {
      sheet.book.assertWritable();
      features.isProtected = false;
    },
  });
}

function freezePanes(sheet: Sheet): ExcelObject {
  function freeze(rows: number, columns: number): void {
    sheet.book.assertWritable();
    sheet.frozen = { rows, columns };
  }
  return excelObject("WorksheetFreezePanes", {
    freezeRows: (count = 1) => freeze(count, 0),
    freezeColumns: (count = 1) => freeze(0, count),
    freezeAt(frozen: unknown) {
      const { bottom, right } = areaOn(sheet, frozen);
      freeze(bottom === WHOLE_SHEET.bottom ? 0 : bottom + 1, right === WHOLE_SHEET.right ? 0 : right + 1);
    },
    unfreeze: () => freeze(0, 0),
  });
}

function tab(sheet: Sheet): object[] {
  const { book } = sheet;
  const structural =
    <T>(change: (value: T) => unknown) =>
    (value: T) => {
      book.assertRestructurable();
      change(value);
    };
  const show = (visibility: string) => {
    if (visibility !== "Visible") book.leave(sheet);
    sheet.visibility = visibility;
  };
  const move = (position: number) =>
    book.facade.moveSheet(sheet.facade, between(0, book.sheets.length - 1)(position));
  const tint = (value: unknown) => (value === "" ? "" : color(value));
  return [
    property(
      "name",
      String,
      () => sheet.name,
      structural((name) => book.renameSheet(sheet, name)),
    ),
    property("position", Number, () => sheet.facade.getIndex(), structural(move)),
    property("visibility", oneOf(...VISIBILITIES), () => sheet.visibility, structural(show)),
    property(
      "tabColor",
      tint,
      () => (sheet.visibility === "Visible" ? (sheet.facade.getTabColor() ?? "") : null),
      structural((value) => sheet.facade.setTabColor(value)),
    ),
    property(
      "showGridlines",
      flag,
      () => sheet.showsGridlines,
      (isShown) => {
        book.assertWritable();
        sheet.showsGridlines = isShown;
      },
    ),
    { delete: structural(() => book.deleteSheet(sheet)) },
  ];
}

export function worksheet(session: Session, sheet: Sheet): ExcelObject {
  const { book, events } = session;
  const at = (area: Area) => range(session, { sheet, area });
  const used = (valuesOnly = false) => sheet.cells.usedArea(valuesOnly);
  return excelObject("Worksheet", ...tab(sheet), events.switches(sheet.id), {
    id: sheet.id,
    get protection() {
      return protection(sheet);
    },
    get freezePanes() {
      return freezePanes(sheet);
    },
    get names() {
      return namedItemCollection(session, sheet);
    },
    get tables() {
      return tableCollection(session, () => sheet.features.tables.map((table) => ({ sheet, table })), sheet);
    },
    get autoFilter() {
      return autoFilter(session, sheet, sheet.features.filter?.area);
    },
    get charts() {
      return chartCollection(session, sheet);
    },
    get pageLayout() {
      return pageLayout(session, sheet);
    },
    get horizontalPageBreaks() {
      return pageBreakCollection(sheet);
    },
    activate() {
      if (sheet.visibility !== "Visible") throw invalidOperation("a hidden sheet cannot be activated");
      book.activate(sheet);
    },
    calculate: (markAllDirty: boolean) => book.calculation.request(markAllDirty),
    getCell: (row: number, column: number) => at(areaAt(row, column)),
    getRange: (address?: string) => at(address === undefined ? WHOLE_SHEET : areaOn(sheet, address)),
    getRangeByIndexes: (top: number, left: number, rows: number, columns: number) =>
      at(areaAt(top, left, rows, columns)),
    getRanges(addresses?: string) {
      const areas =
        addresses === undefined ? [WHOLE_SHEET] : splitAreas(addresses).map((part) => areaOn(sheet, part));
      if (!areas.length) throw invalidArgument("no address was given");
      return rangeAreas(session, sheet, areas);
    },
    getUsedRange: (valuesOnly?: boolean) => at(used(valuesOnly) ?? areaAt(0, 0)),
    getUsedRangeOrNullObject(valuesOnly?: boolean) {
      const area = used(valuesOnly);
      return area && at(area);
    },
  });
}
