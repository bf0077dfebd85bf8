import { otherDenominators } from "./denominators";
import type { Fault, Surroundings } from "./finding";
import { applyEdits, parseFormula } from "./formula-tree";
import { miscounts } from "./look-alikes";

export type { Contents, Fault, Surroundings } from "./finding";

/** What is wrong with one formula, and the formula with only that changed. "unreadable" if it cannot be parsed. */
export function auditFormula(
  formula: string,
  around: Surroundings,
): { faults: Fault[]; fixed: string } | "unreadable" | undefined {
  const tree = parseFormula(formula);
  if (!tree) return "unreadable";
  const findings = [...otherDenominators(tree, around), ...miscounts(tree, around)];
  if (findings.length === 0) return undefined;
  const edits = findings.map(({ edit }) => edit);
  return { faults: findings.map(({ fault }) => fault), fixed: applyEdits(formula, edits) };
}
