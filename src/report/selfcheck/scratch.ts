import { selfCheckWords, type Assumption } from "../../text/selfcheck";
import type { Language } from "../../text/language";
import { cell, columnOf, formula, SheetBuilder } from "../builder";
import { metricFormula } from "../formulas/metrics";
import type { Area, Cell, Chart } from "../sheet";

const data: Area = { row: 1, column: 0, rowCount: 3, columnCount: 4 };

/** Every error is 2 or -2, so RMSE is 2 over any of the rows, unless a gap is read as 0. */
export function scratchSheet(language: Language) {
  const words = selfCheckWords[language];
  const builder = new SheetBuilder(words.sheetName, [80, 80, 80, 80]);
  builder.note(words.sheetNote);
  builder.row([10, 12, 12, 12]);
  builder.row([20, 22, null, formula("NA()")]);
  builder.row([30, 28, 28, 28]);
  builder.name("actual", columnOf(data, 0));
  builder.name("predicted", columnOf(data, 3));
  builder.print();
  return builder.sheet;
}

export const scratchChart: Chart = {
  kind: "scatter",
  title: "Errband",
  xTitle: "x",
  yTitle: "y",
  series: [
    { name: "points", x: columnOf(data, 0), y: columnOf(data, 1), draw: "points" },
    { name: "line", x: columnOf(data, 0), y: columnOf(data, 0), draw: "dashes" },
  ],
  over: { row: 5, column: 0, rowCount: 12, columnCount: 4 },
};

/** Cells to enter down one column, and what the area that starts there must then hold. */
export interface CellProbe {
  entries: Cell[];
  /** The size of the result, if it spills. */
  spill?: Pick<Area, "rowCount" | "columnCount">;
  /** A name that the entries call. */
  lambda?: { name: string; formula: string };
  holds: (values: unknown[]) => boolean;
}

const givesTwo = (text: string): CellProbe => ({ entries: [formula(text)], holds: ([value]) => value === 2 });

const awkwardLabels = ["=1+1", "+1", "-1", "001", "1-2", "2024-01-31", "50%", "TRUE", "#N/A", "'a", "华东"];

export const cellProbes = {
  functions: givesTwo("RESID.RMSE(A2:A4,B2:B4)"),
  blanks: givesTwo("RESID.RMSE(A2:A4,C2:C4)"),
  blankOptions: { entries: [formula("RESID.COVERAGE(A2:A4,B2:B4,C3)")], holds: ([value]) => value === 1 },
  unlistedOptions: givesTwo('RESID.RMSE(A2:A4,B2:B4," N ")'),
  errors: givesTwo("RESID.RMSE(A2:A4,D2:D4)"),
  spills: {
    entries: [formula("RESID.STEPS(A2:A4,B2:B4)")],
    spill: { rowCount: 6, columnCount: 3 },
    // The sum of squares and its root, which lie in later rows.
    holds: (values) => values.includes(12) && values.includes(2),
  },
  size: {
    // The web's limit is said to be 10,000 cells, which the first of these just meets.
    entries: [5_000, 5_001, 10_001, 100_000].map((rows) =>
      formula(`RESID.RMSE(A2:A${rows + 1},B2:B${rows + 1})`),
    ),
    holds: (values) => values.every((value) => typeof value === "number"),
  },
  arrayFormulas: givesTwo(metricFormula("RMSE", { actual: "actual", predicted: "predicted" })),
  lambda: {
    ...givesTwo("ErrbandProbe(A2:A4,B2:B4)"),
    lambda: { name: "ErrbandProbe", formula: "=LAMBDA(first,second,RESID.RMSE(first,second))" },
  },
  text: {
    entries: awkwardLabels.map((label) => cell(label)),
    holds: (values) => awkwardLabels.every((label, index) => values[index] === label),
  },
} satisfies Partial<Record<Assumption, CellProbe>>;
