const rowsOf = (count, rowAt) => Array.from({ length: count }, (_, row) => rowAt(row));
const wave = (row) => 100 + 10 * Math.sin(row);
const pair = (rows) => [rowsOf(rows, (row) => [wave(row)]), rowsOf(rows, (row) => [wave(row + 1)])];

/** A range of any size in little memory, since its rows repeat. */
function block(rows, columns, spell = Number) {
  const kinds = rowsOf(7, (row) => rowsOf(columns, (column) => spell(wave(7 * column + row).toFixed(2))));
  return rowsOf(rows, (row) => kinds[row % 7]);
}

const grouped = (rows, count) => [rowsOf(rows, (row) => [`Group ${row % count}`]), ...pair(rows)];

/** For each limit, the costliest calls that reach it. With `extra` at 1, they are just past it. */
export const CALLS_AT_LIMITS = {
  "filled cells": (extra) => ["COMPARE", block(1e6 + extra, 1), block(1e6 + extra, 11), "RMSLE"],
  "filled cells, all of them text": (extra) => [
    "COMPARE",
    block(1e6 + extra, 1, String),
    block(1e6 + extra, 11, String),
  ],
  "cells in a block": (extra) => [
    "RECONCILE",
    block(7e5 + extra, 3),
    block(7e5 + extra, 3)
      .toReversed()
      .with(0, [1, 2, null]),
    123.456,
  ],
  "cells in a range": (extra) => [
    "RMSE",
    [Array(40).fill(1)].concat(Array(1e6 - 1 + extra).fill(Array(40).fill(null))),
    [Array(40).fill(2), Array(40).fill(null)],
  ],
  groups: (extra) => ["BYGROUP", ...grouped(1_048_576, 50_000 + extra)],
  "cells in a table": (extra) => [
    "BYGROUP",
    ...grouped(51_998, 43_331 + extra),
    "RMSE, MSE, RSQUARED, CVRMSE",
    "n-9",
  ],
  predictions: (extra) => ["COMPARE", pair(59_000)[0], block(59_000, 200 + extra), "RMSE", 1000],
  "values of k": (extra) => ["BANDS", ...pair(1_048_576), rowsOf(100 + extra, (row) => [(row + 1) / 50])],
  "worst rows": (extra) => ["WORST", ...pair(1_048_576), 10_000 + extra],
};
