import { binomialCdf } from "./distributions";
import { asOnPaper, nthSmallest } from "./order";
import { errorSizes, type Pairs, type Side } from "./pairs";
import { finite, noFigure } from "./problem";
import { withScratch } from "./scratch";
import { firstWhere } from "./search";

/** Whether the `rank`-th smallest of `rows` sizes is wide enough to promise. */
function suffices(rank: number, rows: number, share: number, confidence: number | undefined): boolean {
  if (confidence === undefined) return rank >= asOnPaper((rows + 1) * share);
  // The allowance lets a confidence that is met exactly on paper count as met.
  return binomialCdf(rank - 1, rows, share) >= confidence * (1 - 1e-14);
}

/**
 * The half-width that holds `share` of new errors, whatever their shape: on average over samples, or with
 * the given confidence (Wilks).
 */
export function margin(pairs: Pairs, share: number, confidence?: number, side: Side = "both"): number {
  const rows = pairs.actual.length;
  const rank = firstWhere(1, rows + 1, (candidate) => suffices(candidate, rows, share, confidence));
  if (rank > rows) {
    const needed = firstWhere(rows + 1, 1e15, (more) => suffices(more, more, share, confidence));
    throw noFigure("tooFewRows", { rows, needed });
  }
  return finite(withScratch(() => nthSmallest(errorSizes(pairs, side), rank)));
}
