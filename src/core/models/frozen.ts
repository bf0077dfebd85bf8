import type { Shape } from "./design";

/** One term of a frozen fit: `coefficient * (x[predictor] - centre) ^ power`. */
export interface FrozenTerm {
  /** Which x column, from 0. */
  predictor: number;
  power: number;
  /** 0, unless plain powers of x would cancel each other's digits, as powers of a year do. */
  centre: number;
  coefficient: number;
}

/** All that is needed to predict from new x without fitting again. */
export interface FrozenFit {
  constant: number;
  terms: FrozenTerm[];
  /** How many parameters were fitted: the p of the denominator n-p, on the rows that they were fitted to. */
  parameters: number;
}

/** A prediction for each row of `x`, which has a column for each predictor. */
export function predictFrozen({ constant, terms }: FrozenFit, x: readonly ArrayLike<number>[]): Float64Array {
  const predictions = new Float64Array(x[0]!.length).fill(constant);
  for (const { predictor, power, centre, coefficient } of terms) {
    const column = x[predictor]!;
    for (let row = 0; row < predictions.length; row++) {
      const moved = column[row]! - centre;
      let raised = moved;
      for (let times = 1; times < power; times++) raised *= moved;
      predictions[row]! += coefficient * raised;
    }
  }
  return predictions;
}

/** What to ask for in order to fit the same model to other rows. */
export function shapeOf({ terms, parameters }: FrozenFit): Shape {
  return { degree: Math.max(...terms.map(({ power }) => power)), intercept: parameters > terms.length };
}
