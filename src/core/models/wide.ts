import { ddAddDd, ddMultDd } from "double-double";

/** A number of about 32 digits, held as the sum of a small double and a large one. */
export type Wide = number[];

export const widen = (value: number): Wide => [0, value];

export const narrow = (value: Wide): number => value[1]!;

/** The sum of products, over the length of the first list. */
export function wideDot(first: readonly Wide[], second: readonly Wide[]): Wide {
  return first.reduce((total, value, index) => ddAddDd(total, ddMultDd(value, second[index]!)), widen(0));
}
