import { areaAt, areaText, cellText, LAST_COLUMN, span } from "../../book/area";
import type {
  ComparisonRule,
  ConditionalFormatData,
  PageData,
  TableData,
  ValidationData,
} from "../../book/features";
import { NEW_GRID, type Sheet } from "../../book/sheet";
import { PIXELS_PER_DIGIT, PIXELS_PER_POINT } from "../../book/style";
import { bodyOf, headingsOf } from "../../book/tables";
import { toStored } from "./formulas";
import type { AddPart } from "./package";
import { sheetData, type Writing } from "./write-cells";
import { drawing } from "./write-drawing";
import { colorTag } from "./write-styles";
import { escaped, listTag, lowerFirst, OFFICE, SPREADSHEET, tag } from "./xml";

const PAPER: Record<string, number> = { Letter: 1, Legal: 5, A3: 8, A4: 9, A5: 11 };

const operatorOf = ({ operator }: ComparisonRule) => lowerFirst(operator.replace(/To$/, ""));

const formulaTag = (name: string, formula: string | number | undefined) =>
  formula != null && tag(name, {}, escaped(toStored(String(formula))));

function view(sheet: Sheet): string {
  const { rows, columns } = sheet.frozen;
  const activePane = rows ? (columns ? "bottomRight" : "bottomLeft") : "topRight";
  const pane = {
    xSplit: columns || undefined,
    ySplit: rows || undefined,
    topLeftCell: cellText(rows, columns),
    activePane,
    state: "frozen",
  };
  const settings = {
    showGridLines: sheet.showsGridlines,
    tabSelected: sheet === sheet.book.activeSheet,
    workbookViewId: 0,
  };
  return tag("sheetViews", {}, tag("sheetView", settings, rows + columns > 0 && tag("pane", pane)));
}

const inDigits = (pixels: number) => pixels / PIXELS_PER_DIGIT;

function columns(sheet: Sheet, { styles }: Writing): string | false {
  const altered = span(0, sheet.gridArea.right).flatMap((column) => {
    const pixels = sheet.columnWidth(column) * PIXELS_PER_POINT;
    const hidden = sheet.isColumnHidden(column) || undefined;
    const style = styles.indexOf(sheet.styles.ofColumn(column)) || undefined;
    if (pixels === NEW_GRID.defaultColumnWidth && !hidden && !style) return [];
    return tag("col", {
      min: column + 1,
      max: column + 1,
      width: inDigits(pixels),
      customWidth: true,
      hidden,
      style,
    });
  });
  return altered.length > 0 && tag("cols", {}, altered);
}

function conditionalFormat(format: ConditionalFormatData, index: number, { styles }: Writing): string {
  const { area, rule } = format;
  const formulas = [rule.formula1, rule.formula2].map((formula) => formulaTag("formula", formula));
  const settings = {
    type: "cellIs",
    operator: operatorOf(rule),
    dxfId: styles.conditionalIndexOf(format),
    priority: index + 1,
  };
  return tag("conditionalFormatting", { sqref: areaText(area) }, tag("cfRule", settings, formulas));
}

function validation({ area, rule, ignoreBlanks, errorAlert, prompt }: ValidationData): string {
  const comparison = rule.decimal ?? rule.wholeNumber ?? rule.textLength;
  const source = rule.list?.source;
  const choices = source?.startsWith("=") ? source : source && `"${source.replaceAll('"', '""')}"`;
  const settings = {
    type: Object.keys(rule)[0]?.replace("wholeNumber", "whole"),
    errorStyle: errorAlert.style.toLowerCase(),
    operator: comparison && operatorOf(comparison),
    allowBlank: ignoreBlanks,
    // The file's name for this says the opposite of what it does.
    showDropDown: rule.list && !rule.list.inCellDropDown,
    showInputMessage: prompt.showPrompt,
    showErrorMessage: errorAlert.showAlert,
    errorTitle: errorAlert.title || undefined,
    error: errorAlert.message || undefined,
    promptTitle: prompt.title || undefined,
    prompt: prompt.message || undefined,
    sqref: areaText(area),
  };
  const first = comparison?.formula1 ?? choices ?? rule.custom?.formula;
  return tag(
    "dataValidation",
    settings,
    formulaTag("formula1", first),
    formulaTag("formula2", comparison?.formula2),
  );
}

