/** How a figure that is built from means varies from one set of rows to the next, by the jackknife. */

import { tCdf, tQuantile } from "../distributions";
import type { Pairs } from "../pairs";
import { measure, metrics } from "../registry";
import { threshold } from "../search";
import { pickRows, rowsWhere } from "./sample";
import type { ClauseMetric } from "./terms";

const ONE_BY_ONE = 500;
/** More rows would cost time, and say little more about their spread. */
const MOST_ROWS = 30_000;
const GROUPS = 40;

/** The scale on which a figure is close to normal, and rises as the predictions get worse. */
function scaleOf(metric: ClauseMetric): { to: (figure: number) => number; from: (value: number) => number } {
  const { better } = metrics[metric];
  if (better === "nearerZero") return { to: (figure) => figure, from: (value) => value };
  if (better === "lower") return { to: Math.log, from: Math.exp };
  return { to: (figure) => Math.log(1 - figure), from: (value) => 1 - Math.exp(value) };
}

/** Scatters rows over groups, so that neither sorted data nor a cycle lines up with them. */
function scatter(row: number): number {
  const mixed = Math.imul(row ^ (row >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 0;
}

function thinned(pairs: Pairs): Pairs {
  const n = pairs.actual.length;
  if (n <= MOST_ROWS) return pairs;
  return pickRows(
    pairs,
    rowsWhere(n, (row) => scatter(row) < (2 ** 32 * MOST_ROWS) / n),
  );
}

function jackknife(metric: ClauseMetric, all: Pairs) {
  const pairs = thinned(all);
  const n = pairs.actual.length;
  const { to } = scaleOf(metric);
  const groups = n <= ONE_BY_ONE ? n : GROUPS;
  const groupOf = (row: number) => (groups === n ? row : scatter(row) % groups);
  const without = Array.from({ length: groups }, (_, group) => {
    const others = rowsWhere(n, (row) => groupOf(row) !== group);
    return to(measure(metric, pickRows(pairs, others)));
  });
  const mean = without.reduce((sum, value) => sum + value, 0) / groups;
  const moment = (power: number) => without.reduce((sum, value) => sum + (value - mean) ** power, 0) / groups;
  const kurtosis = moment(4) / moment(2) ** 2 || 1;
  return {
    centre: to(measure(metric, all)),
    // Perfect predictions have no logarithm, and no spread either.
    variance: ((groups - 1) * moment(2) * n) / all.actual.length || 0,
    // A few large losses make the spread itself uncertain.
    freedom: Math.min(groups - 1, (2 * groups) / Math.max(kurtosis - 1, 1e-9)),
  };
}

/** The figure, with denominator n, of `rows` new rows from the same process. Infinity gives the process's own. */
export function nextFigure(metric: ClauseMetric, pairs: Pairs, rows: number) {
  const { centre, variance, freedom } = jackknife(metric, pairs);
  const { to, from } = scaleOf(metric);
  const spread = Math.sqrt(variance * (1 + pairs.actual.length / rows));
  const above = (value: number, middle = centre) =>
    spread > 0 && Number.isFinite(value) ? tCdf((middle - value) / spread, freedom) : +(middle > value);
  const twoSided = metrics[metric].better === "nearerZero";
  const chanceOfMissing = (limit: number) => above(to(limit)) + (twoSided ? above(limit, -centre) : 0);

  const limitAt = (risk: number) => {
    if (!twoSided) return from(centre + spread * tQuantile(1 - risk, freedom));
    return spread > 0 ? threshold((limit) => chanceOfMissing(limit) <= risk) : Math.abs(centre);
  };
  /** Counts only the side on which the figure in hand lies. */
  const chanceOfPassing = (limit: number) => above(to(limit), twoSided ? Math.abs(centre) : centre);
  return { chanceOfMissing, chanceOfPassing, limitAt };
}
