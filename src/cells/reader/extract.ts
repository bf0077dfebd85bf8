import { checkLimit } from "../../core/limits";
import { borrow } from "../../core/scratch";
import { classify, labelKey, textOf } from "../cell";
import { cellAt, holdsNumbers, type Lane, type Layout } from "./lanes";

/** Flags for a position. One with none is used. */
export const MISSING = 1;
export const REFUSED = 2;
export const WEIGHTLESS = 4;
export const HEADING = 8;
export const TOTAL = 16;

/** A label as it is first spelt. */
export type Label = string | number | boolean;

export interface Extracted extends Lane {
  /** By position: the number, or the index of the label. NaN where there is neither. */
  values: Float64Array;
  names: Label[];
  keys: string[];
}

export interface Sheet extends Layout {
  lanes: Extracted[];
  flags: Uint8Array;
}

function oddNumber(value: unknown, flags: Uint8Array, position: number): number {
  const cell = classify(value);
  if (cell.kind === "number" || cell.kind === "numericText") return cell.value;
  flags[position]! |= cell.kind === "missing" ? MISSING : REFUSED;
  return NaN;
}

/** The one loop that touches every cell of a large range. */
function extractNumbers({ matrix, line, offset }: Lane, values: Float64Array, flags: Uint8Array): void {
  for (let i = 0; i < values.length; i++) {
    const value = line ? line[i] : matrix[i]![offset];
    if (typeof value === "number" && value - value === 0) values[i] = value;
    else values[i] = oddNumber(value, flags, i);
  }
}

function flagWeights(values: Float64Array, flags: Uint8Array): void {
  for (let i = 0; i < values.length; i++) {
    if (values[i]! <= 0) flags[i]! |= values[i] === 0 ? WEIGHTLESS : REFUSED;
  }
}

function extractLabels(lane: Extracted, flags: Uint8Array): void {
  const { values, names, keys, role } = lane;
  const byKey = new Map<string, number>();
  const bySpelling = new Map<unknown, number>();

  function codeOf(value: unknown): number {
    const cell = classify(value);
    if (cell.kind === "error") return -REFUSED;
    const key = labelKey(value);
    if (key === "" && role === "labels") return -MISSING;
    if (!byKey.has(key)) {
      if (role === "groups") checkLimit("groups", keys.length - SPARE_GROUPS);
      byKey.set(key, keys.length);
      keys.push(key);
      if (cell.kind === "number") names.push(cell.value);
      else names.push(cell.kind === "boolean" ? key === "true" : key && textOf(cell));
    }
    return byKey.get(key)!;
  }

  for (let i = 0; i < values.length; i++) {
    const value = cellAt(lane, i);
    let code = bySpelling.get(value);
    if (code === undefined) {
      code = codeOf(value);
      if (bySpelling.size < REMEMBERED_SPELLINGS) bySpelling.set(value, code);
    }
    if (code < 0) flags[i]! |= -code;
    values[i] = code < 0 ? NaN : code;
  }
}

/** Titles and blank rows also look like labels at this stage. The exact count is checked once they are gone. */
const SPARE_GROUPS = 10;
const REMEMBERED_SPELLINGS = 50_000;

export function extract(layout: Layout): Sheet {
  const flags = borrow(Uint8Array, layout.end).fill(0);
  const lanes = layout.lanes.map((source) => {
    const lane: Extracted = { ...source, values: borrow(Float64Array, layout.end), names: [], keys: [] };
    if (holdsNumbers(lane)) extractNumbers(source, lane.values, flags);
    else extractLabels(lane, flags);
    if (lane.role === "weights") flagWeights(lane.values, flags);
    return lane;
  });
  return { ...layout, lanes, flags };
}
