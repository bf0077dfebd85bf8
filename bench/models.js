import Regression from "ml-regression-multivariate-linear";
import { linearRegression, linearRegressionLine, rSquared } from "simple-statistics";
import { cells, series } from "./data.js";

const made = new WeakMap();

/** Each range is made once for a sample. */
const derived = (make) => (data) => {
  if (!made.has(data)) made.set(data, new Map());
  const ranges = made.get(data);
  if (!ranges.has(make)) ranges.set(make, make(data));
  return ranges.get(make);
};

const classesOf = (values, edge) => cells(values.length, (row) => (values[row][0] > edge ? "high" : "low"));
const labels = derived((data) => classesOf(data.actual, 103));
const guesses = derived((data) => classesOf(data.predicted, 103));
const plane = derived((data) => cells(data.rows, (row) => [data.actual[row][0], data.predicted[row][0]]));
const chances = derived((data) => cells(data.rows, (row) => data.weights[row][0] / 20));

const yAndX = (data) => [data.actual, data.predicted];

export const calls = {
  FIT: yAndX,
  PREDICT: (data) => [...yAndX(data), data.predicted],
  CROSSVAL: yAndX,
  COSTCURVE: yAndX,
  DESCENT: yAndX,
  BIASVARIANCE: (data) => [data.actual, data.predictions],
  ERRORRATE: (data) => [labels(data), guesses(data)],
  CONFUSION: (data) => [labels(data), guesses(data)],
  KNN: (data) => [labels(data), plane(data), plane(data).slice(0, data.rows / 2)],
  // The default ks reach 25, which is past the limit on a million rows.
  KNNCURVE: (data) => [labels(data), plane(data), [[1, 3, 5]]],
  BAYESERROR: (data) => [chances(data)],
};

/** y as a noisy sum of the columns of x. */
function regression(rows, predictors) {
  const columns = Array.from({ length: predictors }, (_, index) =>
    series("random", rows, 10 + index, 50, 15),
  );
  const noise = series("random", rows, 9, 20, 5);
  const x = cells(rows, (row) => columns.map((column) => column(row)));
  return [
    cells(rows, (row) => x[row].reduce((sum, value, index) => sum + value / (index + 1), noise(row))),
    x,
  ];
}

export const ratios = [
  {
    name: "FIT",
    note: "a line",
    values: () => regression(1_000_000, 1),
    against: {
      "simple-statistics"(y, x) {
        const points = x.map((row, index) => [row[0], y[index][0]]);
        return rSquared(points, linearRegressionLine(linearRegression(points)));
      },
    },
    atMost: 0.5,
  },
  {
    name: "FIT",
    note: "8 predictors on 50,000 rows",
    values: () => regression(50_000, 8),
    against: { "ml-regression-multivariate-linear": (y, x) => new Regression(x, y) },
    atMost: 0.2,
  },
];

const SHEET = 1_048_576;

function classified(rows) {
  const x = regression(rows, 2)[1];
  return [cells(rows, (row) => (row % 3 ? "a" : "b")), x];
}

/** For each limit, the costliest call that reaches it. With `extra` at 1, it is just past it. */
export const callsAtLimits = {
  degree: (extra) => ["FIT", ...regression(SHEET, 1), 15 + extra],
  "degree, with intervals": (extra) => {
    const [y, x] = regression(SHEET, 1);
    return ["PREDICT", y, x, x, 15 + extra, true, 0.95];
  },
  "rows of 64 predictors": (extra) => ["CROSSVAL", ...regression(71_005 + extra, 64), 1, 100],
  folds: (extra) => ["CROSSVAL", ...regression(SHEET, 1), 15, 100 + extra],
  steps: (extra) => ["DESCENT", ...regression(SHEET, 1), null, 10_000 + extra],
  slopes: (extra) => ["COSTCURVE", ...regression(SHEET, 1), cells(10_000 + extra, (row) => row / 1000)],
  classes: (extra) => [
    "CONFUSION",
    ...[1, 7].map((step) => cells(SHEET, (row) => (row * step) % (200 + extra))),
  ],
  neighbours: (extra) => ["KNN", ...classified(SHEET), regression(1000, 2)[1], 500 + extra],
  "rows of new_x": (extra) => ["KNN", ...classified(SHEET), regression(500_000 + extra, 2)[1]],
  "rows times k": (extra) => ["KNNCURVE", ...classified(SHEET), 6 + extra],
};
