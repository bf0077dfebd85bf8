import { areaAt, columnsIn, rowsIn, span, type Area } from "../book/area";
import type { TableData } from "../book/features";
import { sameName } from "../book/names";
import { invalidArgument, invalidOperation, notImplemented } from "../book/refusal";
import type { Sheet } from "../book/sheet";
import { addTable, bodyOf, headingsOf, publishTable, removeTable, renameTable } from "../book/tables";
import { shortText } from "../office/checks";
import {
  collection,
  excelObject,
  kept,
  orThrow,
  property,
  without,
  type ExcelObject,
} from "../office/object";
import type { Session } from "../office/session";
import { autoFilter } from "./auto-filter";
import { placeOf, range } from "./range";
import { writeCells } from "./range-contents";
import { worksheet } from "./worksheet";

interface Placed {
  sheet: Sheet;
  table: TableData;
}

/** The ranges of a table, or of the column at `index`. */
function parts(session: Session, { sheet, table }: Placed, index?: number): object {
  const column = index === undefined ? {} : { left: table.area.left + index, right: table.area.left + index };
  const at = (area: Area) => range(session, { sheet, area: { ...area, ...column } });
  function row(isShown: boolean, at: number): Area {
    if (!isShown) throw invalidOperation("the table does not show that row");
    return { ...table.area, top: at, bottom: at };
  }
  return {
    getRange: () => at(table.area),
    getDataBodyRange: () => at(bodyOf(table)),
    getHeaderRowRange: () => at(row(table.showHeaders, table.area.top)),
    getTotalRowRange: () => at(row(table.showTotals, table.area.bottom)),
  };
}

function columnCollection(session: Session, placed: Placed): ExcelObject {
  const headings = headingsOf(placed.sheet, placed.table);
  const column = (index: number) =>
    excelObject("TableColumn", parts(session, placed, index), {
      id: index + 1,
      index,
      name: headings[index],
    });
  const matches = (index: number, key: string) =>
    sameName(headings[index]!, key) || String(index + 1) === key;
  return excelObject(
    "TableColumnCollection",
    ...collection(() => span(0, headings.length - 1), column, matches),
    {
      count: headings.length,
    },
  );
}

function rowCollection(session: Session, { sheet, table }: Placed): ExcelObject {
  const areaOf = (index: number) =>
    areaAt(bodyOf(table).top + index, table.area.left, 1, columnsIn(table.area));
  const row = (index: number) =>
    excelObject("TableRow", { index, getRange: () => range(session, { sheet, area: areaOf(index) }) });
  return excelObject("TableRowCollection", ...collection(() => span(0, rowsIn(bodyOf(table)) - 1), row), {
    get count() {
      return rowsIn(bodyOf(table));
    },
    add(index: number | undefined, values: unknown[][] = [[]]) {
      sheet.assertEditable();
      if (index !== undefined && index !== -1)
        throw notImplemented("adding a table row other than at the end");
      const first = rowsIn(bodyOf(table));
      const area = { ...areaOf(first), bottom: areaOf(first).top + values.length - 1 };
      if (sheet.cells.usedArea(true, area)) sheet.splice("rows", area.top, values.length);
      if (!table.showTotals) table.area.bottom = area.bottom;
      if (values[0]?.length) writeCells({ sheet, area }, values);
      publishTable(sheet, table);
      return row(first);
    },
  });
}

function tableObject(session: Session, placed: Placed): ExcelObject {
  const { sheet, table } = placed;
  const guard = () => sheet.assertEditable();
  function remove(): void {
    guard();
    removeTable(sheet, table);
  }
  return excelObject(
    "Table",
    parts(session, placed),
    ...kept(table, guard, { style: shortText }),
    property(
      "name",
      shortText,
      () => table.name,
      (name) => {
        guard();
        renameTable(sheet, table, name);
      },
    ),
    {
      id: table.id,
      showHeaders: table.showHeaders,
      showTotals: table.showTotals,
      get worksheet() {
        return worksheet(session, sheet);
      },
      get autoFilter() {
        return autoFilter(session, sheet, table.area);
      },
      get columns() {
        return columnCollection(session, placed);
      },
      get rows() {
        return rowCollection(session, placed);
      },
      convertToRange() {
        remove();
        return range(session, { sheet, area: table.area });
      },
      delete() {
        remove();
        sheet.cells.clear(table.area);
      },
    },
  );
}

const tableMembers = (session: Session, list: () => Placed[]) =>
  collection(
    list,
    (placed) => tableObject(session, placed),
    ({ table }, key) => table.id === key || sameName(table.name, key),
  );

export function tableCollection(session: Session, list: () => Placed[], home?: Sheet): ExcelObject {
  return excelObject("TableCollection", ...tableMembers(session, list), {
    get count() {
      return list().length;
    },
    add(address: unknown, hasHeaders: boolean) {
      const place = typeof address === "string" ? session.book.locate(address, home) : placeOf(address);
      if (!place) throw invalidArgument(`${String(address)} is not a range`);
      if (!hasHeaders) throw notImplemented("adding a table without headers");
      place.sheet.assertEditable();
      return tableObject(session, { sheet: place.sheet, table: addTable(place) });
    },
  });
}

export const tableScopedCollection = (session: Session, list: () => Placed[]) =>
  without(
    ["getItemAt", "getItemOrNullObject"],
    excelObject("TableScopedCollection", ...tableMembers(session, list), {
      getFirst: () => tableObject(session, orThrow(list()[0], "a table")),
    }),
  );
