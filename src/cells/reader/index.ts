import { checkLimit } from "../../core/limits";
import type { Pairs, Place } from "../../core/pairs";
import { badInput, noFigure } from "../../core/problem";
import { borrow } from "../../core/scratch";
import { firstWhere } from "../../core/search";
import { classify, isBlank, textOf } from "../cell";
import { extract, type Extracted, HEADING, type Label, REFUSED, type Sheet, TOTAL } from "./extract";
import { findHeadings } from "./headings";
import {
  asMatrix,
  cellAt,
  layOut,
  measureLanes,
  placeAt,
  type Role,
  sizeOfRange,
  type Source,
  splitLanes,
} from "./lanes";
import { type LeftOut, reasonAt, refusalAt } from "./reasons";
import { findTotal } from "./total";

export type { Label, LeftOut };

function sourceOf<R extends Role>(role: R) {
  return (cells: unknown): Source<R> => ({ role, cells });
}

export const numbers = sourceOf("numbers");
export const columns = sourceOf("columns");
export const labels = sourceOf("labels");
export const groups = sourceOf("groups");
const weights = sourceOf("weights");

/** Each row's index into `names` and `keys`, which are in order of appearance. */
export interface Labels {
  codes: Int32Array;
  names: Label[];
  keys: string[];
}

type Read<R extends Role> = R extends "columns"
  ? Float64Array[]
  : R extends "labels" | "groups"
    ? Labels
    : Float64Array;
type Sources = Record<string, Source>;

export interface Rows<S extends Sources> {
  n: number;
  values: { [Argument in keyof S]: Read<S[Argument]["role"]> };
  /** For each argument, the heading of each of its columns: "" where there is none. */
  headings: Record<keyof S, string[]>;
  /** Rows left out, not counting headings or the empty tail. */
  skipped: number;
  across: boolean;
  placeOf: (index: number) => Place;
}

/** Flags what is not used, and throws if the user has to put something right first. */
function settle(sheet: Sheet, totalParts: number) {
  const head = findHeadings(sheet);
  const gaps = findGaps(sheet.flags);
  const refused = gaps.find((position) => (sheet.flags[position]! & REFUSED) !== 0);
  if (refused !== undefined) throw (refused >= head.start && head.overflow) || refusalAt(sheet, refused);
  const total = findTotal(sheet, totalParts);
  if (total !== undefined) throw badInput("rowLooksLikeATotal", { row: placeAt(sheet, total).row });
  return { head, gaps };
}

function findGaps(flags: Uint8Array): Int32Array {
  const gaps = borrow(Int32Array, flags.length);
  let count = 0;
  for (let i = 0; i < flags.length; i++) if (flags[i] !== 0) gaps[count++] = i;
  return gaps.subarray(0, count);
}

/** Closes the gaps in place. */
function compact(values: Float64Array, gaps: Int32Array): Float64Array {
  let start = 0;
  while (gaps[start] === start) start++;
  let to = gaps[start] ?? values.length;
  for (let gap = start; gap < gaps.length; gap++) {
    const stop = gap + 1 < gaps.length ? gaps[gap + 1]! : values.length;
    for (let from = gaps[gap]! + 1; from < stop; from++) values[to++] = values[from]!;
  }
  return values.subarray(start, to);
}

function positionOf(index: number, gaps: Int32Array): number {
  return index + firstWhere(0, gaps.length, (gap) => gaps[gap]! - gap > index);
}

/** Numbers the labels afresh, without those of headings. A group is kept even if none of its rows is used. */
function labelsOf(sheet: Sheet, lane: Extracted, used: number): Labels {
  const result: Labels = { codes: borrow(Int32Array, used), names: [], keys: [] };
  const renumbered = new Int32Array(lane.names.length).fill(-1);
  const isEmptyRow = (position: number) => sheet.lanes.every((other) => isBlank(cellAt(other, position)));
  for (let position = 0, index = 0; position < sheet.end; position++) {
    const flag = sheet.flags[position];
    if (flag !== 0 && (lane.role === "labels" || flag === HEADING)) continue;
    const code = lane.values[position]!;
    if (renumbered[code]! < 0 && !isEmptyRow(position)) {
      renumbered[code] = result.names.push(lane.names[code]!) - 1;
      result.keys.push(lane.keys[code]!);
    }
    if (flag === 0) result.codes[index++] = renumbered[code]!;
  }
  if (lane.role === "groups") checkLimit("groups", result.names.length);
  return result;
}

