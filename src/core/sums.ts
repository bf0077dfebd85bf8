import { type Pairs, placeIn } from "./pairs";
import { finite, noFigure } from "./problem";
import { borrow } from "./scratch";

/**
 * What one row adds to a sum. They are numbers for a switch, because a callback that differs from call to
 * call cannot be inlined and would cost more than reading the cells.
 */
const SQUARED = 0;
const ABSOLUTE = 1;
const SIGNED = 2;
const RELATIVE = 3;
const SYMMETRIC = 4;
const SQUARED_LOG = 5;
const PINBALL = 6;
const ACTUAL_SIZE = 7;
const ACTUAL = 8;
const ACTUAL_SQUARED = 9;

const terms = {
  squared: SQUARED,
  absolute: ABSOLUTE,
  signed: SIGNED,
  relative: RELATIVE,
  symmetric: SYMMETRIC,
  squaredLog: SQUARED_LOG,
  pinball: PINBALL,
  actualSize: ACTUAL_SIZE,
  actual: ACTUAL,
  actualSquared: ACTUAL_SQUARED,
};

export type Term = keyof typeof terms;

interface Settings {
  /** Multiplies a value before it is squared. For the pinball loss it is the quantile. */
  factor?: number;
  /** Taken from each actual in turn: two steps keep the digits that a large offset would swallow. */
  origin?: number;
  centre?: number;
}

function termOf(term: number, a: number, p: number, factor: number, origin: number, centre: number): number {
  const error = a - p;
  switch (term) {
    case SQUARED:
      return error * factor * (error * factor);
    case ABSOLUTE:
      return Math.abs(error);
    case SIGNED:
      return error;
    case RELATIVE:
      return Math.abs(error / a);
    case SYMMETRIC:
      return error === 0 ? 0 : 2 * Math.abs(error / withinRange(Math.abs(a) + Math.abs(p)));
    case SQUARED_LOG:
      return (logRatio(a, p) * factor) ** 2;
    case PINBALL:
      return (factor - 0.5) * error + 0.5 * Math.abs(error);
    case ACTUAL_SIZE:
      return Math.abs(a);
    case ACTUAL:
      return a - origin;
    default:
      return ((a - origin - centre) * factor) ** 2;
  }
}

/** Turns an overflow into NaN, which a later division cannot hide. */
function withinRange(value: number): number {
  return value + (value - value);
}

/** ln(1 + a) - ln(1 + p), in one logarithm that keeps its digits when the two are close. */
function logRatio(a: number, p: number): number {
  const lower = Math.min(a, p);
  return lower > -1 ? Math.log1p(Math.abs(a - p) / (1 + lower)) : NaN;
}

/** Carries the rounding error of each addition, so that a million equal errors have exactly that RMSE. */
function accumulate(pairs: Pairs, term: Term, settings: Settings, weightScale: number): number {
  const { actual, predicted, weights } = pairs;
  const { factor = 1, origin = 0, centre = 0 } = settings;
  const code = terms[term];
  let sum = 0;
  let lost = 0;
  for (let i = 0; i < actual.length; i++) {
    let value = termOf(code, actual[i]!, predicted[i]!, factor, origin, centre);
    if (weights !== undefined) value *= weights[i]! * weightScale;
    const next = sum + value;
    const added = next - sum;
    lost += sum - (next - added) + (value - added);
    sum = next;
  }
  if (!Number.isFinite(sum)) refuseUndefinedRow(pairs, term);
  return sum + lost;
}

function refuseUndefinedRow(pairs: Pairs, term: Term): void {
  const { actual, predicted } = pairs;
  if (term === "relative") {
    const index = actual.indexOf(0);
    if (index >= 0) throw noFigure("actualIsZero", placeIn(pairs, index));
  }
  if (term === "squaredLog") {
    const index = actual.findIndex((value, i) => value <= -1 || predicted[i]! <= -1);
    if (index >= 0) throw noFigure("valueIsMinusOneOrLess", placeIn(pairs, index));
  }
}

export function sumOf(pairs: Pairs, term: Term): number {
  return finite(accumulate(pairs, term, {}, 1));
}

function anyMean(pairs: Pairs, term: Term, settings: Settings): number {
  const { actual, weights } = pairs;
  if (!weights) return accumulate(pairs, term, settings, 1) / actual.length;
  const totalWeight = sumOf({ actual: weights, predicted: weights }, "actual");
  // A power of two changes no digit, and keeps tiny or huge weights from spoiling the products.
  const scale = 2 ** Math.min(1000, -Math.round(Math.log2(totalWeight)));
  return accumulate(pairs, term, settings, scale) / (totalWeight * scale);
}

export function meanOf(pairs: Pairs, term: Term, settings: Settings = {}): number {
  return finite(anyMean(pairs, term, settings));
}

/** The root of a mean square, also where the squares themselves would overflow or vanish. */
export function rootMeanOf(pairs: Pairs, term: Term, settings: Settings = {}): number {
  const mean = anyMean(pairs, term, settings);
  if (mean > 1e-280 && mean < Infinity) return Math.sqrt(mean);
  const factor = mean <= 1e-280 ? 2 ** 600 : 2 ** -600;
  return Math.sqrt(meanOf(pairs, term, { ...settings, factor })) / factor;
}

/** The mean of the actuals, and their root mean square distance from it. */
export function spreadOfActuals(pairs: Pairs): { mean: number; deviation: number } {
  const origin = pairs.actual[0]!;
  const centre = meanOf(pairs, "actual", { origin });
  return { mean: origin + centre, deviation: rootMeanOf(pairs, "actualSquared", { origin, centre }) };
}

/** Each row's term, unweighted. */
export function termsOf(pairs: Pairs, term: Term, factor = 1): Float64Array {
  const { actual, predicted } = pairs;
  refuseUndefinedRow(pairs, term);
  const code = terms[term];
  const values = borrow(Float64Array, actual.length);
  for (let i = 0; i < values.length; i++) values[i] = termOf(code, actual[i]!, predicted[i]!, factor, 0, 0);
  return values;
}
