import { BooleanNumber, HorizontalAlign, VerticalAlign, WrapStrategy } from "@univerjs/core";
import { mapCells, overlap, areaAt } from "../book/area";
import { fitColumns, WIDEST_COLUMN } from "../book/fit";
import type { Place } from "../book/sheet";
import { DEFAULT_FONT, PIXELS_PER_INDENT, type Style } from "../book/style";
import { between, color, flag, oneOf, textUpTo, wholeBetween } from "../office/checks";
import { excelObject, property, type Check, type ExcelObject } from "../office/object";
import { columnsOf, rowsOf, uniform } from "./range";
import { rangeBorderCollection } from "./range-border";

const HORIZONTAL = {
  General: HorizontalAlign.UNSPECIFIED,
  Left: HorizontalAlign.LEFT,
  Center: HorizontalAlign.CENTER,
  Right: HorizontalAlign.RIGHT,
  Justify: HorizontalAlign.JUSTIFIED,
};
const VERTICAL = { Bottom: VerticalAlign.BOTTOM, Top: VerticalAlign.TOP, Center: VerticalAlign.MIDDLE };

export function restyle(places: Place[], change: Style): void {
  for (const { sheet, area } of places) {
    sheet.assertEditable();
    sheet.styles.change(area, change);
  }
}

/** Makes properties that read as null where the cells differ. */
function styleProperties(places: Place[]) {
  const styles = () =>
    places.flatMap(({ sheet, area }) =>
      mapCells(overlap(area, sheet.gridArea) ?? areaAt(area.top, area.left), (row, column) =>
        sheet.styles.at(row, column),
      ).flat(),
    );
  const styled = <T>(name: string, check: Check<T>, read: (style: Style) => T, write: (value: T) => Style) =>
    property(
      name,
      check,
      () => uniform(styles().map(read)),
      (value) => restyle(places, write(value)),
    );
  const chosen = (name: string, key: "ht" | "vt", codes: Record<string, number>) => {
    const names = Object.keys(codes);
    const read = (style: Style) => names.find((choice) => codes[choice] === style[key]) ?? names[0]!;
    return styled(name, oneOf(...names), read, (choice) => ({
      [key]: choice === names[0] ? null : codes[choice],
    }));
  };
  return { styled, chosen };
}

const on = (isOn: boolean) => (isOn ? BooleanNumber.TRUE : null);

function font(places: Place[]): ExcelObject {
  const { styled } = styleProperties(places);
  return excelObject(
    "RangeFont",
    styled(
      "bold",
      flag,
      ({ bl }) => !!bl,
      (bold) => ({ bl: on(bold) ?? undefined }),
    ),
    styled(
      "italic",
      flag,
      ({ it }) => !!it,
      (italic) => ({ it: on(italic) ?? undefined }),
    ),
    styled(
      "strikethrough",
      flag,
      ({ st }) => !!st?.s,
      (isOn) => ({ st: isOn ? { s: 1 } : undefined }),
    ),
    styled(
      "underline",
      oneOf("None", "Single"),
      ({ ul }) => (ul?.s ? "Single" : "None"),
      (line) => ({ ul: line === "None" ? undefined : { s: 1 } }),
    ),
    styled(
      "color",
      color,
      ({ cl }) => cl?.rgb ?? "#000000",
      (rgb) => ({ cl: { rgb } }),
    ),
    styled(
      "name",
      textUpTo(31),
      ({ ff }) => ff ?? DEFAULT_FONT.name,
      (ff) => ({ ff: ff === DEFAULT_FONT.name ? undefined : ff }),
    ),
    styled(
      "size",
      between(1, 409),
      ({ fs }) => fs ?? DEFAULT_FONT.size,
      (fs) => ({ fs: fs === DEFAULT_FONT.size ? undefined : fs }),
    ),
  );
}

export function rangeFormat(places: Place[]): ExcelObject {
  const { styled, chosen } = styleProperties(places);
  function resize(change: (place: Place) => void): void {
    for (const place of places) {
      place.sheet.assertEditable();
      change(place);
    }
  }
  const widths = () =>
    uniform(places.flatMap((place) => columnsOf(place).map((column) => place.sheet.columnWidth(column))));
  const heights = () =>
    uniform(places.flatMap((place) => rowsOf(place).map((row) => place.sheet.rowHeight(row))));
  return excelObject(
    "RangeFormat",
    chosen("horizontalAlignment", "ht", HORIZONTAL),
    chosen("verticalAlignment", "vt", VERTICAL),
    styled(
      "wrapText",
      flag,
      ({ tb }) => tb === WrapStrategy.WRAP,
      (wraps) => ({ tb: wraps ? WrapStrategy.WRAP : null }),
    ),
    styled(
      "indentLevel",
      wholeBetween(0, 250),
      ({ pd }) => Math.floor((pd?.l ?? 0) / PIXELS_PER_INDENT),
      (level) => ({ pd: level ? { l: level * PIXELS_PER_INDENT } : null }),
    ),
    property("columnWidth", between(0, WIDEST_COLUMN), widths, (width) =>
      resize((place) => place.sheet.setColumns(columnsOf(place), { width })),
    ),
    property("rowHeight", between(0, 409.5), heights, (height) =>
      resize((place) => place.sheet.setRows(rowsOf(place), { height })),
    ),
    {
      get font() {
        return font(places);
      },
      get fill() {
        const fillColor = styled(
          "color",
          color,
          ({ bg }) => bg?.rgb ?? "#FFFFFF",
          (rgb) => ({ bg: { rgb } }),
        );
        return excelObject("RangeFill", fillColor, { clear: () => restyle(places, { bg: null }) });
      },
      get borders() {
        return rangeBorderCollection(places);
      },
      get protection() {
        return excelObject(
          "FormatProtection",
          styled(
            "locked",
            flag,
            ({ unlocked }) => !unlocked,
            (locked) => ({ unlocked: !locked || null }),
          ),
        );
      },
      autofitColumns: () => resize(fitColumns),
      autofitRows: () => resize((place) => place.sheet.setRows(rowsOf(place), { height: null })),
    },
  );
}