function pageSetup(page: PageData): (string | false)[] {
  const { zoom, breaks } = page;
  const margins = (["left", "right", "top", "bottom", "header", "footer"] as const).map(
    (side) => [side, page[`${side}Margin`] / 72] as const,
  );
  const size = zoom.scale
    ? { scale: zoom.scale }
    : { fitToWidth: zoom.horizontalFitToPages ?? 0, fitToHeight: zoom.verticalFitToPages ?? 0 };
  const rows = breaks.map(({ top }) => top).sort((a, b) => a - b);
  return [
    tag("printOptions", {
      horizontalCentered: page.centerHorizontally,
      verticalCentered: page.centerVertically,
      gridLines: page.printGridlines,
    }),
    tag("pageMargins", Object.fromEntries(margins)),
    tag("pageSetup", {
      paperSize: PAPER[page.paperSize],
      ...size,
      orientation: page.orientation.toLowerCase(),
    }),
    rows.length > 0 &&
      tag(
        "rowBreaks",
        { count: rows.length, manualBreakCount: rows.length },
        rows.map((id) => tag("brk", { id, max: LAST_COLUMN, man: true })),
      ),
  ];
}

function table(sheet: Sheet, data: TableData, id: number): string {
  const { name, area, showHeaders, showTotals, style } = data;
  return tag(
    "table",
    {
      xmlns: SPREADSHEET,
      id,
      name,
      displayName: name,
      ref: areaText(area),
      headerRowCount: showHeaders,
      totalsRowCount: showTotals,
    },
    showHeaders && tag("autoFilter", { ref: areaText({ ...area, bottom: bodyOf(data).bottom }) }),
    listTag(
      "tableColumns",
      headingsOf(sheet, data).map((heading, index) => tag("tableColumn", { id: index + 1, name: heading })),
    ),
    tag("tableStyleInfo", { name: style, showRowStripes: true }),
  );
}

/** The elements are in the order that the format demands. */
export function worksheet(sheet: Sheet, writing: Writing, add: AddPart): string {
  const { isProtected, filter, conditionalFormats, validations, page, charts, tables } = sheet.features;
  return tag(
    "worksheet",
    { xmlns: SPREADSHEET, "xmlns:r": OFFICE },
    tag(
      "sheetPr",
      {},
      colorTag("tabColor", sheet.facade.getTabColor()),
      tag("pageSetUpPr", { fitToPage: !page.zoom.scale }),
    ),
    tag("dimension", { ref: areaText(sheet.cells.usedArea(false) ?? areaAt(0, 0)) }),
    view(sheet),
    tag("sheetFormatPr", {
      defaultColWidth: inDigits(NEW_GRID.defaultColumnWidth),
      defaultRowHeight: NEW_GRID.defaultRowHeight / PIXELS_PER_POINT,
    }),
    columns(sheet, writing),
    sheetData(sheet, writing),
    isProtected && tag("sheetProtection", { sheet: true, objects: true, scenarios: true }),
    filter && tag("autoFilter", { ref: areaText(filter.area) }),
    listTag(
      "mergeCells",
      sheet.merges.map((area) => tag("mergeCell", { ref: areaText(area) })),
    ),
    conditionalFormats.map((format, index) => conditionalFormat(format, index, writing)),
    listTag("dataValidations", validations.map(validation)),
    pageSetup(page),
    charts.length > 0 &&
      tag("drawing", { "r:id": add("drawing", (addChart) => drawing(sheet, writing, addChart)) }),
    listTag(
      "tableParts",
      tables.map((data) => tag("tablePart", { "r:id": add("table", (_, id) => table(sheet, data, id)) })),
    ),
  );
}
