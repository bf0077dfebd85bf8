import { borrow } from "../../core/scratch";
import { classify } from "../cell";
import { extractLabels } from "./labels";
import { cellAt, holdsNumbers, type Layout } from "./lanes";
import { type Extracted, MISSING, REFUSED, type Sheet, WEIGHTLESS } from "./sheet";

/** Returns the cell's number, or flags the position and returns NaN. */
function readOddCell(value: unknown, flags: Uint8Array, position: number): number {
  const cell = classify(value);
  if (cell.kind === "number" || cell.kind === "numericText") return cell.value;
  flags[position]! |= cell.kind === "missing" ? MISSING : REFUSED;
  return NaN;
}

/**
 * Copies plain numbers down a column, four at a time, and returns the position at which it had to stop.
 * This is the loop that touches every cell of clean data, so it calls nothing.
 */
function copyNumbers(lane: Extracted, from: number): number {
  const { matrix, offset, values } = lane;
  let sum = 0;
  let i = from;
  for (; i + 3 < values.length; i += 4) {
    const a = matrix[i]!.at(offset);
    const b = matrix[i + 1]!.at(offset);
    const c = matrix[i + 2]!.at(offset);
    const d = matrix[i + 3]!.at(offset);
    if (typeof a !== "number" || typeof b !== "number" || typeof c !== "number" || typeof d !== "number")
      break;
    const four = a + b + (c + d);
    if (four - four !== 0) break;
    values[i] = a;
    values[i + 1] = b;
    values[i + 2] = c;
    values[i + 3] = d;
    sum += four;
  }
  lane.sum += sum;
  return i;
}

/** Reads a stretch of cells of any kind, and returns the position after it. */
function readStretch(lane: Extracted, flags: Uint8Array, from: number): number {
  const { values } = lane;
  const stop = Math.min(from + 512, values.length);
  let sum = 0;
  for (let i = from; i < stop; i++) {
    const value = cellAt(lane, i);
    if (typeof value === "number" && value - value === 0) values[i] = value;
    else if (value === null) {
      values[i] = NaN;
      flags[i]! |= MISSING;
    } else values[i] = readOddCell(value, flags, i);
    sum += values[i]!;
  }
  lane.sum += sum;
  return stop;
}

function extractNumbers(lane: Extracted, flags: Uint8Array): void {
  const isColumn = !lane.line && lane.width === 1;
  for (let i = 0; i < lane.values.length;) i = readStretch(lane, flags, isColumn ? copyNumbers(lane, i) : i);
}

function flagWeights(values: Float64Array, flags: Uint8Array): void {
  for (let i = 0; i < values.length; i++) {
    if (values[i]! <= 0) flags[i]! |= values[i] === 0 ? WEIGHTLESS : REFUSED;
  }
}

export function extract(layout: Layout): Sheet {
  const flags = borrow(Uint8Array, layout.end).fill(0);
  const lanes = layout.lanes.map((source) => {
    const lane: Extracted = {
      ...source,
      values: borrow(Float64Array, layout.end),
      sum: 0,
      names: [],
      keys: [],
    };
    if (holdsNumbers(lane)) extractNumbers(lane, flags);
    else extractLabels(lane, flags);
    if (lane.role === "weights") flagWeights(lane.values, flags);
    return lane;
  });
  return { ...layout, lanes, flags };
}
