import { isWholeColumns, isWholeRows, overlap, type Area } from "../book/area";
import { addressOf, type Place, type Sheet } from "../book/sheet";
import { collection, excelObject, withNullTwin, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";
import { areaOn, cellCountOf, range } from "./range";
import { clear } from "./range-editing";
import { rangeFormat } from "./range-format";
import { specialCells } from "./special-cells";
import { tableScopedCollection } from "./table";
import { worksheet } from "./worksheet";

export function rangeAreas(session: Session, sheet: Sheet, areas: Area[]): ExcelObject {
  const places = areas.map((area) => ({ sheet, area }));
  function narrowed(narrow: (place: Place) => Area[] | Area | null): ExcelObject | null {
    const left = places.flatMap((place) => narrow(place) ?? []);
    return left.length ? rangeAreas(session, sheet, left) : null;
  }
  const item = (place: Place) => range(session, place);
  return excelObject(
    "RangeAreas",
    session.holdable(),
    withNullTwin("getUsedRangeAreas", (valuesOnly: boolean = false) =>
      narrowed(({ area }) => sheet.cells.usedArea(valuesOnly, area)),
    ),
    withNullTwin("getIntersection", (other: unknown) =>
      narrowed(({ area }) => overlap(area, areaOn(sheet, other))),
    ),
    withNullTwin("getSpecialCells", (type: string, valueTypes?: string) =>
      narrowed((place) => specialCells(place, type, valueTypes)),
    ),
    {
      get address() {
        return places.map((place) => addressOf(place)).join(", ");
      },
      areaCount: areas.length,
      cellCount: cellCountOf(areas),
      isEntireColumn: areas.every(isWholeColumns),
      isEntireRow: areas.every(isWholeRows),
      get areas() {
        return excelObject("RangeCollection", ...collection(() => places, item));
      },
      get worksheet() {
        return worksheet(session, sheet);
      },
      get format() {
        return rangeFormat(places);
      },
      getTables() {
        const touched = sheet.features.tables.filter((table) =>
          areas.some((area) => overlap(area, table.area)),
        );
        return tableScopedCollection(session, () => touched.map((table) => ({ sheet, table })));
      },
      clear: (applyTo?: string) => places.forEach((place) => clear(place, applyTo)),
    },
  );
}
