import { isTwoSided, limitOf } from "../../core/agreement/terms";
import { checkWords } from "../../text/agreement/checks";
import { clauseName, clauseSentence, figureText, isPercent, unitOf } from "../../text/agreement/clauses";
import { termLabels } from "../../text/agreement/terms";
import { cell, columnOf, type Entry, formula, reference, SheetBuilder } from "../builder";
import { formulaText } from "../escape";
import { NO_FIGURE } from "../formulas/metrics";
import { withLedger } from "../ledger";
import type { Area, Cell, CellOptions, Chart, Constant, Place, SheetDescription } from "../sheet";
import { formats } from "../styles";
import * as formulas from "./check-formulas";
import type { PeriodRecord } from "./check-record";
import { agreedFormat, figureFormat } from "./formats";
import { termNames } from "./read-terms";
import { FORMAT_VERSION, nameKey, type Terms } from "./terms";

const WIDTHS = [72, 96, 48, 54, 60, 64, 130, 0, 0];
const SHOWN = 7;
const CHART_ROWS = 13;
const VERDICT = 1;
/** The columns of the history, and those of a clause's table. The last two of each are hidden. */
const [ROWS, UNPREDICTED, BAD_CELLS, CHANGED] = [2, 3, 4, 8];
const [FIGURE, LIMIT, MARGIN, PLOTTED, LOWER_LIMIT] = [2, 3, 4, 7, 8];

const wide = (entry: Cell): Cell => ({ ...entry, span: SHOWN });
const left = (text: string) => cell(text, { align: "Left" });

/** One period while its rows are laid out. Only a period that was just checked has values to compare with. */
interface Line {
  record: PeriodRecord;
  at: formulas.PeriodCells & { changed: string };
  expect: (value: Constant) => Constant | undefined;
  /** Its row in each clause's table. */
  clauseRows: number[];
}

function verdictLook({ language }: Terms): CellOptions {
  const { met, notMet } = checkWords[language].verdicts;
  return { style: "strong", tones: { good: met, bad: notMet } };
}

function offendersText(result: PeriodRecord["clauses"][number], terms: Terms): string {
  const words = checkWords[terms.language];
  const { offenders, outside = offenders.length } = result;
  if (offenders.length === 0) return outside > 0 ? words.onlyUnpredicted(outside) : "";
  return words.offenders(offenders, outside - offenders.length);
}

function clauseRow(sheet: SheetBuilder, index: number, { record, at, expect }: Line, terms: Terms): Entry[] {
  const [words, clause, result] = [checkWords[terms.language], terms.clauses[index]!, record.clauses[index]!];
  const [figure, limit, margin] = [FIGURE, LIMIT, MARGIN].map((column) => sheet.at(column)) as [
    string,
    string,
    string,
  ];
  const format = figureFormat(clause);
  const number = (value: number | undefined) =>
    ({
      align: "Right",
      format,
      expected: expect(value ?? NO_FIGURE),
      scale: Math.max(Math.abs(limitOf(clause)), Math.abs(result.figure ?? 0)),
    }) as const;
  /** What no formula gives is written as the check found it, and gives way when the data changes. */
  const asFound = (found: string, otherwise: string) =>
    formula(`IF(${at.changed}=1,${formulaText(otherwise)},${formulaText(found)})`, {
      style: "remark",
      align: "Left",
      expected: record.live && expect(found),
      resembles: found.length > otherwise.length ? found : otherwise,
    });
  const noise =
    result.verdict !== "notMet"
      ? ""
      : { true: words.within, false: words.beyond, undefined: words.unknown }[`${result.withinNoise}`];
  return [
    record.period,
    formula(formulas.clauseVerdictFormula(clause, margin, limit, terms, at), {
      ...verdictLook(terms),
      expected: expect(words.verdicts[result.verdict]),
    }),
    record.live
      ? formula(formulas.figureFormula(clause, index, record.live, terms, at), number(result.figure))
      : cell(result.figure ?? NO_FIGURE, { align: "Right", format }),
    formula(termNames.limit(index), {
      format: (isTwoSided(clause) ? '"±"' : "") + agreedFormat(limitOf(clause), isPercent(clause)),
      expected: expect(limitOf(clause)),
    }),
    formula(formulas.marginFormula(clause, figure, limit), {
      ...number(result.margin),
      format: `+${format};[Red]-${format};${format}`,
    }),
    { ...asFound(noise, words.checkAgain), align: "Center" },
    asFound(
      offendersText(result, terms),
      words.was(result.figure === undefined ? NO_FIGURE : figureText(clause, result.figure)),
    ),
    // A chart draws text as 0, and leaves out #N/A.
    formula(`IF(ISNUMBER(${figure}),${figure},NA())`),
    isTwoSided(clause) ? formula(`-${limit}`) : null,
  ];
}

function historyRow({ record, at, expect, clauseRows }: Line, terms: Terms): Entry[] {
  const words = checkWords[terms.language];
  const counts = record.live && formulas.countFormulas(record.live, terms, at);
  const count = (key: keyof NonNullable<typeof counts>, value: number) =>
    counts
      ? formula(counts[key], { format: formats.integer, expected: expect(value) })
      : cell(value, { format: formats.integer });
  const verdicts = clauseRows.map((row) => reference(row, VERDICT));
  const changed = formulas.changedFormula([
    [at.rows, record.rows, 0],
    [at.unpredicted, record.unpredicted, 0],
    [at.badCells, 0, 0],
    ...terms.clauses.map((clause, index): [string, number | undefined, number] => [
      reference(clauseRows[index]!, FIGURE),
      record.clauses[index]!.figure,
      Math.abs(limitOf(clause)),
    ]),
  ]);
  const notice = words.changedSince(words.verdicts[record.verdict]);
  return [
    record.period,
    formula(formulas.overallVerdictFormula(verdicts, terms, at), {
      ...verdictLook(terms),
      expected: expect(words.verdicts[record.verdict]),
    }),
    count("rows", record.rows),
    count("unpredicted", record.unpredicted),
    count("badCells", 0),
    cell(record.checkedOn, { align: "Center" }),
    counts
      ? formula(`IF(${at.changed}=1,${formulaText(notice)},${formulaText(record.data)})`, {
          style: "remark",
          resembles: notice.length > record.data.length ? notice : record.data,
        })
      : cell(words.kept, { style: "remark" }),
    JSON.stringify(record),
    counts ? formula(changed, { expected: expect(0) }) : 0,
  ];
}

