import { badInput, noFigure } from "./problem";

/** What the sum of squares is divided by, spelt as it is shown. "2n" is for MSE alone. */
export type Denominator = "n" | "2n" | `n-${number}`;

export function denominatorFor(fittedParameters: number): Denominator {
  return fittedParameters === 0 ? "n" : `n-${fittedParameters}`;
}

export function fittedParameters(denominator: Denominator): number {
  return denominator.startsWith("n-") ? Number(denominator.slice(2)) : 0;
}

/** Takes lower-case text without spaces. */
export function parseDenominator(text: string, twiceAllowed = false): Denominator {
  if (text === "n" || (twiceAllowed && text === "2n")) return text;
  if (!/^n-\d{1,15}$/.test(text)) throw badInput("unknownDenominator", { found: text });
  return denominatorFor(Number(text.slice(2)));
}

export function divisor(denominator: Denominator, rows: number): number {
  const value = denominator === "2n" ? 2 * rows : rows - fittedParameters(denominator);
  if (value <= 0) throw noFigure("tooFewRowsForDenominator", { denominator, rows });
  return value;
}
