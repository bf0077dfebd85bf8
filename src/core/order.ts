import { borrow, withScratch } from "./scratch";

const SORTED_OUTRIGHT = 2000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The values at `rank` (from 0) and the next rank in ascending order. The input is left as it is. */
function neighboursAt(values: Float64Array, rank: number): [number, number] {
  const last = Math.min(rank + 1, values.length - 1);
  if (values.length > SORTED_OUTRIGHT) {
    const [low, high] = bracket(values, rank);
    const { below, between } = sift(values, low, high);
    if (below <= rank && last < below + between.length) {
      if (low === high) return [low, low];
      if (between.length < values.length / 2) return neighboursAt(between, rank - below);
    }
  }
  const sorted = values.slice().sort();
  return [sorted[rank]!, sorted[last]!];
}

/** Two values that almost surely enclose the rank, from a sample that no cycle in the data lines up with. */
function bracket(values: Float64Array, rank: number): [number, number] {
  const sample = new Float64Array(Math.ceil(4 * Math.sqrt(values.length)));
  for (let i = 0; i < sample.length; i++)
    sample[i] = values[Math.floor(((i * GOLDEN_RATIO) % 1) * values.length)]!;
  sample.sort();
  const expected = Math.round((rank / values.length) * sample.length);
  const slack = Math.ceil(2 * Math.sqrt(sample.length));
  return [sample[expected - slack] ?? -Infinity, sample[expected + slack] ?? Infinity];
}

/** Counts without branching: near the median, a branch would be mispredicted on every other row. */
function sift(values: Float64Array, low: number, high: number) {
  const between = borrow(Float64Array, values.length);
  let below = 0;
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    const isBelow = +(value < low);
    between[count] = value;
    below += isBelow;
    count += +(value <= high) - isBelow;
  }
  return { below, between: between.subarray(0, count) };
}

/** The `rank`-th smallest value, counting from 1. */
export function nthSmallest(values: Float64Array, rank: number): number {
  return withScratch(() => neighboursAt(values, rank - 1)[0]);
}

/** As Excel's PERCENTILE.INC. */
export function percentile(values: Float64Array, share: number): number {
  const position = asOnPaper((values.length - 1) * share);
  const rank = Math.floor(position);
  const [lower, upper] = withScratch(() => neighboursAt(values, rank));
  return position === rank ? lower : lower + (position - rank) * (upper - lower);
}

/** Removes the binary noise from a product that is whole on paper: 100 x 0.55 is 55, not 55.00000000000001. */
export function asOnPaper(product: number): number {
  const whole = Math.round(product);
  return Math.abs(product - whole) <= 2 * Number.EPSILON * whole ? whole : product;
}
