import type { Cell, GridSize, Worksheet } from "@jsfkit/types";
import { numfmt } from "@univerjs/core";
import { areaAt, parseArea, span, WHOLE_SHEET } from "../../book/area";
import { DAYS_TO_1904, type Entry } from "../../book/cell";
import type { Sheet } from "../../book/sheet";
import { numberFormatOf, PIXELS_PER_POINT, type Style } from "../../book/style";
import { fromStored } from "./formulas";

export interface Source {
  data: Worksheet;
  /** The sheet's part, for what the reader leaves out. */
  xml: string;
  styles: Style[];
  isFrom1904: boolean;
}

/** The attributes of each element with this name. A sheet's part is too large to parse a second time. */
function* attributesOf(xml: string, name: string, containing = ""): Generator<Record<string, string>> {
  for (const [, text = ""] of xml.matchAll(
    new RegExp(`<(?:\\w+:)?${name}\\b(?=[^>]*${containing})([^>]*)>`, "g"),
  )) {
    yield Object.fromEntries(
      [...text.matchAll(/(\w+)=["']([^"']*)/g)].map(([, key = "", value = ""]) => [key, value]),
    );
  }
}

/** LibreOffice writes "true", which the reader does not know. */
const IS_SET = `=["'](?:1|true)["']`;

function entryOf(
  address: string,
  { v = null, t, f, F }: Cell,
  style: Style,
  isFrom1904: boolean,
): Entry | undefined {
  const isSpilledInto = F !== undefined && F.split(":")[0] !== address;
  if (isSpilledInto) return undefined;
  if (typeof f === "string") return { value: null, formula: fromStored(f) };
  if (t === "e") return { value: { error: String(v) } };
  const isDate = isFrom1904 && typeof v === "number" && v >= 1 && numfmt.isDateFormat(numberFormatOf(style));
  return v === null ? undefined : { value: isDate ? v + DAYS_TO_1904 : v };
}

/** The lines of a run that lie in the grid. Files often describe all 16,384 columns. */
const linesOf = ({ start, end }: Pick<GridSize, "start" | "end">, last: number) =>
  span(start - 1, Math.min(end - 1, last));

function loadLayout(sheet: Sheet, { data, xml, styles }: Source): void {
  const { bottom, right } = sheet.gridArea;
  for (const run of data.columns ?? []) {
    const columns = linesOf(run, right);
    if (!columns.length) continue;
    if (run.size) sheet.setColumns(columns, { width: run.size / PIXELS_PER_POINT });
    const style = styles[run.s ?? 0];
    if (run.s && style) sheet.styles.setColumns(columns, style);
  }
  for (const { min, max } of attributesOf(xml, "col", `hidden${IS_SET}`)) {
    sheet.setColumns(linesOf({ start: Number(min), end: Number(max) }, right), { hidden: true });
  }
  const byHeight = new Map<number, number[]>();
  for (const { r, ht } of attributesOf(xml, "row", `customHeight${IS_SET}`)) {
    if (!byHeight.has(Number(ht))) byHeight.set(Number(ht), []);
    if (Number(r) <= bottom) byHeight.get(Number(ht))!.push(Number(r) - 1);
  }
  for (const [height, rows] of byHeight) if (height > 0) sheet.setRows(rows, { height });
  const hidden = [...attributesOf(xml, "row", `hidden${IS_SET}`)].map(({ r }) => Number(r) - 1);
  sheet.setRows(
    hidden.filter((row) => row <= bottom),
    { hidden: true },
  );
  for (const merged of data.merges ?? []) sheet.merge(parseArea(merged) ?? areaAt(0, 0));
  const { panes, showGridLines = true } = data.views?.[0] ?? {};
  if (panes) sheet.frozen = { rows: panes.rows ?? 0, columns: panes.columns ?? 0 };
  sheet.showsGridlines = showGridLines;
}

export function loadSheet(sheet: Sheet, source: Source): void {
  const { data, xml, styles, isFrom1904 } = source;
  const cells = Object.entries(data.cells).map(([address, cell]) => {
    const { top, left } = parseArea(address) ?? WHOLE_SHEET;
    const style = styles[cell.s ?? 0] ?? {};
    return { top, left, style, isStyled: !!cell.s, entry: entryOf(address, cell, style, isFrom1904) };
  });
  sheet.cells.write((put) => cells.forEach(({ top, left, entry }) => entry && put(top, left, entry)));
  sheet.styles.set((put) =>
    cells.forEach(({ top, left, style, isStyled }) => isStyled && put(top, left, style)),
  );
  loadLayout(sheet, source);
  const [filter] = attributesOf(xml, "autoFilter");
  const filtered = parseArea(filter?.ref ?? "");
  if (filtered) sheet.features.filter = { area: filtered };
  const [tab] = attributesOf(xml, "tabColor", "rgb=");
  if (tab) sheet.facade.setTabColor(`#${tab.rgb!.slice(-6)}`);
  sheet.features.isProtected = !attributesOf(xml, "sheetProtection", `sheet${IS_SET}`).next().done;
}
