import { confirmHints } from "./by-hint";
import { isComplete, isMeanOfAbove, isTotalOfAbove, lastComplete, tilingSubtotals } from "./by-value";
import type { Hint } from "./hints";
import type { SummaryLabel } from "./vocabulary";

export type SummaryKind = "total" | "subtotal" | "average";

export interface Summaries {
  rows: Map<number, SummaryKind>;
  /** A row that is called "Total" and does not add up. It is used, and the pane says so. */
  doubtful: number | undefined;
}

interface Clues {
  hints: Hint[];
  totalsRow: number | undefined;
  /** How many numbers a last row must sum to be a total by its values alone. */
  leastParts: number;
  pause: () => Promise<void>;
}

/** At the end of the data, a label alone is enough unless the values speak against it. */
function closesData(columns: Float64Array[], { offset, label }: Hint): boolean {
  if (label?.strength !== "alone") return false;
  if (label.kind === "statistic") return columns.every((column) => Number.isNaN(column[offset - 1]));
  const isLargest = (column: Float64Array) => {
    const size = Math.abs(column[offset]!);
    return column.subarray(0, offset).every((value) => !(Math.abs(value) >= size));
  };
  return label.kind === "mean" || columns.every(isLargest);
}

/** Finds total, subtotal and average rows, by their labels, formulas and values. */
export async function findSummaries(numbers: Float64Array[], clues: Clues): Promise<Summaries> {
  const { totalsRow, leastParts, pause } = clues;
  // A row that is found is blanked in these copies, so that it never counts towards another.
  const columns = numbers.map((column) => column.slice());
  const last = columns[0]!.length - 1;
  const found = new Map<number, SummaryLabel["kind"]>();
  const take = (row: number, kind: SummaryLabel["kind"] = "sum") => {
    found.set(row, kind);
    for (const column of columns) column[row] = NaN;
  };
  const takeHint = ({ offset, label, formulas }: Hint) => take(offset, formulas.find(Boolean) ?? label?.kind);
  const open = () =>
    clues.hints.filter(({ offset }) => columns.some((column) => !Number.isNaN(column[offset])));
  const backwards = () => columns.map((column) => column.toReversed());
  const mirrored = (hint: Hint) => ({ ...hint, offset: last - hint.offset });

  if (totalsRow !== undefined && totalsRow >= 0 && totalsRow <= last) take(totalsRow);
  (await confirmHints(columns, open(), pause)).forEach(takeHint);
  if (open().length > 0) {
    const standingAbove = await confirmHints(backwards(), open().map(mirrored).reverse(), pause);
    for (const hint of standingAbove) takeHint(mirrored(hint));
  }

  const left = open();
  const hinted = new Set(left.map(({ offset }) => offset));
  let end = lastComplete(columns);
  while (hinted.has(end)) end = lastComplete(columns, end);
  const isOnlyOne = (hint: Hint) =>
    left.every((other) => other === hint || other.label?.words !== hint.label?.words);
  for (const hint of left.filter(({ offset }) => end >= 0 && offset > end).slice(-20)) {
    if (isOnlyOne(hint) && closesData(columns, hint)) takeHint(hint);
  }

  await pause();
  tilingSubtotals(columns).forEach((row) => take(row));
  await pause();
  tilingSubtotals(backwards()).forEach((row) => take(last - row));
  await pause();
  takeClosingRows(columns, leastParts, take);

  end = lastComplete(columns);
  let total = -1;
  for (const [row, kind] of found)
    if (kind === "sum" && (row > end || row === 0)) total = Math.max(total, row);
  const kindOf = (row: number) =>
    found.get(row) !== "sum" ? "average" : row === total ? "total" : "subtotal";
  const doubtful = open().find(
    (hint) =>
      hint.label?.strength === "alone" && hint.label.kind === "sum" && isComplete(columns, hint.offset),
  );
  return { rows: new Map([...found.keys()].map((row) => [row, kindOf(row)])), doubtful: doubtful?.offset };
}

/** A total, an average, or both in either order, known by their values alone. */
function takeClosingRows(
  columns: Float64Array[],
  leastParts: number,
  take: (row: number, kind: "sum" | "mean") => void,
) {
  const last = lastComplete(columns);
  const before = lastComplete(columns, last);
  const withoutBefore = () => columns.map((column) => column.with(before, NaN));
  if (isTotalOfAbove(columns, last, leastParts)) take(last, "sum");
  else if (isMeanOfAbove(columns, last)) take(last, "mean");
  else if (isTotalOfAbove(columns, before, leastParts) && isMeanOfAbove(columns, last, before)) {
    take(before, "sum");
    take(last, "mean");
  } else if (isMeanOfAbove(columns, before) && isTotalOfAbove(withoutBefore(), last, leastParts)) {
    take(before, "mean");
    take(last, "sum");
  }
}
