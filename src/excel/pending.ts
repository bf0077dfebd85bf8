import type { Transaction } from "./transaction";

const PATIENCE_MS = 60_000;
const LONGEST_WAIT_MS = 500;

/** "#GETTING_DATA" is what older builds show for "#BUSY!". */
const isBusy = (value: unknown) => value === "#BUSY!" || value === "#GETTING_DATA";

/**
 * A custom function delivers its result after the sync that entered it has ended. This reloads the range's
 * formulas, values and place until the formula in its first cell has a value and no cell is busy. False
 * if that takes over a minute.
 */
export async function waitForResults(transaction: Transaction, range: Excel.Range): Promise<boolean> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let wait = 30; Date.now() < deadline; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    range.load("formulas,values,rowIndex,columnIndex");
    await transaction.sync();
    const awaitsFirst = range.values[0]![0] === "" && range.formulas[0]![0] !== "";
    if (!awaitsFirst && !range.values.flat().some(isBusy)) return true;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return false;
}
