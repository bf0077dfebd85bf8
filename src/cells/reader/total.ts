import { HEADING, type Sheet } from "./extract";

/** The first position of the last complete row, if each of its numbers is the sum of those above it. */
export function findTotal(sheet: Sheet, leastParts: number): number | undefined {
  const { flags, width } = sheet;
  const lanes = sheet.lanes.filter(({ role }) => role === "numbers" || role === "columns");
  const last = flags.lastIndexOf(0);
  if (last < 0 || lanes.length === 0) return undefined;
  const first = last - (last % width);
  for (let position = first; position < first + width; position++) {
    const isSum = (values: Float64Array) => isSumOfAbove(values, flags, position, width, leastParts);
    if (flags[position] === 0 && !lanes.every(({ values }) => isSum(values))) return undefined;
  }
  return first;
}

function isSumOfAbove(
  values: Float64Array,
  flags: Uint8Array,
  position: number,
  step: number,
  leastParts: number,
) {
  let sum = 0;
  let parts = 0;
  for (let i = position % step; i < position; i += step) {
    const value = values[i]!;
    if (Number.isNaN(value) || flags[i] === HEADING) continue;
    sum += value;
    parts += +(value !== 0);
  }
  const total = values[position]!;
  return parts >= leastParts && Math.abs(total - sum) <= 1e-9 * Math.abs(total);
}
