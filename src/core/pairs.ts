import { borrow } from "./scratch";

/** A position in the user's range, counted from 1. Only a block has a column. */
export interface Place {
  row: number;
  column?: number;
}

/** The rows in use: arrays of one length that hold finite numbers, with every weight above zero. */
export interface Pairs {
  actual: Float64Array;
  predicted: Float64Array;
  weights?: Float64Array;
  /** Where a row came from, if rows were left out above it. */
  placeOf?: (index: number) => Place;
}

export function placeIn(pairs: Pairs, index: number): Place {
  return pairs.placeOf?.(index) ?? { row: index + 1 };
}

export const sides = ["both", "over", "under"] as const;
export type Side = (typeof sides)[number];

/** How large an error counts as. "over" counts only predictions above the actual. */
export function sizeOf(error: number, side: Side): number {
  if (side === "both") return Math.abs(error);
  return Math.max(0, side === "over" ? -error : error);
}

export function errorSizes({ actual, predicted }: Pairs, side: Side = "both"): Float64Array {
  const sizes = borrow(Float64Array, actual.length);
  for (let i = 0; i < sizes.length; i++) sizes[i] = sizeOf(actual[i]! - predicted[i]!, side);
  return sizes;
}
