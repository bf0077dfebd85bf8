import {
  areaAt,
  around,
  cellsIn,
  columnsIn,
  holds,
  overlap,
  rowsIn,
  span,
  WHOLE_SHEET,
  type Area,
} from "../book/area";
import { invalidArgument } from "../book/refusal";
import type { Place, Sheet } from "../book/sheet";
import { withNullTwin } from "../office/object";
import type { Session } from "../office/session";
import { areaOn, range } from "./range";
import { rangeAreas } from "./range-areas";
import { specialCells } from "./special-cells";

/** Grows an area until only empty cells border it, as Ctrl+A does. */
function regionAround(sheet: Sheet, start: Area): Area {
  sheet.assertSearchable();
  const region = { ...start };
  const isFilled = (row: number, column: number) =>
    holds(WHOLE_SHEET, row, column) && sheet.cells.value(row, column) !== null;
  const rowIsFilled = (row: number) =>
    span(region.left - 1, region.right + 1).some((column) => isFilled(row, column));
  const columnIsFilled = (column: number) =>
    span(region.top - 1, region.bottom + 1).some((row) => isFilled(row, column));
  for (let size = 0; size !== cellsIn(region);) {
    size = cellsIn(region);
    while (columnIsFilled(region.left - 1)) region.left--;
    while (columnIsFilled(region.right + 1)) region.right++;
    while (rowIsFilled(region.top - 1)) region.top--;
    while (rowIsFilled(region.bottom + 1)) region.bottom++;
  }
  return region;
}

/** The members of Range that lead to other ranges. */
export function rangeNavigation(session: Session, { sheet, area }: Place): object[] {
  const at = (other: Area) => range(session, { sheet, area: other });
  const orNull = (other: Area | null | undefined) => other && at(other);
  const rows = (top: number, bottom: number) => at({ ...area, top, bottom });
  const columns = (left: number, right: number) => at({ ...area, left, right });
  function within(index: number, count: number): number {
    if (!(index >= 0 && index < count)) throw invalidArgument(`${index} lies outside the range`);
    return index;
  }
  const spill = () =>
    sheet.cells.spills().find((spilled) => cellsIn(area) === 1 && holds(spilled, area.top, area.left));
  return [
    withNullTwin("getIntersection", (other: unknown) => orNull(overlap(area, areaOn(sheet, other)))),
    withNullTwin("getUsedRange", (valuesOnly: boolean = false) =>
      orNull(sheet.cells.usedArea(valuesOnly, area)),
    ),
    withNullTwin("getSpillingToRange", () =>
      orNull(sheet.cells.formula(area.top, area.left) ? spill() : null),
    ),
    withNullTwin("getSpillParent", () => {
      const spilled = spill();
      return spilled && at(areaAt(spilled.top, spilled.left));
    }),
    withNullTwin("getSpecialCells", (type: string, valueTypes?: string) => {
      const areas = specialCells({ sheet, area }, type, valueTypes);
      return areas.length ? rangeAreas(session, sheet, areas) : null;
    }),
    {
      get hasSpill() {
        const spilled = sheet.cells
          .spills()
          .reduce((sum, other) => sum + cellsIn(overlap(area, other) ?? areaAt(0, 0, 0)), 0);
        return spilled === cellsIn(area) || (spilled ? null : false);
      },
      getSurroundingRegion: () => at(regionAround(sheet, areaAt(area.top, area.left))),
      getBoundingRect: (other: unknown) => at(around(area, areaOn(sheet, other))),
      getCell: (row: number, column: number) => at(areaAt(area.top + row, area.left + column)),
      getRow: (index: number) => rows(area.top + within(index, rowsIn(area)), area.top + index),
      getColumn: (index: number) => columns(area.left + within(index, columnsIn(area)), area.left + index),
      getLastCell: () => at(areaAt(area.bottom, area.right)),
      getLastRow: () => rows(area.bottom, area.bottom),
      getLastColumn: () => columns(area.right, area.right),
      getEntireRow: () => columns(0, WHOLE_SHEET.right),
      getEntireColumn: () => rows(0, WHOLE_SHEET.bottom),
      getRowsAbove: (count = 1) =>
        count > 0 ? rows(area.top - count, area.top - 1) : rows(area.top, area.top - count - 1),
      getRowsBelow: (count = 1) =>
        count > 0 ? rows(area.bottom + 1, area.bottom + count) : rows(area.bottom + count + 1, area.bottom),
      getColumnsBefore: (count = 1) =>
        count > 0 ? columns(area.left - count, area.left - 1) : columns(area.left, area.left - count - 1),
      getColumnsAfter: (count = 1) =>
        count > 0 ? columns(area.right + 1, area.right + count) : columns(area.right + count + 1, area.right),
      getOffsetRange: (down: number, across: number) =>
        at(areaAt(area.top + down, area.left + across, rowsIn(area), columnsIn(area))),
      getResizedRange: (down: number, across: number) =>
        at({ ...area, bottom: area.bottom + down, right: area.right + across }),
      getAbsoluteResizedRange: (rowCount: number, columnCount: number) =>
        at(areaAt(area.top, area.left, rowCount, columnCount)),
    },
  ];
}
