/** The cells that notice when a later edit has made the report's sentence or its values wrong. */

import { formula } from "../builder";
import { badCellsFormula, negativeWeightsFormula } from "../formulas/guard";
import { orNone } from "../formulas/metrics";
import { eachRow, numberText } from "../formulas/rows";
import { formats } from "../styles";
import { DENOMINATOR_NAME, seriesName } from "./record";
import { LABEL, named, type Subject } from "./subject";

export function inputChecks(subject: Subject): void {
  const { data, rows, settings } = subject;
  const words = subject.words.workings;
  const weights = data.weights ? [seriesName("weights")] : [];
  const ranges = [
    rows.actual,
    rows.predicted,
    ...data.rivals.map((_, index) => seriesName("rivals", index)),
    ...weights,
  ];
  const badCells = [
    badCellsFormula(ranges, data.missingMarkers),
    ...weights.map(negativeWeightsFormula),
  ].join("+");
  subject.line(words.badCells, [formula(`IFERROR(${badCells},1)`, { name: named.badCells, expected: 0 })]);

  const count = `VALUE(MID(${DENOMINATOR_NAME},3,15))`;
  const isWhole = `LOWER(${DENOMINATOR_NAME})="n-"&INT(ABS(${count}))`;
  const fitted = `IF(LOWER(${DENOMINATOR_NAME})="n",0,IF(${isWhole},${count},NA()))`;
  subject.line(words.fitted, [
    formula(orNone(fitted), { name: named.fitted, expected: settings.parameters }),
  ]);
}

/** A sum that changes when a value does, and when rows move. */
function checksumOf({ builder, rows, pairs, data }: Subject) {
  const { row, column, rowCount, columnCount } = builder.sheet.names.get(rows.actual)!;
  const holdsOnlyUsedRows = rowCount * columnCount === data.n;
  const start = (columnCount > 1 ? column : row) + 1;
  let value = 0;
  for (let index = 0; index < data.n; index++) {
    const position = start + (holdsOnlyUsedRows ? index : data.offsets[index]!);
    value += (Math.abs(pairs.actual[index]!) + 2 * Math.abs(pairs.predicted[index]!)) * position;
  }
  const position = `${columnCount > 1 ? "COLUMN" : "ROW"}(${rows.actual})`;
  return {
    value,
    text: `SUM(${eachRow(rows, `(ABS(${rows.actual})+2*ABS(${rows.predicted}))*${position}`)})`,
  };
}

/** Compares the data now with the data that the charts and listed values were taken from. */
export function changeCheck(subject: Subject): void {
  const { builder, data, typicalError, scale, format } = subject;
  const words = subject.words.workings;
  const checksum = checksumOf(subject);
  builder.key("snapshot");
  builder.gap();
  subject.headings(words.snapshot[0]!, words.snapshot.slice(1));

  const compare = (label: string, text: string, then: number, format: string, tolerance: number) => {
    const test = `ABS(${builder.at(LABEL)}-${builder.at(LABEL + 1)})<=${numberText(Number(tolerance.toPrecision(1)))}`;
    subject.line(label, [formula(orNone(text), { format }), { value: then, format }]);
    return test;
  };
  const same = [
    compare(subject.words.data.used, named.n, data.n, formats.integer, 0),
    compare("RMSE (n)", `SQRT(${named.squares}/${named.n})`, typicalError, format, 1e-9 * scale),
    compare(words.checksum, checksum.text, checksum.value, "0.0000E+00", 1e-10 * checksum.value),
    compare(words.fitted, named.fitted, subject.settings.parameters, formats.integer, 0),
  ];
  // The denominator matters only to tables that hold values; the charts' band follows it by formula.
  const tests = subject.holdsValues ? same : same.slice(0, -1);
  subject.line(words.changed, [
    formula(`IFERROR(IF(AND(${tests.join()}),0,1),1)`, { name: named.changed, expected: 0 }),
  ]);
}
