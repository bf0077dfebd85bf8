// Summary rows that a label or a formula points to.

import { agrees } from "./by-value";
import type { Hint } from "./hints";

/** The sum and count of each column's data up to some row. */
type Tally = { sum: number; count: number }[];

/** A subtotal reaches back to an earlier summary row or to the start. Nested ones pass over this many. */
const MOST_LEVELS_BACK = 40;

/** Whether a value is the target, allowing for the rounding of itself and of this many parts. */
function isRounded(value: number, target: number, parts: number): boolean {
  const decimals = /\.(\d+)/.exec(String(value))?.[1]?.length ?? 0;
  const slack = Math.min(0.5 * 10 ** -decimals * (parts + 1), 0.01 * Math.abs(target));
  return Math.abs(value - target) <= slack;
}

function addsUp(
  columns: Float64Array[],
  { offset, label, formulas }: Hint,
  now: Tally,
  since: Tally,
): boolean {
  const kind = label?.kind ?? formulas.find(Boolean);
  return columns.every((column, index) => {
    const value = column[offset]!;
    if (Number.isNaN(value) || formulas[index]) return true;
    const count = now[index]!.count - since[index]!.count;
    const sum = now[index]!.sum - since[index]!.sum;
    if (count === 0 || kind === "statistic") return false;
    const target = kind === "mean" ? sum / count : sum;
    return agrees(value, target) || (count > 1 && isRounded(value, target, kind === "mean" ? 0 : count));
  });
}

async function scan(columns: Float64Array[], hints: Hint[], pause: () => Promise<void>): Promise<Set<Hint>> {
  const found = new Set<Hint>();
  const now: Tally = columns.map(() => ({ sum: 0, count: 0 }));
  const start = structuredClone(now);
  const marks: Tally[] = [];
  let next = 0;
  for (const [index, hint] of hints.entries()) {
    if (index % 256 === 0) await pause();
    now.forEach((tally, i) => {
      for (const value of columns[i]!.subarray(next, hint.offset)) {
        if (Number.isNaN(value)) continue;
        tally.sum += value;
        tally.count++;
      }
    });
    next = hint.offset;
    const byFormula = columns.every((column, i) => Number.isNaN(column[hint.offset]) || hint.formulas[i]);
    const borneOut = () => [start, ...marks].some((since) => addsUp(columns, hint, now, since));
    if (hint.label?.strength !== "certain" && !byFormula && !borneOut()) continue;
    found.add(hint);
    next++;
    if (marks.push(now.map((tally) => ({ ...tally }))) > MOST_LEVELS_BACK) marks.shift();
  }
  return found;
}

/** The hinted rows that sum up rows before them. A label that mostly does not, such as the rating "Average", is data. */
export async function confirmHints(
  columns: Float64Array[],
  hints: Hint[],
  pause: () => Promise<void>,
): Promise<Set<Hint>> {
  const found = await scan(columns, hints, pause);
  const balance = new Map<string | undefined, number>();
  for (const hint of hints)
    balance.set(hint.label?.words, (balance.get(hint.label?.words) ?? 0) + (found.has(hint) ? 1 : -1));
  const stands = ({ label, formulas }: Hint) => formulas.some(Boolean) || balance.get(label?.words)! >= 0;
  return [...found].every(stands) ? found : scan(columns, hints.filter(stands), pause);
}
