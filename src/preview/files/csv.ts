import Papa from "papaparse";
import { areaAt, cellText } from "../book/area";
import { fitColumns } from "../book/fit";
import { findCustoms, readField } from "./csv-fields";
import { checkCells, checkRows, MOST_ROWS } from "./limits";
import type { Reading } from "./open";

const DELIMITERS = ["\t", ";", "|", ","];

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

export function readCsv(name: string, bytes: Uint8Array): Reading {
  const { rows, delimiter } = split(decode(bytes));
  if (!rows.some((row) => row.some((field) => field.trim()))) throw new Error("It is empty.");
  const customs = findCustoms(rows, delimiter);
  let notice: string | undefined;
  const entries = rows.map((fields, row) =>
    fields.map((field, column) => {
      const entry = readField(field, customs[column]!);
      if (entry.isAmbiguous)
        notice ??= `Fields such as ${field} in ${cellText(row, column)} can be read in two ways, so they were kept as text.`;
      return entry;
    }),
  );
  return {
    notice,
    loadInto(book) {
      const sheet = book.activeSheet;
      const stem = name
        .replace(/\.\w+$/, "")
        .replace(/[:\\/?*[\]']/g, " ")
        .slice(0, 31)
        .trim();
      if (stem && !/^history$/i.test(stem)) book.renameSheet(sheet, stem);
      sheet.cells.write((put) =>
        entries.forEach((cells, row) =>
          cells.forEach((entry, column) => entry.value !== null && put(row, column, entry)),
        ),
      );
      fitColumns({ sheet, area: areaAt(0, 0, 200, sheet.gridArea.right) }, { least: 48, most: 200 });
    },
  };
}