/**
 * Reads ranges that are paired by position, keeping the rows that are complete in all of them. Each key
 * names its argument in messages. A last row is taken for a total if it sums `totalParts` numbers or more.
 */
export function readRows<S extends Sources>(sources: S, totalParts = 3): Rows<S> {
  const sheet = extract(layOut(sources));
  const { head, gaps } = settle(sheet, totalParts);
  const n = sheet.end - gaps.length;
  if (n === 0) throw noFigure("noCompleteRow");

  const values: Record<string, unknown> = {};
  const headings: Record<string, string[]> = {};
  for (const [argument, { role }] of Object.entries(sources)) {
    const lanes = sheet.lanes.filter((lane) => lane.argument === argument);
    headings[argument] = lanes.map((lane) => textOf(classify(cellAt(lane, head.names ?? -1))));
    if (role === "labels" || role === "groups") values[argument] = labelsOf(sheet, lanes[0]!, n);
    else if (role === "columns") values[argument] = lanes.map((lane) => compact(lane.values, gaps));
    else values[argument] = compact(lanes[0]!.values, gaps);
  }
  const placeOf = (index: number) => placeAt(sheet, positionOf(index, gaps));
  return { n, values, headings, skipped: gaps.length - head.start, across: sheet.across, placeOf } as Rows<S>;
}

export function readPairs(
  actual: unknown,
  predicted: unknown,
  weighting?: unknown,
): Required<Pick<Pairs, "placeOf">> & Pairs & { skipped: number } {
  const pair = { actual: numbers(actual), predicted: numbers(predicted) };
  const weighted = asMatrix(weighting);
  const isOmitted = weighted.length === 1 && weighted[0]!.length <= 1 && isBlank(weighted[0]![0]);
  const { values, placeOf, skipped } = readRows(isOmitted ? pair : { ...pair, weights: weights(weighting) });
  return { ...values, placeOf, skipped };
}

/**
 * Reads `count` columns in which each row keeps its place, up to the last that is not empty. A missing or
 * heading row is NaN in every column. `across` settles a square range, which could be read either way.
 */
export function readInPlace(
  argument: string,
  cells: unknown,
  count: number,
  { across = false, totalParts = Infinity } = {},
): Float64Array[] {
  const size = sizeOfRange(argument, cells);
  if (size.columns !== count && size.rows !== count)
    throw badInput("wrongColumnCount", { ...size, needed: count });
  const runsAcross = size.rows === count && (across || size.columns !== count);
  const sheet = extract(measureLanes(splitLanes(argument, columns(cells), runsAcross), 1, runsAcross));
  const { gaps } = settle(sheet, totalParts);
  for (const { values } of sheet.lanes) for (const position of gaps) values[position] = NaN;
  return sheet.lanes.map(({ values }) => values);
}

/** Both ranges below their headings, with NaN for each missing cell and no row left out. */
export function readWithGaps(actual: unknown, predicted: unknown): Pairs {
  const sheet = extract(layOut({ actual: numbers(actual), predicted: numbers(predicted) }));
  const { start } = findHeadings(sheet);
  return {
    actual: sheet.lanes[0]!.values.subarray(start),
    predicted: sheet.lanes[1]!.values.subarray(start),
  };
}

/** The first `most` rows that `readRows` would leave out or refuse, and how many there are in all. */
export function listLeftOut(sources: Sources, most: number): { listed: LeftOut[]; count: number } {
  const sheet = extract(layOut(sources));
  findHeadings(sheet);
  const total = findTotal(sheet, 3);
  if (total !== undefined) sheet.flags.fill(TOTAL, total, total + sheet.width);
  const gaps = findGaps(sheet.flags);
  return {
    listed: Array.from(gaps.subarray(0, most), (position) => reasonAt(sheet, position)),
    count: gaps.length,
  };
}
