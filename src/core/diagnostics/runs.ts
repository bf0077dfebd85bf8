import { CRITICAL_Z, type Standardised } from "./spread";

const NOTABLE_CORRELATION = 0.2;

/**
 * Whether each error resembles the one before. The lag-1 products are scaled by their own spread, so the
 * test keeps its level when tails are heavy or errors grow, where Durbin and Watson's does not.
 */
export function followingErrors({ scores }: Standardised): { correlation: number } | undefined {
  let products = 0;
  let squares = 0;
  for (let row = 1; row < scores.length; row++) {
    const product = scores[row]! * scores[row - 1]!;
    products += product;
    squares += product * product;
  }
  const correlation = products / scores.length;
  const found = correlation >= NOTABLE_CORRELATION && products / Math.sqrt(squares) > CRITICAL_Z;
  return found ? { correlation } : undefined;
}
