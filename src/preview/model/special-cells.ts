import { areaAt, cellsIn, overlap, span, WHOLE_SHEET, type Area } from "../book/area";
import { valueType } from "../book/cell";
import { notImplemented } from "../book/refusal";
import type { Place } from "../book/sheet";

const VALUE_KINDS: Record<string, string> = {
  Error: "errors",
  Boolean: "logical",
  Double: "numbers",
  String: "text",
};

function runs(first: number, last: number, matches: (index: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (let index = first; index <= last; index++) {
    if (!matches(index)) continue;
    const open = found.at(-1);
    if (open?.[1] === index - 1) open[1] = index;
    else found.push([index, index]);
  }
  return found;
}

/** Covers the matching cells with rectangles: runs down each column, joined to equal runs on their left. */
function rectangles(area: Area, matches: (row: number, column: number) => boolean): Area[] {
  const found: Area[] = [];
  const latest = new Map<string, Area>();
  for (const column of span(area.left, area.right)) {
    for (const [top, bottom] of runs(area.top, area.bottom, (row) => matches(row, column))) {
      const beside = latest.get(`${top}:${bottom}`);
      if (beside?.right === column - 1) beside.right = column;
      else
        latest.set(`${top}:${bottom}`, found[found.push({ top, bottom, left: column, right: column }) - 1]!);
    }
  }
  return found.sort((a, b) => a.top - b.top || a.left - b.left);
}

/** As Go To Special, which searches the whole sheet when it starts from a single cell. */
export function specialCells({ sheet, area: given }: Place, type: string, valueTypes = "All"): Area[] {
  sheet.assertSearchable();
  const area = cellsIn(given) === 1 ? WHOLE_SHEET : given;
  const { cells } = sheet;
  if (/^visible$/i.test(type)) {
    const columns = runs(area.left, area.right, (column) => !sheet.isColumnHidden(column));
    return runs(area.top, area.bottom, (row) => !sheet.isRowHidden(row)).flatMap(([top, bottom]) =>
      columns.map(([left, right]) => ({ top, bottom, left, right })),
    );
  }
  const used = overlap(area, { ...(cells.usedArea(false) ?? areaAt(0, 0)), top: 0, left: 0 });
  if (/^blanks$/i.test(type))
    return used ? rectangles(used, (row, column) => cells.value(row, column) === null) : [];
  if (!/^(formulas|constants)$/i.test(type)) throw notImplemented(`special cells of type ${type}`);
  const wantsFormulas = /^formulas$/i.test(type);
  const wantedKinds = valueTypes.toLowerCase().replace("all", Object.values(VALUE_KINDS).join());
  function matches(row: number, column: number): boolean {
    if ((cells.formula(row, column) !== undefined) !== wantsFormulas) return false;
    const kind = VALUE_KINDS[valueType(cells.value(row, column))];
    return kind !== undefined && wantedKinds.includes(kind);
  }
  return used ? rectangles(used, matches) : [];
}
