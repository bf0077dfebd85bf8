import { areaAt, mapCells } from "./area";
import type { Book } from "./book";
import { shownText, type Value } from "./cell";
import type { ChartData, SeriesData, Source } from "./chart-data";
import type { Sheet } from "./sheet";
import { numberFormatOf } from "./style";

/** Excel's default colours for series. */
const PALETTE = ["#4472C4", "#ED7D31", "#A5A5A5", "#FFC000", "#5B9BD5", "#70AD47"];

export function cellsOf(book: Book, source: Source | undefined): { value: Value; text: string }[] {
  const sheet = source && book.findSheet(source.sheetId);
  if (!sheet) return [];
  return mapCells(source.area, (row, column) => {
    const value = sheet.cells.value(row, column);
    return { value, text: shownText(value, numberFormatOf(sheet.styles.at(row, column))) };
  }).flat();
}

export const seriesColor = ({ fill, line, markerBackgroundColor }: SeriesData, index: number) =>
  markerBackgroundColor ?? fill.color ?? line.color ?? PALETTE[index % PALETTE.length]!;

export const showsLine = ({ chartType, line }: SeriesData) =>
  chartType !== "XYScatter" && line.lineStyle !== "None";

export const showsMarkers = ({ chartType, markerStyle }: SeriesData) =>
  markerStyle ? markerStyle !== "None" : !/NoMarkers$|^Line$/.test(chartType);

/** A chart's top left corner, in points from the sheet's. */
export function cornerOf(sheet: Sheet, { anchor, offset }: ChartData) {
  const { top, left } = sheet.corner(anchor.top, anchor.left);
  return { top: top + offset.top, left: left + offset.left };
}

/** The cell under a point, and how far into that cell the point is. A chart is tied to it, and moves with it. */
export function anchorAt(
  sheet: Sheet,
  { top, left }: ChartData["offset"],
): Pick<ChartData, "anchor" | "offset"> {
  function within(distance: number, sizeOf: (index: number) => number): [index: number, rest: number] {
    let index = 0;
    while (distance >= sizeOf(index) - 1e-9) distance -= sizeOf(index++);
    return [index, Math.max(0, distance)];
  }
  const [row, down] = within(top, (at) => sheet.shownHeight(at));
  const [column, across] = within(left, (at) => sheet.shownWidth(at));
  return { anchor: areaAt(row, column), offset: { top: down, left: across } };
}
