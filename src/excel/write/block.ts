import { boundsOf } from "../../report/areas";
import { cellEntry } from "../../report/escape";
import type { Gap } from "../../report/rewrite";
import type { Block, Chart, Place, PlacedCell } from "../../report/sheet";
import { nameOfSheet, type Transaction } from "../transaction";
import { contentAt, entryOf, loadContents, queueEntries, queueFormats } from "./cells";
import { pointSeries, queueChart } from "./charts";
import { queueCheck } from "./check";
import { formerRow, insertRows } from "./insert";
import { formulasOf, loadNames, nameRestorer, queueNames } from "./names";
import { withRange } from "./range";

export interface Change extends Partial<Pick<Block, "heights" | "names">> {
  /** Rows are those of the sheet after the insertions. A cell with no content is emptied. */
  cells: PlacedCell[];
  /** Only these rows take the cells' formats. Elsewhere the sheet keeps its look, and only contents change. */
  insert?: Gap[];
  /** By name. A chart that exists has its series repointed, and one over inserted rows is added. */
  charts?: Map<string, Chart>;
  /** The formulas to compare with the core, if not just those among `cells`. */
  check?: PlacedCell[];
}

/** Changes a sheet that exists, in two round trips (three with insertions). Returns how many formulas it checked. */
export async function writeBlock(transaction: Transaction, sheetId: string, change: Change): Promise<number> {
  const { cells, insert = [], names = new Map<string, Place>(), heights = [], charts = [] } = change;
  const state = await transaction.preflight({ sheets: [sheetId] });
  const title = nameOfSheet(state.sheets, sheetId);
  const sheet = transaction.context.workbook.worksheets.getItem(sheetId);
  const onFailure = (step: (sheet: Excel.Worksheet) => void | Promise<void>) =>
    transaction.onFailure(title, (context) => step(context.workbook.worksheets.getItem(sheetId)));
  const isNew = (row: number) => formerRow(row, insert) === undefined;

  const replaced = cells.filter(({ row }) => !isNew(row));
  const formerEntries = queueBackup(
    sheet,
    replaced.map(({ row, column }) => ({ row: formerRow(row, insert)!, column })),
  );
  const namesNow = loadNames(sheet.names);
  const chartsNow = sheet.charts.load("items/name");
  await transaction.sync();
  const formerNames = formulasOf(namesNow);
  const restoreNames = nameRestorer([...names.keys()], formerNames, state);

  // This is undone last, when the inserted rows are gone and the former addresses are right again.
  onFailure(async (sheet) => {
    await restoreNames(sheet.names, sheet.context);
    queueEntries(sheet, formerEntries());
    if (state.manualCalculation) sheet.calculate(true);
  });
  await insertRows(transaction, sheetId, title, insert);

  queueNames(sheet, sheetId, names, formerNames, state);
  const newHeights = new Map([...heights].filter(([row]) => isNew(row)));
  queueFormats(sheet, { cells: cells.filter(({ row }) => isNew(row)), heights: newHeights });
  await transaction.options.pause?.();
  queueEntries(
    sheet,
    cells.map((cell) => ({ row: cell.row, column: cell.column, entry: entryOf(cell) })),
  );
  for (const [name, chart] of charts) {
    if (chartsNow.items.some((each) => each.name === name)) {
      const { series } = sheet.charts.getItem(name);
      chart.series.forEach((each, index) => pointSeries(sheet, series.getItemAt(index), each));
    } else if (isNew(chart.over.row)) {
      onFailure((sheet) => removeChart(sheet, name));
      queueChart(sheet, chart, name);
    }
  }
  if (state.manualCalculation) sheet.calculate(true);
  const check = queueCheck(sheet, title, change.check ?? cells);
  await transaction.sync();
  return check();
}

/** Queues a read of these cells. After the next sync, the returned function gives what would put them back. */
function queueBackup(sheet: Excel.Worksheet, cells: { row: number; column: number }[]) {
  if (cells.length === 0) return () => [];
  const bounds = boundsOf(cells);
  const range = withRange(sheet, bounds, loadContents);
  return () =>
    cells.map(({ row, column }) => {
      const { formula, value, isText } = contentAt(range, row - bounds.row, column - bounds.column);
      const entry = formula !== undefined ? `=${formula}` : isText ? cellEntry(value as string) : value;
      return { row, column, entry };
    });
}

async function removeChart(sheet: Excel.Worksheet, name: string): Promise<void> {
  const chart = sheet.charts.getItemOrNullObject(name).load("name");
  await sheet.context.sync();
  if (!chart.isNullObject) chart.delete();
}
