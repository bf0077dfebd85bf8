import { tokenize } from "@borgar/fx";
import { NEW_EXCEL_FUNCTIONS } from "@univerjs/engine-formula";
import { cellsIn } from "../../book/area";
import { outsideQuotes } from "../../book/formula-text";
import type { Sheet } from "../../book/sheet";

/** Functions newer than Excel 2007 that Univer's list lacks. */
const ALSO_NEW = ["LAMBDA", "LET", "CONCAT", "AGGREGATE"];
const DECLARES_NAMES = /^(LAMBDA|LET)$/i;

/** The names that a formula's LAMBDAs and LETs declare: those that stand alone before a comma. */
function parametersOf(tokens: ReturnType<typeof tokenize>): Set<string> {
  const parameters = new Set<string>();
  const calls: { name: string; argument: number }[] = [];
  const solid = tokens.filter(({ value }) => value.trim());
  solid.forEach(({ type, value }, index) => {
    const call = calls.at(-1);
    if (value === "(") calls.push({ name: solid[index - 1]?.value ?? "", argument: 0 });
    else if (value === ")") calls.pop();
    else if (value === "," && call) call.argument++;
    const isDeclared =
      call && DECLARES_NAMES.test(call.name) && (call.name.length > 3 || call.argument % 2 === 0);
    if (isDeclared && type === "range_named" && solid[index + 1]?.value === ",")
      parameters.add(value.toUpperCase());
  });
  return parameters;
}

/** A formula as a file holds it, with the prefixes that mark newer functions, parameters and custom functions. */
export function toStored(formula: string): string {
  const tokens = tokenize(formula.replace(/^=/, ""));
  const parameters = parametersOf(tokens);
  const stored = tokens.map(({ type, value }) => {
    const name = value.toUpperCase();
    if (type === "range_named") return parameters.has(name) ? `_xlpm.${value}` : value;
    if (type !== "func") return value;
    if (name.startsWith("RESID.")) return `_xldudf_${name.replaceAll(".", "_")}`;
    if (name === "FILTER" || name === "SORT") return `_xlfn._xlws.${name}`;
    return NEW_EXCEL_FUNCTIONS.has(name) || ALSO_NEW.includes(name) ? `_xlfn.${name}` : value;
  });
  return stored.join("");
}

/** The reader has already taken the other prefixes off. */
export const fromStored = (formula: string) =>
  `=${outsideQuotes(formula, (code) => code.replace(/_xldudf_RESID_/gi, "RESID."))}`;

/**
 * Whether a formula works on more than single cells. A file must mark such a formula as an array formula, or
 * whoever opens it takes one cell from each range and shows a plausible wrong number.
 */
export const worksOnArrays = (formula: string, sheet: Sheet) =>
  tokenize(formula).some(({ type, value }) => {
    if (!/^(range|structured)/.test(type)) return value === "{";
    const place = sheet.book.locate(value, sheet);
    return !place || cellsIn(place.area) > 1;
  });
