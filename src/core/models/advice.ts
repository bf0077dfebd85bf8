import type { Study } from "./study";

/** What a fit's error on unseen rows says about it. Errors are RMSE with n. */
type Advice =
  | { kind: "overfit" | "underfit"; degree: number; best: number; unseen: number; bestUnseen: number }
  | { kind: "flattered"; training: number; unseen: number }
  | { kind: "untestable" };

/** A higher degree is worth its terms if it takes this much off the error. */
const worthwhileGain = 0.05;

/** The degree to suggest is the lowest whose error is within this factor of the best. */
const asGood = 1.02;

/** Training error misleads once the error on unseen rows is this many times as large. */
const flattery = 1.25;

export function adviceOn({ fit, validation }: Study): Advice | undefined {
  const { degree } = fit.design;
  const unseen = fit.leaveOneOutRmse;
  if (unseen === undefined) return { kind: "untestable" };
  if (validation?.best) {
    const { best, degrees } = validation;
    const bestUnseen = Math.sqrt(degrees[best - 1]!.testMse!);
    const compared = { degree, best, unseen, bestUnseen };
    if (degree > best && unseen > bestUnseen) return { kind: "overfit", ...compared };
    const simplest = degrees.find(({ testMse = Infinity }) => Math.sqrt(testMse) <= asGood * bestUnseen)!;
    const better = { best: simplest.degree, bestUnseen: Math.sqrt(simplest.testMse!) };
    if (degree < better.best && better.bestUnseen < (1 - worthwhileGain) * unseen) {
      return { kind: "underfit", ...compared, ...better };
    }
  }
  return unseen > flattery * fit.rmse ? { kind: "flattered", training: fit.rmse, unseen } : undefined;
}
