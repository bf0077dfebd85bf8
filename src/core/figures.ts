import { type Denominator, divisor } from "./denominator";
import { percentile } from "./order";
import { errorSizes, type Pairs, type Side, sizeOf } from "./pairs";
import { finite, noFigure } from "./problem";
import { withScratch } from "./scratch";
import { meanOf, rootMeanOf, spreadOfActuals, sumOf, termsOf } from "./sums";

/** What a denominator multiplies a mean by: n / d. */
function inflation({ actual }: Pairs, denominator: Denominator): number {
  return actual.length / divisor(denominator, actual.length);
}

/** Squares of tiny errors vanish, and 0 would claim that the predictions are perfect. */
function unlessVanished(squares: number, pairs: Pairs): number {
  if (squares < 1e-308 && maxError(pairs) > 0) throw noFigure("beyondNumberRange");
  return finite(squares);
}

export function sse(pairs: Pairs): number {
  return unlessVanished(sumOf(pairs, "squared"), pairs);
}

export function mse(pairs: Pairs, denominator: Denominator = "n"): number {
  return unlessVanished(inflation(pairs, denominator) * meanOf(pairs, "squared"), pairs);
}

export function rmse(pairs: Pairs, denominator: Denominator = "n"): number {
  return finite(Math.sqrt(inflation(pairs, denominator)) * rootMeanOf(pairs, "squared"));
}

export function wape(pairs: Pairs): number {
  const typicalActual = meanOf(pairs, "actualSize");
  if (typicalActual === 0) throw noFigure("everyActualIsZero");
  return finite(meanOf(pairs, "absolute") / typicalActual);
}

export function errorQuantile(pairs: Pairs, share: number, side: Side = "both"): number {
  return finite(withScratch(() => percentile(errorSizes(pairs, side), share)));
}

export function mdape(pairs: Pairs): number {
  return finite(withScratch(() => percentile(termsOf(pairs, "relative"), 0.5)));
}

export function maxError({ actual, predicted }: Pairs, side: Side = "both"): number {
  let lowest = 0;
  let highest = 0;
  for (let i = 0; i < actual.length; i++) {
    const error = actual[i]! - predicted[i]!;
    if (error < lowest) lowest = error;
    if (error > highest) highest = error;
  }
  return finite(Math.max(sizeOf(lowest, side), sizeOf(highest, side)));
}

export function rSquared(pairs: Pairs, denominator: Denominator = "n"): number {
  const adjustment = denominator === "n" ? 1 : inflation(pairs, denominator) * (1 - 1 / pairs.actual.length);
  const { mean, deviation } = spreadOfActuals(pairs);
  // 0.1 + 0.2 and 0.3 differ in their last bit, and are the same number on paper.
  if (deviation <= Number.EPSILON * Math.abs(mean)) throw noFigure("actualsAreConstant");
  return finite(1 - adjustment * (rmse(pairs) / deviation) ** 2);
}

function sizeOfMeanActual(pairs: Pairs): number {
  const size = Math.abs(meanOf(pairs, "actual"));
  // 0.1, 0.2 and -0.3 leave a rounding error, and dividing by it would give an enormous figure.
  if (size <= Number.EPSILON * meanOf(pairs, "actualSize")) throw noFigure("actualsAverageZero");
  return size;
}

export function cvrmse(pairs: Pairs, denominator: Denominator = "n"): number {
  return finite(rmse(pairs, denominator) / sizeOfMeanActual(pairs));
}

export function nmbe(pairs: Pairs, denominator: Denominator = "n"): number {
  return finite((inflation(pairs, denominator) * meanOf(pairs, "signed")) / sizeOfMeanActual(pairs));
}

/** `history` holds NaN for each gap, so that the rows after it keep their place in the season. */
export function mase(pairs: Pairs, history: Float64Array, season = 1): number {
  let changes = 0;
  let count = 0;
  for (let i = season; i < history.length; i++) {
    const change = Math.abs(history[i]! - history[i - season]!);
    if (Number.isNaN(change)) continue;
    changes += change;
    count++;
  }
  if (count === 0) throw noFigure("historyIsTooShort", { season });
  if (changes === 0) throw noFigure("historyNeverChanges", { season });
  return finite(meanOf(pairs, "absolute") / finite(changes / count));
}

export function pinball(pairs: Pairs, quantile: number): number {
  return meanOf(pairs, "pinball", { factor: quantile });
}

export function logLikelihood(pairs: Pairs, sigma?: number): number {
  const typical = rmse(pairs);
  const spread = sigma ?? typical;
  if (spread === 0) throw noFigure("everyErrorIsZero");
  const perRow = Math.log(2 * Math.PI) / 2 + Math.log(spread) + (typical / spread) ** 2 / 2;
  return finite(-pairs.actual.length * perRow);
}
