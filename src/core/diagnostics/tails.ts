import { CRITICAL_Z, type Standardised } from "./spread";

/** With enough rows any departure is significant. Below this kurtosis (the normal's is 3) it does not matter. */
const NOTABLE_KURTOSIS = 4;

/** Anscombe and Glynn's (1983) transform of the sample kurtosis, which is near normal from 20 rows. */
export function kurtosisZ(kurtosis: number, n: number): number {
  const expected = (3 * (n - 1)) / (n + 1);
  const variance = (24 * n * (n - 2) * (n - 3)) / ((n + 1) ** 2 * (n + 3) * (n + 5));
  const skewness =
    ((6 * (n * n - 5 * n + 2)) / ((n + 7) * (n + 9))) *
    Math.sqrt((6 * (n + 3) * (n + 5)) / (n * (n - 2) * (n - 3)));
  const freedom = 6 + (8 / skewness) * (2 / skewness + Math.sqrt(1 + 4 / skewness ** 2));
  const score = (kurtosis - expected) / Math.sqrt(variance);
  const root = Math.cbrt((1 - 2 / freedom) / (1 + score * Math.sqrt(2 / (freedom - 4))));
  return (1 - 2 / (9 * freedom) - root) / Math.sqrt(2 / (9 * freedom));
}

/** Whether large errors are commoner than under a normal curve. `farthest` is in standard deviations. */
export function heavyTails({ scores }: Standardised): { kurtosis: number; farthest: number } | undefined {
  const n = scores.length;
  let fourths = 0;
  let largestSquare = 0;
  for (let row = 0; row < n; row++) {
    const square = scores[row]! * scores[row]!;
    fourths += square * square;
    if (square > largestSquare) largestSquare = square;
  }
  const kurtosis = fourths / n;
  const found = kurtosis >= NOTABLE_KURTOSIS && kurtosisZ(kurtosis, n) > CRITICAL_Z;
  return found ? { kurtosis, farthest: Math.sqrt(largestSquare) } : undefined;
}
