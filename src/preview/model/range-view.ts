import { cellText, span } from "../book/area";
import type { Place } from "../book/sheet";
import { excelObject, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { CELL_READERS } from "./range-contents";

export function rangeView(session: Session, { sheet, area }: Place): ExcelObject {
  const rows = span(area.top, area.bottom).filter((row) => !sheet.isRowHidden(row));
  const columns = span(area.left, area.right).filter((column) => !sheet.isColumnHidden(column));
  const readers = {
    ...CELL_READERS,
    cellAddresses: (_: unknown, row: number, column: number) => cellText(row, column),
  };
  const members = Object.entries(readers).map(([name, read]) =>
    Object.defineProperty({}, name, {
      enumerable: true,
      get() {
        if (name === "values") session.cellsRead += rows.length * columns.length;
        return rows.map((row) => columns.map((column) => read(sheet, row, column)));
      },
    }),
  );
  return excelObject("RangeView", ...members, { rowCount: rows.length, columnCount: columns.length });
}
