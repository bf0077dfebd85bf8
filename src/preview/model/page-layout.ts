import { areaAt, type Area } from "../book/area";
import type { PageData } from "../book/features";
import { invalidArgument } from "../book/refusal";
import type { Sheet } from "../book/sheet";
import { between, flag, notNegative, oneOf } from "../office/checks";
import {
  collection,
  excelObject,
  kept,
  removeFrom,
  withNullTwin,
  type Check,
  without,
  type ExcelObject,
} from "../office/object";
import type { Session } from "../office/session";
import { areaOn } from "./range";
import { rangeAreas } from "./range-areas";

const POINTS_PER = { Points: 1, Inches: 72, Centimeters: 72 / 2.54 };
const SIDES = ["left", "right", "top", "bottom", "header", "footer"] as const;

const zoom: Check<PageData["zoom"]> = (value) => {
  const { scale, horizontalFitToPages, verticalFitToPages } = value as PageData["zoom"];
  const isFitted = horizontalFitToPages != null || verticalFitToPages != null;
  if (isFitted === (scale != null)) throw invalidArgument("zoom takes either a scale or numbers of pages");
  return isFitted ? { horizontalFitToPages, verticalFitToPages } : { scale: between(10, 400)(scale) };
};

export function pageLayout(session: Session, sheet: Sheet): ExcelObject {
  const { page } = sheet.features;
  const guard = () => sheet.book.assertWritable();
  function change(settings: Partial<PageData>): void {
    guard();
    Object.assign(page, settings);
  }
  return excelObject(
    "PageLayout",
    ...kept(page, guard, {
      orientation: oneOf("Portrait", "Landscape"),
      paperSize: oneOf("Letter", "Legal", "A3", "A4", "A5"),
      zoom,
      centerHorizontally: flag,
      centerVertically: flag,
      printGridlines: flag,
      ...Object.fromEntries(SIDES.map((side) => [`${side}Margin`, notNegative])),
    }),
    withNullTwin("getPrintArea", () => page.printArea && rangeAreas(session, sheet, [page.printArea])),
    {
      setPrintArea: (area: unknown) => change({ printArea: areaOn(sheet, area) }),
      setPrintMargins(unit: string, margins: Record<string, number | undefined>) {
        const scale = POINTS_PER[oneOf("Points", "Inches", "Centimeters")(unit)];
        const given = SIDES.filter((side) => margins[side] != null);
        change(
          Object.fromEntries(given.map((side) => [`${side}Margin`, notNegative(margins[side]) * scale])),
        );
      },
    },
  );
}

export function pageBreakCollection(sheet: Sheet): ExcelObject {
  const { breaks } = sheet.features.page;
  const pageBreak = (area: Area) =>
    excelObject("PageBreak", {
      _Id: area.top,
      rowIndex: area.top,
      delete() {
        sheet.assertEditable();
        removeFrom(breaks, area);
      },
    });
  return without(
    ["getItemAt", "getItemOrNullObject"],
    excelObject(
      "PageBreakCollection",
      ...collection(
        () => breaks,
        pageBreak,
        ({ top }, id) => String(top) === id,
      ),
      {
        add(before: unknown) {
          sheet.assertEditable();
          const { top } = areaOn(sheet, before);
          if (top === 0) throw invalidArgument("a page cannot break above the first row");
          if (!breaks.some((area) => area.top === top)) breaks.push(areaAt(top, 0));
          return pageBreak(breaks.find((area) => area.top === top)!);
        },
        removePageBreaks() {
          sheet.assertEditable();
          breaks.length = 0;
        },
      },
    ),
  );
}