function chartOf(index: number, table: Area, over: Area, terms: Terms): Chart {
  const [words, clause] = [checkWords[terms.language], terms.clauses[index]!];
  const name = clauseName(clause, terms.language);
  const unit = clause.kind === "metric" ? unitOf(clause, terms.unit) : "";
  const series = (label: string, column: number, colour: "main" | "accent") =>
    ({ name: label, x: columnOf(table, 0), y: columnOf(table, column), draw: "linePoints", colour }) as const;
  return {
    kind: "line",
    title: `${termLabels[terms.language].clause(index + 1)} · ${name}`,
    xTitle: words.period,
    yTitle: unit ? `${name} (${unit})` : name,
    yFormat: isPercent(clause)
      ? agreedFormat(Number(limitOf(clause).toPrecision(limitOf(clause) < 0.05 ? 2 : 1)), true)
      : formats.general,
    legend: true,
    series: [
      series(name, PLOTTED, "main"),
      series(words.limit, LIMIT, "accent"),
      ...(isTwoSided(clause) ? [series(words.lowerLimit, LOWER_LIMIT, "accent")] : []),
    ],
    over,
  };
}

/** The charts come first, two abreast, so that no page break cuts one as the tables under them grow. */
function chartAreas(sheet: SheetBuilder, count: number): Area[] {
  const areas: Area[] = [];
  while (areas.length < count) {
    const band = sheet.space(CHART_ROWS);
    if (areas.length === count - 1) areas.push({ ...band, columnCount: SHOWN });
    else areas.push({ ...band, columnCount: 4 }, { ...band, column: 4, columnCount: SHOWN - 4 });
    sheet.gap(4);
  }
  return areas;
}

/** Every check made under one revision. `renewed` are the periods that were judged just now. */
export function checksSheet(
  terms: Terms,
  { records, renewed, names }: { records: PeriodRecord[]; renewed: Set<string>; names: Map<string, Place> },
): SheetDescription {
  const [words, labels] = [checkWords[terms.language], termLabels[terms.language]];
  const sheet = new SheetBuilder(`${words.sheetName(terms.revision)} - ${terms.name}`, WIDTHS);
  for (const [name, place] of names) sheet.name(name, place);
  sheet.title(wide(cell(terms.name)));
  sheet.note(wide(cell(words.subtitle(terms.revision, terms.date))));
  const leadRow = sheet.next++;
  const intact = `IFERROR(${termNames.state}=${formulaText(labels.states.agreed)},FALSE)`;
  const alarm = reference(
    sheet.paragraph(
      wide(formula(`IF(${intact},"",${formulaText(words.termsEdited)})`, { expected: "" })),
      "warning",
    ),
    0,
  );
  const charts = chartAreas(sheet, terms.clauses.length);

  sheet.key("history");
  sheet.heading(wide(cell(words.history)));
  sheet.headings([
    words.period,
    left(words.verdict),
    words.rows,
    words.unpredicted,
    words.badCells,
    cell(words.checkedOn, { align: "Center" }),
    left(words.data),
  ]);
  const historyTop = sheet.next;
  const lines = records.map((record): Line => {
    const at = {
      alarm,
      rows: sheet.at(ROWS),
      unpredicted: sheet.at(UNPREDICTED),
      badCells: sheet.at(BAD_CELLS),
      changed: sheet.at(CHANGED),
    };
    sheet.key(`history ${nameKey(record.period)}`);
    sheet.next++;
    return {
      record,
      at,
      expect: (value) => (renewed.has(nameKey(record.period)) ? value : undefined),
      clauseRows: [],
    };
  });

  terms.clauses.forEach((clause, index) => {
    sheet.key(`clause ${index}`);
    sheet.heading(wide(cell(labels.clause(index + 1))));
    sheet.paragraph(wide(cell(clauseSentence(clause, terms, terms.language))));
    const headings = [
      words.period,
      left(words.verdict),
      clauseName(clause, terms.language),
      words.limit,
      words.margin,
      cell(words.noise, { align: "Center" }),
      left(clause.kind === "band" ? words.rowsOutside : words.largestErrors),
    ];
    const table = sheet.table(headings, lines, (line) => {
      sheet.key(`clause ${index} ${nameKey(line.record.period)}`);
      line.clauseRows.push(sheet.next);
      return clauseRow(sheet, index, line, terms);
    });
    sheet.chart(chartOf(index, table, charts[index]!, terms));
  });
  sheet.key("footer");
  sheet.gap();
  sheet.note(wide(cell(words.footer)));
  sheet.print();
  sheet.sheet.print!.area.columnCount = SHOWN;

  sheet.next = historyTop;
  for (const line of lines) sheet.row(historyRow(line, terms));
  const latest = `${formulaText(words.latest(records.at(-1)!.period))}&${reference(sheet.next - 1, VERDICT)}`;
  sheet.put(leadRow, 0, wide(formula(latest)), "lead");
  return withLedger(sheet.sheet, { kind: "checks", version: FORMAT_VERSION });
}
