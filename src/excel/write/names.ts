import { areaText, parseAddress, referenceText } from "../../cells/address";
import type { Place } from "../../report/sheet";
import { nameOfSheet, type WorkbookState } from "../transaction";
import { withRange } from "./range";
import { sheetOf } from "./sheets";

/** The formula of each name in a loaded collection, by its name in lower case. */
export function formulasOf(names: Excel.NamedItemCollection): Map<string, string> {
  return new Map(names.items.map(({ name, formula }) => [name.toLowerCase(), formula as string]));
}

export const loadNames = (names: Excel.NamedItemCollection) => names.load("items/name,items/formula");

/** Adds a sheet's names, and repoints those among `former` rather than replace them, which would break formulas. */
export function queueNames(
  sheet: Excel.Worksheet,
  sheetId: string,
  names: Map<string, Place>,
  former: Map<string, string>,
  state: WorkbookState,
): void {
  for (const [name, place] of names) {
    if (former.has(name.toLowerCase())) {
      const target = { ...place, sheetId, sheetName: nameOfSheet(state.sheets, place.sheetId ?? sheetId) };
      const now = parseAddress(former.get(name.toLowerCase())!);
      const isThere = now?.sheetName === target.sheetName && areaText(now) === areaText(target);
      if (!isThere) sheet.names.getItem(name).formula = `=${referenceText(target, true)}`;
    } else withRange(sheetOf(place, sheet), place, (range) => sheet.names.add(name, range));
  }
}

/** Puts these names back as they were in `former`, removing any that it lacks. */
export async function restoreNames(
  collection: Excel.NamedItemCollection,
  names: Iterable<string>,
  former: Map<string, string>,
): Promise<void> {
  await loadNames(collection).context.sync();
  const current = formulasOf(collection);
  for (const name of names) {
    const [now, before] = [current.get(name.toLowerCase()), former.get(name.toLowerCase())];
    if (now === undefined || now === before) continue;
    if (before === undefined) collection.getItem(name).delete();
    else collection.getItem(name).formula = before;
  }
}
