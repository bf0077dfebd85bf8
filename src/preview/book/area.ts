import { RANGE_TYPE, Tools, type IRange } from "@univerjs/core";

export const LAST_ROW = 1_048_575;
export const LAST_COLUMN = 16_383;

/** A rectangle of cells. Edges count from 0 and are included. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const WHOLE_SHEET: Readonly<Area> = { top: 0, left: 0, bottom: LAST_ROW, right: LAST_COLUMN };

export const areaAt = (top: number, left: number, rows = 1, columns = 1): Area => ({
  top,
  left,
  bottom: top + rows - 1,
  right: left + columns - 1,
});

export const rowsIn = (area: Area) => area.bottom - area.top + 1;
export const columnsIn = (area: Area) => area.right - area.left + 1;
export const cellsIn = (area: Area) => rowsIn(area) * columnsIn(area);
export const isWholeColumns = (area: Area) => rowsIn(area) > LAST_ROW;
export const isWholeRows = (area: Area) => columnsIn(area) > LAST_COLUMN;
export const isUnbounded = (area: Area) => isWholeColumns(area) || isWholeRows(area);

export const holds = (area: Area, row: number, column: number) =>
  row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;

export const fitsSheet = (area: Area) =>
  [area.top, area.left, area.bottom, area.right].every(Number.isInteger) &&
  holds(WHOLE_SHEET, area.top, area.left) &&
  holds({ ...WHOLE_SHEET, top: area.top, left: area.left }, area.bottom, area.right);

export function overlap(a: Area, b: Area): Area | null {
  const top = Math.max(a.top, b.top);
  const left = Math.max(a.left, b.left);
  const bottom = Math.min(a.bottom, b.bottom);
  const right = Math.min(a.right, b.right);
  return top <= bottom && left <= right ? { top, left, bottom, right } : null;
}

export const around = (a: Area, b: Area): Area => ({
  top: Math.min(a.top, b.top),
  left: Math.min(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
});

export const span = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export function mapCells<T>(area: Area, read: (row: number, column: number) => T): T[][] {
  const columns = span(area.left, area.right);
  return span(area.top, area.bottom).map((row) => columns.map((column) => read(row, column)));
}

export function eachCell(area: Area, visit: (row: number, column: number) => void): void {
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++) visit(row, column);
  }
}

/** `B2:C9`, `B:C` or `2:9`; with `$` as the mark, the absolute form. */
export function areaText(area: Area, mark = ""): string {
  const column = (index: number) => mark + Tools.chatAtABC(index);
  const row = (index: number) => mark + (index + 1);
  if (isWholeRows(area)) return `${row(area.top)}:${row(area.bottom)}`;
  if (isWholeColumns(area)) return `${column(area.left)}:${column(area.right)}`;
  const first = column(area.left) + row(area.top);
  return cellsIn(area) === 1 ? first : `${first}:${column(area.right)}${row(area.bottom)}`;
}

export const cellText = (row: number, column: number) => Tools.chatAtABC(column) + (row + 1);

export function parseArea(text: string): Area | null {
  const ends = text.split(":").map((end) => /^(?:\$?([a-z]{1,3}))?(?:\$?(\d+))?$/i.exec(end.trim()));
  const [first, last = first] = ends;
  if (!first?.[0] || !last?.[0] || ends.length > 2) return null;
  if (!first[1] !== !last[1] || !first[2] !== !last[2]) return null;
  if (ends.length === 1 && !(first[1] && first[2])) return null;
  const corner = ([, letters, digits]: RegExpExecArray): Area => ({
    ...WHOLE_SHEET,
    ...(letters && { left: Tools.ABCatNum(letters), right: Tools.ABCatNum(letters) }),
    ...(digits && { top: Number(digits) - 1, bottom: Number(digits) - 1 }),
  });
  const area = around(corner(first), corner(last));
  return fitsSheet(area) ? area : null;
}

export const looksLikeAddress = (name: string) => parseArea(name) !== null || /^(r\d*)?(c\d*)?$/i.test(name);

/** A sheet's name as Excel writes it in an address: quoted only where it must be. */
export function sheetPrefix(name: string): string {
  const isBare = /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name) && !looksLikeAddress(name);
  return isBare ? `${name}!` : `'${name.replaceAll("'", "''")}'!`;
}

export function splitSheet(address: string): { sheetName: string | undefined; rest: string } {
  const [, quoted, bare, rest = address] = /^(?:'((?:[^']|'')+)'|([^'!\s(),]+))!(.*)$/s.exec(address) ?? [];
  return { sheetName: quoted?.replaceAll("''", "'") ?? bare, rest };
}

export const splitAreas = (addresses: string) =>
  (addresses.match(/(?:'(?:[^']|'')*'|[^,;])+/g) ?? []).map((address) => address.trim());

export const toUniverRange = (area: Area): IRange => ({
  startRow: area.top,
  startColumn: area.left,
  endRow: area.bottom,
  endColumn: area.right,
});

export function fromUniverRange(range: IRange): Area {
  const allRows = range.rangeType === RANGE_TYPE.COLUMN || range.rangeType === RANGE_TYPE.ALL;
  const allColumns = range.rangeType === RANGE_TYPE.ROW || range.rangeType === RANGE_TYPE.ALL;
  return {
    top: allRows ? 0 : range.startRow,
    left: allColumns ? 0 : range.startColumn,
    bottom: allRows ? LAST_ROW : range.endRow,
    right: allColumns ? LAST_COLUMN : range.endColumn,
  };
}

/** Moves an area as Excel does when `count` rows or columns are inserted at `at`, or deleted if negative. */
export function shiftArea(area: Area, along: "rows" | "columns", at: number, count: number): void {
  if (along === "rows" ? isWholeColumns(area) : isWholeRows(area)) return;
  const [first, last] = along === "rows" ? (["top", "bottom"] as const) : (["left", "right"] as const);
  if (area[first] >= at) area[first] = Math.max(at, area[first] + count);
  if (area[last] >= at) area[last] = Math.max(at - 1, area[last] + count);
}
