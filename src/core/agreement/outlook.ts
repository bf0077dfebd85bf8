/** What to expect of a clause if nothing changes: a limit that is safe to sign, and the risk in any other. */

import { roundToDigits } from "../bands";
import { type Denominator, divisor } from "../denominator";
import { chanceOfExceeding, LEAST_ROWS_FOR_A_LIMIT, limitFor, limitMetrics, noiseOf } from "../limit";
import { margin } from "../margin";
import { asOnPaper } from "../order";
import { errorSizes, type Pairs, type Side } from "../pairs";
import { ifItExists } from "../problem";
import { metrics } from "../registry";
import { termsOf } from "../sums";
import { nextCount } from "./ranks";
import { pairsFor, type Sample } from "./sample";
import { nextFigure } from "./spread";
import type { BandClause, Clause, ClauseMetric } from "./terms";

const PROPOSED_RISK = 0.05;
const CONFIDENCE = 0.95;

export interface Baseline {
  sample: Sample;
  denominator: Denominator;
  /** How many rows a later period is expected to have. */
  rows: number;
  /** Set where the predictions were fitted to these very rows, and the fit will not be repeated. */
  fittedParameters?: number;
}

/** A fit's errors on new rows are larger than on its own: in variance, by (n + p) / (n - p). */
function asOnNewRows({ sample, fittedParameters = 0 }: Baseline): Sample {
  if (fittedParameters === 0) return sample;
  const { actual, predicted } = sample;
  const growth = Math.sqrt(
    (actual.length + fittedParameters) / Math.max(1, actual.length - fittedParameters),
  );
  return { ...sample, predicted: actual.map((value, row) => value - growth * (value - predicted[row]!)) };
}

/** Moves a figure from denominator n to another, or back where `direction` is -1. */
export function redivided(
  metric: ClauseMetric,
  figure: number,
  over: Denominator,
  rows: number,
  direction = 1,
) {
  if (over === "n" || !metrics[metric].takesDenominator) return figure;
  const d = divisor(over, rows);
  if (metric === "RSQUARED") return 1 - (1 - figure) * ((rows - 1) / d) ** direction;
  return figure * (rows / d) ** (metric === "MSE" || metric === "NMBE" ? direction : direction / 2);
}

/** For a figure that is an order statistic: each row's size, and how many of `rows` may exceed its limit. */
export function rankedSizes(metric: ClauseMetric, pairs: Pairs, rows: number) {
  if (metric === "MAXERROR") return { sizes: errorSizes(pairs), allowed: 0 };
  if (metric !== "MEDAE" && metric !== "MDAPE") return undefined;
  return { sizes: termsOf(pairs, metric === "MEDAE" ? "absolute" : "relative"), allowed: (rows - 1) / 2 };
}

function outlookFor(metric: ClauseMetric, baseline: Baseline) {
  const { rows } = baseline;
  const pairs = pairsFor(metric, asOnNewRows(baseline));
  if (pairs.actual.length < LEAST_ROWS_FOR_A_LIMIT) return undefined;
  const ranked = rankedSizes(metric, pairs, rows);
  if (ranked) return nextCount(ranked.sizes, rows, ranked.allowed);
  const withLimit = limitMetrics.find((each) => each === metric);
  if (!withLimit) return nextFigure(metric, pairs, rows);
  const noise = noiseOf(pairs, withLimit);
  return {
    chanceOfMissing: (value: number) => chanceOfExceeding(noise, value, rows),
    limitAt: (risk: number) => limitFor(noise, rows, risk),
  };
}

/** To three significant digits, upwards. */
function roundedUp(value: number): number {
  const near = roundToDigits(value, 3);
  if (near >= value * (1 - 1e-12)) return near;
  return Number((near + 10 ** (Math.floor(Math.log10(value)) - 2)).toPrecision(3));
}

/** A limit that an unchanged process misses in about one period of twenty. */
export function proposeLimit(metric: ClauseMetric, baseline: Baseline): number | undefined {
  return ifItExists(() => {
    const plain = outlookFor(metric, baseline)?.limitAt(PROPOSED_RISK);
    if (plain === undefined || !Number.isFinite(plain)) return undefined;
    const value = redivided(metric, plain, baseline.denominator, baseline.rows);
    // Near 1, it is the distance from 1 that needs the digits.
    return metric === "RSQUARED" ? Number((1 - roundedUp(1 - value)).toPrecision(15)) : roundedUp(value);
  });
}

/** The half-width that holds `share` of the process's errors, with 95% confidence. */
export function proposeBand(share: number, side: Side, baseline: Baseline): number | undefined {
  const { actual, predicted } = asOnNewRows(baseline);
  return ifItExists(() => roundedUp(margin({ actual, predicted }, share, CONFIDENCE, side)));
}

/** Each error as a multiple of its own row's half-width. */
export function bandMultiples(pairs: Pairs, { absolute, relative, side }: BandClause): Float64Array {
  return errorSizes(pairs, side).map((size, row) => {
    const halfWidth = Math.max(absolute, relative * Math.abs(pairs.actual[row]!));
    return size === 0 ? 0 : Math.min(size / halfWidth, 1e300);
  });
}

/** The share of periods in which an unchanged process would miss the clause. Undefined where that is unknown. */
export function chanceOfMissing(clause: Clause, baseline: Baseline): number | undefined {
  const { rows, denominator, sample } = baseline;
  if (sample.actual.length < LEAST_ROWS_FOR_A_LIMIT) return undefined;
  if (clause.kind === "band") {
    const allowed = rows - Math.ceil(asOnPaper(rows * clause.share));
    return nextCount(bandMultiples(asOnNewRows(baseline), clause), rows, allowed).chanceOfMissing(1);
  }
  return ifItExists(() => {
    const plain = redivided(clause.metric, clause.limit, denominator, rows, -1);
    return outlookFor(clause.metric, baseline)?.chanceOfMissing(plain);
  });
}
