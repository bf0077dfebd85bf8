import { sameName } from "../book/names";
import { Refusal } from "../book/refusal";
import { allTables } from "../book/tables";
import { collection, excelObject, kept, removeFrom, type ExcelObject } from "../office/object";
import { flag } from "../office/checks";
import type { Session } from "../office/session";
import { application } from "./application";
import { namedItemCollection } from "./named-item";
import { range } from "./range";
import { rangeAreas } from "./range-areas";
import { tableCollection } from "./table";
import { worksheetCollection } from "./worksheet-collection";

function protection({ book }: Session): ExcelObject {
  const setTo = (isProtected: boolean) => () => {
    book.assertWritable();
    book.isProtected = isProtected;
  };
  return excelObject("WorkbookProtection", {
    protected: book.isProtected,
    protect: setTo(true),
    unprotect: setTo(false),
  });
}

function settingCollection({ book }: Session): ExcelObject {
  const { settings } = book;
  const guard = () => book.assertWritable();
  const setting = (entry: (typeof settings)[number]) =>
    excelObject("Setting", ...kept(entry, guard, { value: (value) => value }), {
      key: entry.key,
      _Id: entry.key,
      delete() {
        guard();
        removeFrom(settings, entry);
      },
    });
  return excelObject(
    "SettingCollection",
    ...collection(
      () => settings,
      setting,
      ({ key }, wanted) => sameName(key, wanted),
    ),
    {
      add(key: string, value: unknown) {
        guard();
        const entry =
          settings.find((other) => sameName(other.key, key)) ?? settings[settings.push({ key, value }) - 1]!;
        return setting(Object.assign(entry, { value }));
      },
    },
  );
}

export function workbook(session: Session): ExcelObject {
  const { book, events } = session;
  const runtime = () =>
    excelObject("Runtime", {
      get enableEvents() {
        return events.isEnabled;
      },
      set enableEvents(value) {
        events.isEnabled = flag(value);
      },
    });
  return excelObject("Workbook", {
    get name() {
      return book.name;
    },
    get readOnly() {
      return book.isReadOnly;
    },
    get application() {
      return application(session);
    },
    get protection() {
      return protection(session);
    },
    get settings() {
      return settingCollection(session);
    },
    get worksheets() {
      return worksheetCollection(session);
    },
    get names() {
      return namedItemCollection(session, null);
    },
    get tables() {
      return tableCollection(session, () => allTables(book));
    },
    get _Runtime() {
      return runtime();
    },
    getActiveCell: () =>
      range(session, { sheet: book.activeSheet, area: book.activeSheet.selection.activeCell }),
    getSelectedRanges: () => rangeAreas(session, book.activeSheet, book.activeSheet.selection.areas),
    getSelectedRange() {
      const sheet = book.activeSheet;
      const [area, ...others] = sheet.selection.areas;
      if (others.length)
        throw new Refusal("InvalidSelection", "The current selection is invalid for this operation.");
      return range(session, { sheet, area: area! });
    },
    _RemoveReference: (id: string) => session.release(id),
  });
}
