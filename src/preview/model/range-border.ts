import { BorderStyleTypes, type IBorderStyleData } from "@univerjs/core";
import { cellsIn, columnsIn, rowsIn, type Area } from "../book/area";
import { sameName } from "../book/names";
import type { Place } from "../book/sheet";
import { color, oneOf } from "../office/checks";
import { collection, excelObject, property, without, type ExcelObject } from "../office/object";
import { restyle } from "./range-format";

/** Each border of a range, as one side of some of its cells. */
const SIDES = {
  EdgeTop: { key: "t", cells: (area: Area) => ({ ...area, bottom: area.top }) },
  EdgeBottom: { key: "b", cells: (area: Area) => ({ ...area, top: area.bottom }) },
  EdgeLeft: { key: "l", cells: (area: Area) => ({ ...area, right: area.left }) },
  EdgeRight: { key: "r", cells: (area: Area) => ({ ...area, left: area.right }) },
  InsideVertical: { key: "r", cells: (area: Area) => ({ ...area, right: area.left + columnsIn(area) - 2 }) },
  InsideHorizontal: { key: "b", cells: (area: Area) => ({ ...area, bottom: area.top + rowsIn(area) - 2 }) },
} as const;
type Side = keyof typeof SIDES;

const { NONE, THIN, HAIR, MEDIUM, THICK, DASHED, DASH_DOT, DASH_DOT_DOT, DOTTED, DOUBLE } = BorderStyleTypes;
const STYLES = {
  Continuous: THIN,
  None: NONE,
  Dash: DASHED,
  DashDot: DASH_DOT,
  DashDotDot: DASH_DOT_DOT,
  Dot: DOTTED,
  Double: DOUBLE,
};
const WEIGHTS = { Thin: THIN, Hairline: HAIR, Medium: MEDIUM, Thick: THICK };

function rangeBorder(ranges: Place[], side: Side): ExcelObject {
  const { key, cells } = SIDES[side];
  const places = ranges
    .map(({ sheet, area }) => ({ sheet, area: cells(area) }))
    .filter(({ area }) => cellsIn(area) > 0);
  const current = () => places[0]?.sheet.styles.at(places[0].area.top, places[0].area.left).bd?.[key];
  function change(settings: Partial<IBorderStyleData>): void {
    const line = { s: THIN, cl: { rgb: "#000000" }, ...current(), ...settings };
    restyle(places, { bd: { [key]: line.s === NONE ? null : line } });
  }
  function choice(name: string, codes: Record<string, BorderStyleTypes>): object {
    const names = Object.keys(codes);
    const read = () => names.find((option) => codes[option] === (current()?.s ?? NONE)) ?? names[0];
    return property(name, oneOf(...names), read, (option) =>
      option === read() && current() ? undefined : change({ s: codes[option] }),
    );
  }
  return excelObject(
    "RangeBorder",
    choice("style", STYLES),
    choice("weight", WEIGHTS),
    property(
      "color",
      color,
      () => current()?.cl.rgb ?? "#000000",
      (rgb) => change({ cl: { rgb } }),
    ),
    { id: side, sideIndex: side },
  );
}

export const rangeBorderCollection = (places: Place[]) =>
  without(
    ["getCount", "getItemOrNullObject"],
    excelObject(
      "RangeBorderCollection",
      ...collection(
        () => Object.keys(SIDES) as Side[],
        (side) => rangeBorder(places, side),
        sameName,
      ),
    ),
  );
