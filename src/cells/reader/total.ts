import { type Extracted, HEADING, type Sheet } from "./sheet";

const isSummed = ({ role }: Extracted) => role === "numbers" || role === "columns";

/** The first position of the last complete row, if each of its numbers is the sum of those above it. */
export function findTotal(sheet: Sheet, leastParts: number): number | undefined {
  const { flags, width } = sheet;
  const lanes = sheet.lanes.filter(isSummed);
  const last = flags.lastIndexOf(0);
  if (last < 0 || lanes.length === 0) return undefined;
  const first = last - (last % width);
  for (let position = first; position < first + width; position++) {
    const isSum = (values: Float64Array) => isSumOfAbove(values, flags, position, width, leastParts);
    if (flags[position] === 0 && !lanes.every(({ values }) => isSum(values))) return undefined;
  }
  return first;
}

/** Rules out a total without another pass, where no row is left out: a column with its total sums to twice that. */
export function mayEndInTotal({ lanes, width }: Sheet): boolean {
  const isFarOff = ({ sum, values }: Extracted) =>
    values.at(-1) !== 0 && Math.abs(sum - 2 * values.at(-1)!) > 1e-6 * Math.abs(sum);
  return width > 1 || !lanes.filter(isSummed).some(isFarOff);
}

export function isSumOfAbove(
  values: Float64Array,
  flags: Uint8Array,
  position: number,
  step: number,
  leastParts: number,
) {
  let sum = 0;
  let size = 0;
  let parts = 0;
  for (let i = position % step; i < position; i += step) {
    const value = values[i]!;
    if (Number.isNaN(value) || flags[i] === HEADING) continue;
    sum += value;
    size += Math.abs(value);
    parts += +(value !== 0);
  }
  const total = values[position]!;
  // The second allowance is for numbers that cancel on paper, and leave a rounding error here.
  const allowance = 1e-9 * Math.abs(total) + Number.EPSILON * size;
  return parts >= leastParts && Number.isFinite(size) && Math.abs(total - sum) <= allowance;
}
