/**
 * A straight line's two passes over a block of rows, each in one loop. The general code makes a pass for
 * every term and pair of terms, which takes three times as long for this commonest of fits.
 */

import type { Design, Sample } from "./design";
import type { Solved, Tally } from "./scores";
import { narrow } from "./wide";

export const isLine = ({ terms, intercept }: Design) => intercept && terms === 2;

/** The sums of products of 1, x and y on their axes, laid out as `Sums` are. */
export function lineProducts(design: Design, sample: Sample, start: number, count: number): number[][] {
  const xs = sample.x[0]!;
  const ys = sample.y;
  const xCentre = design.x[0]!.centre;
  const xShrink = 1 / design.x[0]!.scale;
  const yCentre = design.y.centre;
  const yShrink = 1 / design.y.scale;
  let sumX = 0;
  let sumY = 0;
  let sumXX = 0;
  let sumXY = 0;
  let sumYY = 0;
  for (let row = start; row < start + count; row++) {
    const x = (xs[row]! - xCentre) * xShrink;
    const y = (ys[row]! - yCentre) * yShrink;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumXY += x * y;
    sumYY += y * y;
  }
  return [[count], [sumX, sumXX], [sumY, sumXY, sumYY]];
}

/** The line's sums of squared errors, on the rows fitted and on each row when it is left out. */
export function lineTally(
  { design, sample, steps }: Solved,
  start: number,
  count: number,
  into: Tally,
): void {
  const [level, tilt] = steps;
  const xs = sample.x[0]!;
  const ys = sample.y;
  const xCentre = design.x[0]!.centre;
  const xShrink = 1 / design.x[0]!.scale;
  const yCentre = design.y.centre;
  const yShrink = 1 / design.y.scale;
  const meanX = -narrow(tilt!.mix[0]!);
  const meanY = narrow(level!.gain);
  const slope = narrow(tilt!.gain);
  const perRow = 1 / narrow(level!.square);
  const perSquare = 1 / narrow(tilt!.square);
  let training = 0;
  let leftOut = 0;
  for (let row = start; row < start + count; row++) {
    const x = (xs[row]! - xCentre) * xShrink - meanX;
    const error = (ys[row]! - yCentre) * yShrink - meanY - slope * x;
    const slack = 1 - perRow - perSquare * x * x;
    training += error * error;
    leftOut += (error * error) / (slack * slack);
  }
  into.training += training;
  into.leftOut += leftOut;
}

/** The largest leverage of any row, which is that of the x farthest from the mean. */
export function lineLeverage({ design, steps: [level, tilt] }: Solved): number {
  const { least, most, centre, scale } = design.x[0]!;
  const reaches = [least, most].map((end) => ((end - centre) / scale + narrow(tilt!.mix[0]!)) ** 2);
  return 1 / narrow(level!.square) + Math.max(...reaches) / narrow(tilt!.square);
}
