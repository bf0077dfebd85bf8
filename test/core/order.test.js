import { quantileSorted } from "d3-array";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { nthSmallest, percentile } from "../../src/core/order";

const random = randomLcg(1);
const shapes = {
  random,
  rising: (row) => row,
  falling: (row) => -row,
  equal: () => 4,
  "half zeros": () => Math.max(0, random() - 0.5),
  "two values": (row) => row % 2,
  "a weekly cycle": (row) => (row % 7) + random() / 10,
};

test.each(Object.keys(shapes))(
  "selection agrees with a full sort on %s data, and leaves it as it was",
  (shape) => {
    for (const rows of [1, 2, 2000, 2001, 60_000]) {
      const values = Float64Array.from({ length: rows }, (_, row) => shapes[shape](row));
      const [before, sorted] = [values.slice(), values.toSorted()];
      for (const share of [0, 0.001, 0.25, 0.5, 0.9, 1]) {
        const rank = Math.max(1, Math.round(rows * share));
        expect(nthSmallest(values, rank)).toBe(sorted[rank - 1]);
        expect(percentile(values, share)).toBeCloseTo(quantileSorted(sorted, share), 9);
      }
      expect(values.every((value, row) => value === before[row])).toBe(true);
    }
  },
);

test("a rank that is whole on paper takes nothing from its huge neighbour", () => {
  const values = Float64Array.from({ length: 101 }, (_, row) => (row <= 55 ? 1 : 1e20));
  expect(percentile(values, 0.55)).toBe(1);
});
