import type { Pairs } from "../pairs";

/** Errors less their mean, in units of their standard deviation, so that no power of them overflows. */
export interface Standardised {
  mean: number;
  deviation: number;
  scores: Float64Array;
}

/** Errors that differ by less than this share of the values are rounding, and have no shape to test. */
const ROUNDING = 1e-13;

export function standardise({ actual, predicted }: Pairs): Standardised {
  const n = actual.length;
  const scores = new Float64Array(n);
  let mean = 0;
  let largest = 0;
  for (let row = 0; row < n; row++) {
    const error = actual[row]! - predicted[row]!;
    scores[row] = error;
    mean += error / n;
    largest = Math.max(largest, Math.abs(actual[row]!), Math.abs(predicted[row]!));
  }
  let squares = 0;
  for (let row = 0; row < n; row++) squares += ((scores[row]! - mean) / largest) ** 2;
  const relative = Math.sqrt(squares / n);
  if (!(relative > ROUNDING)) {
    return { mean: Math.abs(mean) > ROUNDING * largest ? mean : 0, deviation: 0, scores: scores.fill(0) };
  }
  const deviation = relative * largest;
  for (let row = 0; row < n; row++) scores[row] = (scores[row]! - mean) / deviation;
  return { mean, deviation, scores };
}

/** The standard normal's 99th percentile: each test is one-sided, at 1%. */
export const CRITICAL_Z = 2.3263478740408408;
