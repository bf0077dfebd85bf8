import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import referenceBinomial from "@stdlib/stats-base-dists-binomial-cdf";
import referenceNormal from "@stdlib/stats-base-dists-normal-cdf";
import referenceNormalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import referenceT from "@stdlib/stats-base-dists-t-cdf";
import referenceTQuantile from "@stdlib/stats-base-dists-t-quantile";
import { expect, test } from "vitest";
import * as ours from "../../src/core/distributions";

function expectDigits(actual, expected, digits = 10) {
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    10 ** -digits * Math.abs(expected),
  );
}

test("the normal curve agrees with stdlib, far into the tails", () => {
  for (const z of [-37, -8, -2.0001, -2, -1, -1e-9, 0, 0.5, 1.96, 6])
    expectDigits(ours.normalCdf(z), referenceNormal(z, 0, 1), 12);
  for (const p of [1e-4, 0.025, 0.49, 0.5, 0.9, 0.999999])
    expectDigits(ours.normalQuantile(p), referenceNormalQuantile(p, 0, 1));
});

test("extreme normal quantiles agree with SciPy", () => {
  expectDigits(ours.normalQuantile(1e-9), -5.9978070150076865, 12);
  expectDigits(ours.normalQuantile(1e-200), -30.20559417957964, 12);
});

test.each([1, 2, 4.6, 19, 58, 1000, 1e6])("Student's t on %d degrees of freedom agrees with stdlib", (df) => {
  for (const t of [-30, -5, -1.7, -0.1, 0, 2.2]) expectDigits(ours.tCdf(t, df), referenceT(t, df), 9);
  for (const p of [1e-6, 0.05, 0.5, 0.6, 0.975])
    expectDigits(ours.tQuantile(p, df), referenceTQuantile(p, df), 8);
});

test("an endless statistic has a p-value of 0", () => {
  expect([ours.twoSidedP(Infinity, 5), ours.twoSidedP(0, 5), ours.normalShareWithin(1e300)]).toEqual([
    0, 1, 1,
  ]);
});

test.each([1, 7, 60, 7977, 1_048_576])(
  "binomial chances and exact limits for %d rows agree with stdlib",
  (n) => {
    for (const share of [0, 0.001, 0.3, 0.5, 0.95, 1]) {
      const count = Math.round(n * share);
      const { low, high } = ours.exactLimits(count, n);
      expectDigits(low, count === 0 ? 0 : betaQuantile(0.025, count, n - count + 1), 9);
      expectDigits(high, count === n ? 1 : betaQuantile(0.975, count + 1, n - count), 9);
      if (share % 1 !== 0)
        expectDigits(ours.binomialCdf(count, n, share), referenceBinomial(count, n, share), 9);
    }
  },
);
