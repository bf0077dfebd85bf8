import { sameName } from "../book/names";
import type { Sheet } from "../book/sheet";
import { shortText, textUpTo } from "../office/checks";
import { collection, excelObject, kept, removeFrom, type ExcelObject } from "../office/object";

const anyText = textUpTo(Infinity);

export function customPropertyCollection(sheet: Sheet): ExcelObject {
  const { properties } = sheet.features;
  const guard = () => sheet.book.assertWritable();
  const customProperty = (entry: (typeof properties)[number]) =>
    excelObject("WorksheetCustomProperty", ...kept(entry, guard, { value: anyText }), {
      key: entry.key,
      _Id: entry.key,
      delete() {
        guard();
        removeFrom(properties, entry);
      },
    });
  return excelObject(
    "WorksheetCustomPropertyCollection",
    ...collection(
      () => properties,
      customProperty,
      ({ key }, wanted) => sameName(key, wanted),
    ),
    {
      add(key: string, value: string) {
        guard();
        const entry = { key: shortText(key), value: anyText(value) };
        const index = properties.findIndex((other) => sameName(other.key, key));
        properties[index < 0 ? properties.length : index] = entry;
        return customProperty(entry);
      },
    },
  );
}
