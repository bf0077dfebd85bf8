import { columnsIn, isWholeColumns, isWholeRows, overlap, rowsIn, span, type Area } from "../book/area";
import { notImplemented } from "../book/refusal";
import type { Place } from "../book/sheet";
import { oneOf } from "../office/checks";
import type { Session } from "../office/session";
import { range } from "./range";

export function clear({ sheet, area }: Place, applyTo = "All"): void {
  const what = oneOf("All", "Contents", "Formats")(applyTo);
  sheet.assertEditable(what === "Contents" ? area : undefined);
  const { features } = sheet;
  const isElsewhere = (item: { area: Area }) => !overlap(item.area, area);
  if (what === "All" || what === "Contents") sheet.cells.clear(area);
  if (what === "All" || what === "Formats") {
    sheet.styles.change(area, null);
    sheet.unmerge(area);
    features.conditionalFormats = features.conditionalFormats.filter(isElsewhere);
  }
  if (what === "All") features.validations = features.validations.filter(isElsewhere);
}

/** The members of Range that change its cells other than by writing values. */
export function rangeEditing(session: Session, place: Place): object {
  const { sheet, area } = place;
  return {
    clear: (applyTo?: string) => clear(place, applyTo),
    insert(shift: string) {
      oneOf("Down", "Right")(shift);
      sheet.assertEditable();
      const inserted = { ...area };
      if (isWholeRows(area)) sheet.splice("rows", area.top, rowsIn(area));
      else if (isWholeColumns(area)) sheet.splice("columns", area.left, columnsIn(area));
      else throw notImplemented("inserting cells other than whole rows or columns");
      return range(session, { sheet, area: inserted });
    },
    delete(shift: string) {
      oneOf("Up", "Left")(shift);
      sheet.assertEditable();
      if (isWholeRows(area)) sheet.splice("rows", area.top, -rowsIn(area));
      else if (isWholeColumns(area)) sheet.splice("columns", area.left, -columnsIn(area));
      else throw notImplemented("deleting cells other than whole rows or columns");
    },
    merge(across = false) {
      sheet.assertEditable();
      for (const block of across
        ? span(area.top, area.bottom).map((row) => ({ ...area, top: row, bottom: row }))
        : [area]) {
        sheet.cells.clear({ ...block, left: block.left + 1 });
        sheet.cells.clear({ ...block, top: block.top + 1 });
        sheet.merge(block);
      }
    },
    unmerge() {
      sheet.assertEditable();
      sheet.unmerge(area);
    },
  };
}
