import { readDenominator, readNumber, readSide } from "../cells/options";
import { readPairs } from "../cells/reader";
import { shareInside } from "../core/edge";
import { measure } from "../core/registry";
import { aboveZero } from "../core/rules";
import { answer } from "./answer";

/**
 * Root mean square error.
 * @customfunction RMSE
 */
export function rmse(
  actual: unknown[][],
  predicted: unknown[][],
  denominator?: unknown,
  weights?: unknown[][],
): number {
  return answer(() => measure("RMSE", readPairs(actual, predicted, weights), readDenominator(denominator)));
}

/**
 * The share of rows within k times RMSE.
 * @customfunction COVERAGE
 */
export function coverage(
  actual: unknown[][],
  predicted: unknown[][],
  k?: unknown,
  denominator?: unknown,
  side?: unknown,
): number {
  return answer(() => {
    const pairs = readPairs(actual, predicted);
    const absolute =
      (readNumber("k", k, aboveZero) ?? 1) * measure("RMSE", pairs, readDenominator(denominator));
    return shareInside(pairs, { absolute, side: readSide(side) });
  });
}
