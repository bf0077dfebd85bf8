import { LexerTreeBuilder } from "@univerjs/engine-formula";
import {
  areaAt,
  columnsIn,
  eachCell,
  holds,
  isWholeColumns,
  isWholeRows,
  overlap,
  rowsIn,
  span,
  type Area,
} from "../book/area";
import { plainValue, type Entry } from "../book/cell";
import type { LinkData } from "../book/features";
import { invalidArgument, notImplemented } from "../book/refusal";
import type { Place } from "../book/sheet";
import type { Style } from "../book/style";
import { oneOf } from "../office/checks";
import type { Session } from "../office/session";
import { placeOf, range } from "./range";
import { writeCells } from "./range-contents";

const LINK_STYLE: Style = { cl: { rgb: "#0563C1" }, ul: { s: 1 } };

export function clear({ sheet, area }: Place, applyTo = "All"): void {
  const what = oneOf("All", "Contents", "Formats", "Hyperlinks", "RemoveHyperlinks")(applyTo);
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
  if (what === "All" || what.endsWith("Hyperlinks")) features.links = features.links.filter(isElsewhere);
}

function copy(from: Place, to: Place, what: string, skipBlanks: boolean): void {
  const { sheet, area } = to;
  const lexer = sheet.book.injector.get(LexerTreeBuilder);
  const [rows, columns] = [rowsIn(from.area), columnsIn(from.area)];
  const target = areaAt(
    area.top,
    area.left,
    Math.max(rows, rowsIn(area)),
    Math.max(columns, columnsIn(area)),
  );
  sheet.assertEditable(what === "Values" || what === "Formulas" ? target : undefined);
  sheet.makeRoom(target);
  const copies: { row: number; column: number; entry: Entry; style: Style }[] = [];
  eachCell(target, (row, column) => {
    const fromRow = from.area.top + ((row - area.top) % rows);
    const fromColumn = from.area.left + ((column - area.left) % columns);
    const value = from.sheet.cells.value(fromRow, fromColumn);
    if (skipBlanks && value === null) return;
    const formula = what === "Values" ? undefined : from.sheet.cells.formula(fromRow, fromColumn);
    const moved = formula && lexer.moveFormulaRefOffset(formula, column - fromColumn, row - fromRow);
    copies.push({
      row,
      column,
      entry: { value, formula: moved },
      style: from.sheet.styles.at(fromRow, fromColumn),
    });
  });
  if (what === "All" || what === "Formats")
    sheet.styles.set((put) => copies.forEach(({ row, column, style }) => put(row, column, style)));
  if (what !== "Formats")
    sheet.cells.write((put) => copies.forEach(({ row, column, entry }) => put(row, column, entry)));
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
    copyFrom(source: unknown, copyType = "All", skipBlanks = false, transpose = false) {
      const from = typeof source === "string" ? sheet.book.locate(source, sheet) : placeOf(source);
      if (!from) throw invalidArgument(`${String(source)} is not a range`);
      if (transpose) throw notImplemented("copying with transposition");
      copy(from, place, oneOf("All", "Formulas", "Values", "Formats")(copyType), skipBlanks);
    },
    get hyperlink() {
      const link = sheet.features.links.find((other) => holds(other.area, area.top, area.left));
      const textToDisplay = String(plainValue(sheet.cells.value(area.top, area.left)));
      return link ? { ...link, area: undefined, textToDisplay } : null;
    },
    set hyperlink(link: (Partial<LinkData> & { textToDisplay?: string }) | null) {
      const { textToDisplay, ...target } = link ?? {};
      if (!target.address && !target.documentReference) throw invalidArgument("a link needs somewhere to go");
      clear(place, "Hyperlinks");
      sheet.features.links.push({ ...target, area: { ...area } });
      if (textToDisplay !== undefined) writeCells(place, textToDisplay);
      sheet.styles.change(area, LINK_STYLE);
    },
  };
}
