import type { Pairs } from "../pairs";
import { growingErrors } from "./growth";
import { leanOf, type Lean } from "./lean";
import { followingErrors } from "./runs";
import { standardise } from "./spread";
import { heavyTails } from "./tails";

/** Below this many rows, the normal approximations behind the tests do not hold. */
export const FEWEST_ROWS = 20;

/** Each pattern is present only where its test found it. */
export interface Diagnosis {
  lean: Lean;
  /** False where there are too few rows to look for patterns. */
  tested: boolean;
  tails?: ReturnType<typeof heavyTails>;
  growth?: ReturnType<typeof growingErrors>;
  runs?: ReturnType<typeof followingErrors>;
}

/** What in the errors would weaken a promise. Weights play no part. */
export function diagnose(pairs: Pairs): Diagnosis {
  const spread = standardise(pairs);
  const lean = leanOf(spread, pairs);
  const tested = pairs.actual.length >= FEWEST_ROWS;
  if (!tested || spread.deviation === 0) return { lean, tested };
  return {
    lean,
    tested,
    tails: heavyTails(spread),
    growth: growingErrors(spread, pairs.predicted),
    runs: followingErrors(spread),
  };
}
