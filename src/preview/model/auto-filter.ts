import { span, type Area } from "../book/area";
import type { Sheet } from "../book/sheet";
import { excelObject, withNullTwin, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { range } from "./range";

/** The filter of a sheet or a table. Any hidden row within it counts as filtered out. */
export function autoFilter(session: Session, sheet: Sheet, area: Area | undefined): ExcelObject {
  return excelObject(
    "AutoFilter",
    withNullTwin("getRange", () => area && range(session, { sheet, area })),
    {
      enabled: area !== undefined,
      get isDataFiltered() {
        return area !== undefined && span(area.top, area.bottom).some((row) => sheet.isRowHidden(row));
      },
    },
  );
}
