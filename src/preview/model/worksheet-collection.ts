import { sameName } from "../book/names";
import type { Sheet } from "../book/sheet";
import { collection, excelObject, without, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { worksheet } from "./worksheet";

export function worksheetCollection(session: Session): ExcelObject {
  const { book, events } = session;
  const wrap = (sheet: Sheet) => worksheet(session, sheet);
  const listed = (visibleOnly = false) =>
    book.sheets.filter((sheet) => !visibleOnly || sheet.visibility === "Visible");
  return without(
    ["getItemAt"],
    excelObject(
      "WorksheetCollection",
      ...collection(listed, wrap, (sheet, key) => sheet.id === key || sameName(sheet.name, key)),
      events.switches(),
      {
        add(name?: string) {
          book.assertRestructurable();
          return wrap(book.addSheet(name));
        },
        getActiveWorksheet: () => wrap(book.activeSheet),
        getCount: (visibleOnly?: boolean) => listed(visibleOnly).length,
        getFirst: (visibleOnly?: boolean) => wrap(listed(visibleOnly)[0]!),
        getLast: (visibleOnly?: boolean) => wrap(listed(visibleOnly).at(-1)!),
      },
    ),
  );
}
