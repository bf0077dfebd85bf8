import { numfmt } from "@univerjs/core";
import Papa from "papaparse";
import { areaAt, cellText } from "../book/area";
import { parseConstant, type Entry } from "../book/cell";
import { fitColumns } from "../book/fit";
import { checkCells, checkRows, MOST_ROWS } from "./limits";
import type { Reading } from "./open";

const DELIMITERS = ["\t", ";", "|", ","];

/** Numbers that can be read only one way: 1,5 and 1.234,5 against 1.5 and 1,234.5. */
const WITH_DECIMAL_COMMA =
  /^\D{0,2}(\d+,(\d{1,2}|\d{4,})|(0|\d{4,}),\d+|\d{1,3}([. \u00a0\u202f]\d{3})+,\d+|\d+,\d+e[-+]?\d+)\s?\D?$/i;
const WITH_DECIMAL_POINT = /^\D{0,2}(\d+\.(\d{1,2}|\d{4,})|(0|\d{4,})\.\d+|\d{1,3}(,\d{3})+\.\d+)\s?\D?$/;
const EITHER_WAY = /^\D{0,2}\d{1,3}[.,]\d{3}\s?\D?$/;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as "CSV UTF-8" or as xlsx.');
  }
}

/** The delimiter that splits the most lines into the same number of fields. Papa's own guess trips on titles. */
function delimiterOf(text: string): string {
  const agreement = DELIMITERS.map((delimiter) => {
    const widths = Papa.parse<string[]>(text, { delimiter, preview: 200 }).data.map(({ length }) => length);
    return Math.max(
      0,
      ...widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length : 0)),
    );
  });
  return DELIMITERS[agreement.indexOf(Math.max(...agreement))]!;
}

function split(source: string): { rows: string[][]; delimiter: string } {
  const [hint = "", stated] = /^sep=(.)\n/.exec(source.replace(/\r\n?/, "\n")) ?? [];
  const text = source.replace(/\r\n?/g, "\n").slice(hint.length).replace(/\n+$/, "");
  const delimiter = stated ?? delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: MOST_ROWS + 1 });
  checkRows(data.length, "It");
  if (errors[0])
    throw new Error(
      `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed or not doubled.`,
    );
  checkCells(data.reduce((sum, { length }) => sum + length, 0));
  return { rows: data, delimiter };
}

/** A column's decimal mark: the one that its own numbers show, or else the file's. Undefined if neither tells. */
function decimalMarks(rows: string[][], delimiter: string): (column: number) => string | undefined {
  const shown: Set<string>[] = [];
  for (const row of rows) {
    row.forEach((field, column) => {
      const mark = WITH_DECIMAL_POINT.test(field.trim()) ? "." : WITH_DECIMAL_COMMA.test(field.trim()) && ",";
      if (mark) (shown[column] ??= new Set()).add(mark);
    });
  }
  const only = (marks: Set<string>) => (marks.size === 1 ? [...marks][0] : undefined);
  const inFile = new Set(shown.flatMap((marks) => [...marks]));
  const ofFile = inFile.size === 0 && delimiter === "," ? "." : only(inFile);
  return (column) => (shown[column] ? only(shown[column]) : ofFile);
}

/** As Excel reads a field, except that nothing is lost or guessed: codes, dates such as 1/2 and formulas stay text. */
function entryOf(field: string, mark: string | undefined): Entry {
  const text = field.trim();
  const asText = { value: text ? field : null };
  if (/^0\d|^\d{16,}$/.test(text) || (mark === undefined && EITHER_WAY.test(text))) return asText;
  const hasComma =
    mark === ","
      ? /^\D{0,2}[\d. \u00a0\u202f]*(,\d+)?(e[-+]?\d+)?\s?\D?$/i.test(text)
      : WITH_DECIMAL_COMMA.test(text);
  if (mark === undefined && hasComma) return asText;
  const entry = parseConstant(hasComma ? text.replace(/[. \u00a0\u202f]/g, "").replace(",", ".") : text);
  const isGuess =
    entry.format && numfmt.isDateFormat(entry.format) && !/^\d{4}([-/])\d\d?\1\d\d?\b/.test(text);
  return typeof entry.value === "string" || isGuess ? asText : entry;
}

export function readCsv(name: string, bytes: Uint8Array): Reading {
  const { rows, delimiter } = split(decode(bytes));
  if (!rows.some((row) => row.some((field) => field.trim()))) throw new Error("It is empty.");
  const markOf = decimalMarks(rows, delimiter);
  const isUnsure = (field: string, column: number) =>
    markOf(column) === undefined && (EITHER_WAY.test(field.trim()) || WITH_DECIMAL_COMMA.test(field.trim()));
  const unsureRow = rows.findIndex((row) => row.some(isUnsure));
  const unsureColumn = rows[unsureRow]?.findIndex(isUnsure) ?? 0;
  const unsure = rows[unsureRow]?.[unsureColumn];
  return {
    notice:
      unsure &&
      `The file does not show which mark is its decimal point, so numbers such as ${unsure} in ${cellText(unsureRow, unsureColumn)} were kept as text.`,
    loadInto(book) {
      const sheet = book.activeSheet;
      const stem = name
        .replace(/\.\w+$/, "")
        .replace(/[:\\/?*[\]']/g, " ")
        .slice(0, 31)
        .trim();
      if (stem && !/^history$/i.test(stem)) book.renameSheet(sheet, stem);
      sheet.cells.write((put) =>
        rows.forEach((fields, row) =>
          fields.forEach((field, column) => field && put(row, column, entryOf(field, markOf(column)))),
        ),
      );
      fitColumns({ sheet, area: areaAt(0, 0, 200, sheet.gridArea.right) }, { least: 48, most: 200 });
    },
  };
}
