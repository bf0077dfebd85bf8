import { badInput } from "../problem";

/** The error rate of always choosing the likeliest class. A single column is one class of two. */
export function bayesError(
  probabilities: readonly Float64Array[],
  placeOf = (index: number) => ({ row: index + 1 }),
): number {
  const rows = probabilities[0]!.length;
  // Each probability may have been rounded to two decimals.
  const allowance = 0.005 * probabilities.length + 1e-12;
  let missed = 0;
  for (let index = 0; index < rows; index++) {
    let total = 0;
    let largest = 0;
    for (const column of probabilities) {
      const value = column[index]!;
      if (!(value >= 0 && value <= 1)) throw badInput("notAProbability", { ...placeOf(index), value });
      total += value;
      if (value > largest) largest = value;
    }
    if (probabilities.length === 1) largest = Math.max(largest, 1 - largest);
    else if (Math.abs(total - 1) > allowance)
      throw badInput("probabilitiesDoNotSumToOne", { ...placeOf(index), total });
    missed += 1 - largest;
  }
  return missed / rows;
}
