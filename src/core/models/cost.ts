import { tickStep } from "d3-array";
import { badInput, finite, noFigure } from "../problem";
import { axisOf, type Sample } from "./design";
import { fit } from "./fit";
import { checkModelLimit } from "./limits";

/** MSE over all lines is a bowl that five numbers describe, so no point on it needs the rows again. */
export interface Bowl {
  meanX: number;
  meanY: number;
  varianceX: number;
  /** The slope and MSE of the least-squares line. */
  slope: number;
  mse: number;
}

export interface CostPoint {
  slope: number;
  mse: number;
}

export function bowlOf({ y, x }: Sample): Bowl {
  if (x.length !== 1) throw badInput("needsOnePredictor", { columns: x.length });
  const [ofX, ofY] = [moments(x[0]!), moments(y)];
  const shared = { meanX: ofX.mean, meanY: ofY.mean, varianceX: ofX.variance };
  if (ofX.variance === 0) return { ...shared, slope: 0, mse: ofY.variance };
  const line = fit({ y, x }, { degree: 1, intercept: true });
  return { ...shared, slope: line.estimates[1]!.estimate, mse: line.rmse ** 2 };
}

function moments(values: Float64Array): { mean: number; variance: number } {
  const { centre } = axisOf(values, true);
  let total = 0;
  let squares = 0;
  for (let row = 0; row < values.length; row++) {
    const moved = values[row]! - centre;
    total += moved;
    squares += moved * moved;
  }
  const offset = total / values.length;
  return { mean: centre + offset, variance: Math.max(0, squares / values.length - offset ** 2) };
}

export function costAt(bowl: Bowl, slope: number, constant: number): number {
  const missAtMean = bowl.meanY - constant - slope * bowl.meanX;
  return finite(bowl.mse + bowl.varianceX * (slope - bowl.slope) ** 2 + missAtMean ** 2);
}

export const meanSquareX = (bowl: Bowl) => bowl.varianceX + bowl.meanX ** 2;

/** The slope with the lowest MSE, among lines with this constant. */
export function bestSlope(bowl: Bowl, constant: number): number {
  if (meanSquareX(bowl) === 0) throw noFigure("predictorIsConstant", { column: 1, heading: "" });
  return bowl.slope + (bowl.meanX * (bowl.meanY - constant - bowl.slope * bowl.meanX)) / meanSquareX(bowl);
}

/** The MSE of `constant + slope * x` at each slope. By default: the best slope, and round ones either side. */
export function costCurve(bowl: Bowl, constant: number, slopes?: readonly number[]): CostPoint[] {
  checkModelLimit("slopes", slopes?.length ?? 0);
  return (slopes ?? slopesAround(bowl, constant)).map((slope) => ({
    slope,
    mse: costAt(bowl, slope, constant),
  }));
}

function slopesAround(bowl: Bowl, constant: number): number[] {
  const best = bestSlope(bowl, constant);
  const doublesTheCost = Math.sqrt(costAt(bowl, best, constant) / meanSquareX(bowl));
  const step = tickStep(0, Math.max(Math.abs(best), doublesTheCost) || 1, 10);
  const nearest = Math.round(best / step);
  return Array.from({ length: 21 }, (_, index) =>
    index === 10 ? best : Number(((nearest + index - 10) * step).toPrecision(12)),
  );
}
