/** The first whole number from `low` to `high` that passes a test which, once passed, stays passed. Else `high`. */
export function firstWhere(low: number, high: number, passes: (candidate: number) => boolean): number {
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The point above 0 at which such a test starts to pass, to full precision at any magnitude. */
export function threshold(passes: (candidate: number) => boolean): number {
  let [low, high] = [1e-300, 1e300];
  for (let step = 0; step < 64; step++) {
    const middle = Math.sqrt(low) * Math.sqrt(high);
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}
