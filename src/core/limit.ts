import { betaBelowOdds, normalCdf, normalQuantile, tCdf, tQuantile } from "./distributions";
import { rmse } from "./figures";
import type { Pairs } from "./pairs";
import { finite, noFigure } from "./problem";
import { measure, type MetricId, metrics } from "./registry";
import { withScratch } from "./scratch";
import { threshold } from "./search";
import { meanOf, termsOf } from "./sums";

export const limitMetrics = ["RMSE", "MSE", "MAE", "MAPE", "SMAPE", "WAPE"] as const satisfies MetricId[];
export type LimitMetric = (typeof limitMetrics)[number];

export const LEAST_ROWS_FOR_A_LIMIT = 20;
export const MOST_ROWS_TO_COME = 1e9;

/** How much a metric, with denominator n, varies from one period to the next. */
export interface Noise {
  figure: number;
  rows: number;
  /** The figure is the mean row loss to this power. */
  power: number;
  /** The variance of a row's loss, relative to the mean loss. */
  variance: number;
  /** How well that variance is known. Heavy tails lower it. */
  degreesOfFreedom: number;
}

/** The second and fourth moments of each row's pull on the logarithm of the mean loss. */
function momentsOfLoss(pairs: Pairs, id: LimitMetric): [number, number] {
  const { actual, weights } = pairs;
  const term = metrics[id].loss!;
  const factor = 1 / rmse(pairs);
  const losses = termsOf(pairs, term, factor);
  const meanLoss = meanOf(pairs, term, { factor });
  // WAPE's divisor varies too, and in step with its errors.
  const meanActual = id === "WAPE" ? meanOf(pairs, "actualSize") : 0;
  const meanWeight = weights ? meanOf({ actual: weights, predicted: weights }, "actual") : 1;
  let [second, fourth] = [0, 0];
  for (let i = 0; i < losses.length; i++) {
    const pull = losses[i]! / meanLoss - (meanActual ? Math.abs(actual[i]!) / meanActual : 1);
    const square = (weights ? (pull * weights[i]!) / meanWeight : pull) ** 2;
    second += square;
    fourth += square * square;
  }
  return [finite(second / losses.length), finite(fourth / losses.length)];
}

export function noiseOf(pairs: Pairs, id: LimitMetric): Noise {
  const rows = pairs.actual.length;
  if (rows < LEAST_ROWS_FOR_A_LIMIT) throw noFigure("tooFewRows", { rows, needed: LEAST_ROWS_FOR_A_LIMIT });
  const figure = measure(id, pairs);
  const [second, fourth] = figure === 0 ? [0, 0] : withScratch(() => momentsOfLoss(pairs, id));
  const kurtosis = second > 0 ? fourth / second ** 2 : 3;
  return {
    figure,
    rows,
    power: id === "RMSE" ? 0.5 : 1,
    variance: (second * rows) / (rows - 1),
    // Half of Satterthwaite's figure, because a sample understates the kurtosis of heavy tails.
    degreesOfFreedom: Math.min(rows - 1, rows / (kurtosis - (rows - 3) / (rows - 1))),
  };
}

/** Below this the losses are all the same, but for rounding. */
const STEADY = 1e-18;

/**
 * The chance that the next period's mean loss is over `ratio` times this one's, were the variance known.
 * Each mean is taken as a gamma variable, which suits a period of one row as well as one of thousands.
 */
function chanceOfRatio({ variance, rows }: Noise, ratio: number, nextRows: number): number {
  const [now, next] = [rows / variance, nextRows / variance];
  if (Math.min(now, next) > 1e7) return normalCdf(-Math.log(ratio) / Math.sqrt(1 / now + 1 / next));
  return betaBelowOdds(now / (next * ratio), now, next);
}

/** The limit that the next `rows` rows exceed with probability `risk`, if nothing changes. */
export function limitFor(noise: Noise, rows = noise.rows, risk = 0.05): number {
  if (noise.variance < STEADY) return noise.figure;
  // Student's t widens the limit, because the variance is itself an estimate.
  const stricterRisk = normalCdf(tQuantile(risk, noise.degreesOfFreedom));
  if (stricterRisk < 1e-200) throw noFigure("riskIsTooSmall");
  const ratio = threshold((candidate) => chanceOfRatio(noise, candidate, rows) <= stricterRisk);
  return finite(noise.figure * ratio ** noise.power);
}

/** The inverse of `limitFor`: how often an unchanged process would exceed this limit. */
export function chanceOfExceeding(noise: Noise, limit: number, rows = noise.rows): number {
  if (noise.variance < STEADY || limit <= 0) return Number(noise.figure > limit);
  const chance = chanceOfRatio(noise, (limit / noise.figure) ** (1 / noise.power), rows);
  return tCdf(normalQuantile(chance), noise.degreesOfFreedom);
}
