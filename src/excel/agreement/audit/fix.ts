import { group } from "d3-array";
import { type Reference, referenceLabel } from "../../../cells/address";
import type { SheetValue } from "../../../cells/survey/dataset";
import { refusalWords } from "../../../text/agreement/refusals";
import { Failure } from "../../failure";
import { transact, type Transaction, type TransactionOptions } from "../../transaction";
import { writeBlock } from "../../write/block";
import type { Flagged } from ".";
import { readCells } from "./read";

/** `writeBlock` reads the rectangle around its cells, so cells that lie far apart go in separate blocks. */
const blockOf = ({ sheetId, row, column }: Reference) =>
  `${sheetId} ${Math.floor(row / 1000)} ${Math.floor(column / 20)}`;

async function confirmUnchanged({ context, options }: Transaction, block: Flagged[]): Promise<void> {
  const now: SheetValue[] = [];
  const cells = block.map(({ cell }) => cell);
  await readCells(context, cells[0]!.sheetId, cells, "formulas", (_, [row]) => now.push(row![0]!), {
    signal: options.signal,
  });
  const changed = block.find(({ formula }, index) => now[index] !== formula);
  if (!changed) return;
  throw new Failure("changed", (language) =>
    refusalWords[language].formulaChanged(referenceLabel(changed.cell)),
  );
}

/** Replaces each flagged formula with its fix: all of them or, if one has changed since the audit, none. */
export function fixFormulas(flagged: Flagged[], options: TransactionOptions = {}): Promise<void> {
  return transact(async (transaction) => {
    await transaction.preflight({ sheets: [...new Set(flagged.map(({ cell }) => cell.sheetId))] });
    for (const block of group(flagged, ({ cell }) => blockOf(cell)).values()) {
      await confirmUnchanged(transaction, block);
      const changes = block.map(({ cell: { row, column }, fixed }) => ({
        row,
        column,
        formula: fixed.slice(1),
      }));
      await writeBlock(transaction, block[0]!.cell.sheetId, { cells: changes });
    }
  }, options);
}
