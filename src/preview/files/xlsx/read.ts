import { parseXML, type Element } from "@borgar/simple-xml";
import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import { strFromU8, unzipSync } from "fflate";
import { parseArea } from "../../book/area";
import type { Book } from "../../book/book";
import { VISIBILITIES } from "../../book/sheet";
import { PIXELS_PER_DIGIT } from "../../book/style";
import { addTable } from "../../book/tables";
import { checkBytes, checkCells, checkRows } from "../limits";
import type { Reading } from "../open";
import { fromStored } from "./formulas";
import { OWN_PART, restoreOwnPart } from "./own-part";
import { loadSheet } from "./read-sheet";
import { readStyles } from "./read-styles";

/** What the preview shows only in a file that it saved itself. */
const LEFT_OUT = /<(\w+:)?(drawing|legacyDrawing|dataValidation|conditionalFormatting)\b/;

const unreadable = (cause: unknown) =>
  new Error(
    "It is damaged, has a password or is not an xlsx file. Save it again as xlsx, with no password.",
    { cause },
  );

/** The text of each part of the file, by path. The sizes are checked before anything is unpacked. */
function unpack(bytes: Uint8Array): (path: string) => string {
  let total = 0;
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => (total += originalSize) < 0 });
  } catch (error) {
    throw unreadable(error);
  }
  checkBytes(total);
  return (path) =>
    strFromU8(unzipSync(bytes, { filter: ({ name }) => name === path })[path] ?? new Uint8Array());
}

const elements = (xml: string, selector: string) => (xml ? parseXML(xml).querySelectorAll(selector) : []);

/** Each sheet's part, by the sheet's name. */
function sheetParts(part: (path: string) => string): Map<string, string> {
  const relationships = elements(part("xl/_rels/workbook.xml.rels"), "Relationship");
  const parts = elements(part("xl/workbook.xml"), "sheets > sheet").map((sheet) => {
    const target = relationships
      .find((other) => other.getAttribute("Id") === sheet.getAttribute("r:id"))
      ?.getAttribute("Target");
    return [sheet.getAttribute("name") ?? "", part((target ?? "").replace(/^(\/xl\/)?/, "xl/"))] as const;
  });
  return new Map(parts);
}

/** Counts from the text, so that a file that is too large is refused before the slow reading. */
function checkSize(sheets: Map<string, string>): void {
  let cells = 0;
  for (const [name, xml] of sheets) {
    const lastValue = Math.max(xml.lastIndexOf("</v>"), xml.lastIndexOf("</is>"), xml.lastIndexOf("</f>"));
    const [, lastRow = 0] =
      /\br="(\d+)"/.exec(xml.slice(xml.lastIndexOf("<row ", lastValue), lastValue)) ?? [];
    checkRows(Number(lastRow), `Its sheet ${name}`);
    cells += xml.match(/<\/c>/g)?.length ?? 0;
  }
  checkCells(cells);
}

function loadNames(book: Book, { names = [], tables = [] }: Workbook, workbookXml: string): void {
  const records = elements(workbookXml, "definedName");
  for (const { name, value, scope, hidden } of names) {
    if (name.startsWith("_xl")) continue;
    const sheetId = scope === undefined ? null : (book.findSheet(scope)?.id ?? null);
    const isThis = (record: Element) =>
      record.getAttribute("name") === name &&
      (book.sheets[Number(record.getAttribute("localSheetId") ?? -1)]?.id ?? null) === sheetId;
    const comment = records.find(isThis)?.getAttribute("comment") ?? "";
    book.names.add({ name, formula: fromStored(value), sheetId, comment, visible: !hidden });
  }
  for (const { name, sheet, ref, headerRowCount = 1, totalsRowCount = 0, style } of tables) {
    const settings = {
      name,
      showHeaders: headerRowCount > 0,
      showTotals: totalsRowCount > 0,
      style: style?.name ?? "TableStyleMedium2",
    };
    addTable({ sheet: book.findSheet(sheet)!, area: parseArea(ref)! }, settings);
  }
}

export async function readXlsx(name: string, bytes: Uint8Array): Promise<Reading> {
  const part = unpack(bytes);
  const xmlOf = sheetParts(part);
  checkSize(xmlOf);
  const file = await convertBinary(new Uint8Array(bytes).buffer, name, {
    cellFormulas: true,
    skipMerged: false,
    resolveMdw: () => PIXELS_PER_DIGIT,
  }).catch((error) => {
    throw unreadable(error);
  });
  if (!file.sheets.length) throw new Error("It has no worksheet.");
  const styles = readStyles(file, elements(part("xl/styles.xml"), "cellXfs > xf"));
  const isFrom1904 = file.calculationProperties?.epoch === 1904;
  const own = part(OWN_PART);
  const losesSomething = !own && [...xmlOf.values()].some((xml) => LEFT_OUT.test(xml));
  return {
    notice: losesSomething
      ? "The preview leaves out this file's charts, pictures, notes, validation and conditional formats, and so would a copy saved from here."
      : undefined,
    loadInto(book) {
      book.renameSheet(book.activeSheet, file.sheets[0]!.name);
      const sheets = file.sheets.map(({ name: sheetName }, index) =>
        index ? book.addSheet(sheetName) : book.activeSheet,
      );
      file.sheets.forEach((data, index) =>
        loadSheet(sheets[index]!, { data, xml: xmlOf.get(data.name) ?? "", styles, isFrom1904 }),
      );
      loadNames(book, file, part("xl/workbook.xml"));
      if (own) restoreOwnPart(book, own);
      book.isProtected = /lockStructure="(1|true)"/.test(part("xl/workbook.xml"));
      book.activate(sheets[file.views?.[0]?.activeSheet ?? 0] ?? sheets[0]!);
      file.sheets.forEach(
        ({ hidden }, index) => hidden && (sheets[index]!.visibility = VISIBILITIES[hidden]!),
      );
    },
  };
}
