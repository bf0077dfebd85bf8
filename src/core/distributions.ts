// Written here because stdlib's versions, which the tests compare these with, weigh 55 kB gzipped.
import { threshold } from "./search";

/** ln Γ(z) less Stirling's approximation. Working with this small rest avoids subtracting huge logarithms. */
function stirlingRest(z: number): number {
  if (z < 20) {
    let product = 1;
    for (let step = 0; step < 20; step++) product *= (z + step) / (z + 20);
    return stirlingRest(z + 20) + (z - 0.5) * Math.log1p(20 / z) - Math.log(product) - 20;
  }
  const square = z * z;
  return (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / z;
}

/** 1 + t(1) / (1 + t(2) / (1 + ...)), by Lentz's method. */
function continuedFraction(term: (step: number) => number): number {
  let [value, upper, lower] = [1, 1, 0];
  for (let step = 1, settled = 0; settled < 2 && step < 100_000; step++) {
    const numerator = term(step);
    upper = 1 + numerator / upper || 1e-300;
    lower = 1 / (1 + numerator * lower || 1e-300);
    value *= upper * lower;
    settled = Math.abs(upper * lower - 1) > 1e-15 ? 0 : settled + 1;
  }
  return value;
}

/** The chance that a beta(a, b) variable has odds below `odds`. Odds keep their digits at both ends. */
export function betaBelowOdds(odds: number, a: number, b: number): number {
  if (odds === 0) return 0;
  if (odds > (a + 1) / (b + 1)) return 1 - betaTail(1 / odds, b, a);
  return betaTail(odds, a, b);
}

function betaTail(odds: number, a: number, b: number): number {
  const [x, y] = [odds / (1 + odds), 1 / (1 + odds)];
  const offCentre = x * b - y * a;
  const logPower = (share: number, power: number, offset: number) =>
    power * (Math.abs(offset) < power / 2 ? Math.log1p(offset / power) : Math.log((share * (a + b)) / power));
  const rests = stirlingRest(a + b) - stirlingRest(a) - stirlingRest(b);
  const density = Math.exp(logPower(x, a, offCentre) + logPower(y, b, -offCentre) + rests);
  const fraction = continuedFraction((step) => {
    const m = Math.floor(step / 2);
    return (x * (step % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + step - 1) * (a + step));
  });
  return (density * Math.sqrt((a * b) / (2 * Math.PI * (a + b)))) / (a * fraction);
}

/** The chance of a t statistic at least this far from zero. */
export function twoSidedP(t: number, degreesOfFreedom: number): number {
  return betaBelowOdds(degreesOfFreedom / (t * t), degreesOfFreedom / 2, 0.5);
}

export function tCdf(t: number, degreesOfFreedom: number): number {
  const tail = twoSidedP(t, degreesOfFreedom) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** The share of a normal curve that lies more than `z` standard deviations from its centre. */
function normalBeyond(z: number): number {
  const density = Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
  if (z > 2) return density / (z * continuedFraction((step) => step / (z * z)));
  let series = 0;
  for (let term = z, odd = 3; series + term > series; term *= (z * z) / odd, odd += 2) series += term;
  return 1 - density * series;
}

export function normalCdf(z: number): number {
  const tail = normalBeyond(Math.abs(z)) / 2;
  return z < 0 ? tail : 1 - tail;
}

export function normalShareWithin(k: number): number {
  return 1 - normalBeyond(k);
}

function symmetricQuantile(probability: number, beyond: (distance: number) => number): number {
  const tails = 2 * Math.min(probability, 1 - probability);
  return Math.sign(probability - 0.5) * threshold((distance) => beyond(distance) < tails);
}

export function tQuantile(probability: number, degreesOfFreedom: number): number {
  return symmetricQuantile(probability, (t) => twoSidedP(t, degreesOfFreedom));
}

export function normalQuantile(probability: number): number {
  return symmetricQuantile(probability, normalBeyond);
}

/** The chance of at most `count` successes. */
export function binomialCdf(count: number, trials: number, chance: number): number {
  if (count < 0) return 0;
  return count >= trials ? 1 : betaBelowOdds((1 - chance) / chance, trials - count, count + 1);
}

/** Clopper and Pearson's exact 95% limits for the share `count / trials`. */
export function exactLimits(count: number, trials: number): { low: number; high: number } {
  const shareAt = (probability: number, a: number, b: number) =>
    1 / (1 + 1 / threshold((odds) => betaBelowOdds(odds, a, b) >= probability));
  return {
    low: count === 0 ? 0 : shareAt(0.025, count, trials - count + 1),
    high: count === trials ? 1 : shareAt(0.975, count + 1, trials - count),
  };
}
