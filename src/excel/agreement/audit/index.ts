import { type Area, areaText, parseArea, type Reference, referenceText } from "../../../cells/address";
import type { SheetValue } from "../../../cells/survey/dataset";
import type { Denominator } from "../../../core/denominator";
import { auditFormula, type Contents, type Fault, type Surroundings } from "../../../report/agreement/audit";
import { run } from "../../run";
import type { ReadControls } from "../../source";
import { readCells, readContents } from "./read";
import { locate, type SheetSurvey, surveySheets } from "./survey";

interface FormulaCell {
  cell: Reference;
  formula: string;
}

export interface Flagged extends FormulaCell {
  faults: Fault[];
  fixed: string;
}

export interface Audit {
  flagged: Flagged[];
  /** How many formulas use our functions or SUMXMY2. */
  examined: number;
  /** Those among them that could not be parsed, or whose data could not be found. */
  unclear: Reference[];
}

/** The formulas of a sheet that are worth parsing, and the lone counts and sums of squares that they may refer to. */
async function candidatesOn(context: Excel.RequestContext, sheet: SheetSurvey, controls: ReadControls) {
  const { sheetId, sheetName } = sheet;
  const shortCalls = [...sheet.names]
    .filter(([, formula]) => /RESID[._]/i.test(formula))
    .map(([name]) => `${name}(`);
  const [candidates, divisions, parts] = [
    [] as FormulaCell[],
    [] as FormulaCell[],
    new Map<string, string>(),
  ];
  const squares: string[] = [];
  const take = (piece: Area, formulas: SheetValue[][]) =>
    formulas.forEach((cells, down) =>
      cells.forEach((formula, along) => {
        if (typeof formula !== "string" || !formula.startsWith("=")) return;
        const found = () => ({
          formula,
          cell: {
            sheetId,
            sheetName,
            row: piece.row + down,
            column: piece.column + along,
            rowCount: 1,
            columnCount: 1,
          },
        });
        const lower = formula.toLowerCase();
        const [, part] = /^=\s*(sumxmy2|counta?)\(/.exec(lower) ?? [];
        if (part) parts.set(areaText(found().cell), formula);
        if (part === "sumxmy2") squares.push(areaText(found().cell));
        if (/resid[._]|sumxmy2/.test(lower) || shortCalls.some((call) => lower.includes(call)))
          candidates.push(found());
        else if (formula.includes("/")) divisions.push(found());
      }),
    );
  await readCells(context, sheetId, sheet.formulas, "formulas", take, controls);
  const cellsOfSquares = new Set(squares);
  const usesSquares = ({ formula }: FormulaCell) =>
    formula
      .replaceAll("$", "")
      .match(/[A-Z]{1,3}\d+/g)
      ?.some((address) => cellsOfSquares.has(address));
  return {
    candidates: squares.length > 0 ? candidates.concat(divisions.filter(usesSquares)) : candidates,
    parts,
  };
}

/** Lists the formulas that use another denominator than `agreed`, and the look-alikes that miscount. Changes nothing. */
export function auditWorkbook(agreed: Denominator | undefined, controls: ReadControls = {}): Promise<Audit> {
  return run(async (context) => {
    const sheets = await surveySheets(context);
    const audit: Audit = { flagged: [], examined: 0, unclear: [] };
    const byReference = new Map<string, Contents>();
    const contentsOf = async (text: string, home: SheetSurvey): Promise<Contents | undefined> => {
      const place = await locate(context, text, home, sheets);
      if (place === undefined || place === "empty") return place && { values: [], filled: 0 };
      const key = referenceText(place);
      if (!byReference.has(key))
        byReference.set(key, await readContents(context, place, { ...controls, onProgress: undefined }));
      return byReference.get(key);
    };

    for (const [index, sheet] of sheets.entries()) {
      const onProgress = (share: number) => controls.onProgress?.((index + share) / sheets.length);
      const { candidates, parts } = await candidatesOn(context, sheet, { ...controls, onProgress });
      const known = new Map<string, Contents | undefined>();
      for (const { cell, formula } of candidates) {
        await controls.pause?.();
        // The analysis is pure, so it runs once to learn which cells it needs, and again when they are in.
        const asked = new Set<string>();
        const around: Surroundings = {
          agreed,
          formulaOfName: (name) => sheet.names.get(name.toLowerCase()),
          formulaAt: (text) => {
            const area = parseArea(text);
            return area && parts.get(areaText(area));
          },
          contents: (text) => (asked.add(text), known.get(text)),
        };
        let result = auditFormula(formula, around);
        const lacking = [...asked].filter((text) => !known.has(text));
        for (const text of lacking) known.set(text, await contentsOf(text, sheet));
        if (lacking.length > 0) result = auditFormula(formula, around);

        audit.examined++;
        if (typeof result === "object") audit.flagged.push({ cell, formula, ...result });
        else if (result === "unreadable" || [...asked].some((text) => !known.get(text)))
          audit.unclear.push(cell);
      }
    }
    return audit;
  });
}
