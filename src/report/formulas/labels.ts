import type { Labels, SheetValue } from "../../cells/survey/dataset";
import { formulaText } from "../escape";
import { numberText } from "./rows";

/** Excel trims only plain spaces, squeezes those inside, and lowers a few letters in its own way. */
const READ_DIFFERENTLY = /[^\S ]|\S {2,}\S|[\p{Cf}İΣẞ]/u;

/** What the trimming formula makes of a cell, or undefined where that depends on the engine or the locale. */
function formulaKey(cell: SheetValue, label: string): string | undefined {
  if (typeof cell === "string") {
    const isError = label === "" && cell.startsWith("#");
    return isError
      ? ""
      : cell
          .replace(/^ +| +$/g, "")
          .replace(/ +/g, " ")
          .toLowerCase();
  }
  return Number.isInteger(cell) && Math.abs(+cell) < 1e10 ? `${cell}` : undefined;
}

function equals(range: string, cell: SheetValue): string {
  if (typeof cell === "string") return `EXACT(${range},${formulaText(cell)})`;
  if (typeof cell === "number") return `ISNUMBER(${range})*(${range}=${numberText(cell)})`;
  // A blank equals FALSE, and LibreOffice's ISLOGICAL is never true of an array's cells.
  return `(${range}<>"")*(${range}=${cell ? "TRUE" : "FALSE"})`;
}

/**
 * Makes the condition that picks one label's rows, for `Rows.where`. It compares as the core does: as
 * trimmed text, ignoring case, with no wildcards. `labelCell` holds the label. Where trimming in Excel would
 * not give the core's groups, as with dates or odd spaces, the condition lists the label's spellings instead.
 */
export function labelMatcher(range: string, { labels, cells }: Pick<Labels, "labels" | "cells">) {
  const spellings = new Map<string, SheetValue[]>();
  const irregular = new Set<string>();
  const seen = new Set<SheetValue>();
  cells.forEach((cell, row) => {
    if (seen.has(cell)) return;
    seen.add(cell);
    const key = labels[row]!.toLowerCase();
    if (!spellings.get(key)?.push(cell)) spellings.set(key, [cell]);
    const read = formulaKey(cell, key);
    if (read !== key || READ_DIFFERENTLY.test(`${cell}`)) irregular.add(key).add(read ?? key);
  });

  return (label: string, labelCell: string): string => {
    const key = label.toLowerCase();
    if (!irregular.has(key)) {
      return `EXACT(IFERROR(LOWER(TRIM(${range})),""),${key === "" ? '""' : `LOWER(${labelCell})`})`;
    }
    const cells = spellings.get(key) ?? [label];
    // Several numbers share a label only as the times of one day.
    const times = cells.filter((cell) => typeof cell === "number");
    const listed = times.length > 1 ? cells.filter((cell) => typeof cell !== "number") : cells;
    const tests = listed.map((cell) => equals(range, cell));
    if (times.length > 1) tests.push(`IFERROR(INT(${range})=${Math.floor(times[0]!)},0)`);
    return `IFERROR(SIGN(${tests.join("+")}),${key === "" ? 1 : 0})`;
  };
}
