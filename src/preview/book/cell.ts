import { CellValueType, numfmt, type ICellData, type Nullable } from "@univerjs/core";
import { ERROR_TYPE_SET, type ErrorType } from "@univerjs/engine-formula";
import { checkedFormula, formulaFault } from "./formula-text";
import { invalidArgument } from "./refusal";

export interface CellError {
  error: string;
}

export type Value = string | number | boolean | CellError | null;

/** What is put into a cell. A format comes with it where Excel would apply one, as to "12%". */
export interface Entry {
  value: Value;
  formula?: string;
  format?: string;
}

export const TEXT_FORMAT = "@";

/** The days from the 1900 system's first date to the 1904 system's. */
export const DAYS_TO_1904 = 1462;

export const isError = (value: Value): value is CellError => typeof value === "object" && value !== null;

const isErrorCode = (text: string) => ERROR_TYPE_SET.has(text as ErrorType);

/** A value as `Range.values` gives it. */
export const plainValue = (value: Value) => (isError(value) ? value.error : (value ?? ""));

export function valueType(value: Value): string {
  if (value === null) return "Empty";
  if (isError(value)) return "Error";
  return typeof value === "number" ? "Double" : typeof value === "string" ? "String" : "Boolean";
}

export function shownText(value: Value, format: string): string {
  if (value === null || isError(value)) return value?.error ?? "";
  return numfmt.format(format, value, { throws: false, nbsp: false });
}

/** Reads text that holds no formula as Excel reads typing: numbers, dates, truth values and errors. */
export function parseConstant(text: string): Entry {
  if (text === "") return { value: null };
  if (isErrorCode(text.toUpperCase())) return { value: { error: text.toUpperCase() } };
  const parsed = numfmt.parseValue(text);
  // Formulas are in US English, where 19-8-2025 is no date.
  const isDayFirst = /^d+[-/.]m{1,2}\b/.test(parsed?.z ?? "");
  if (parsed && !isDayFirst && (typeof parsed.v === "boolean" || Number.isFinite(parsed.v))) {
    return { value: parsed.v, format: /^m+[-/]d+$/.test(parsed.z ?? "") ? "d-mmm" : parsed.z };
  }
  return { value: text };
}

/** What Excel makes of an element of `Range.values` or `Range.formulas`. */
export function parseInput(input: unknown, isTextCell: boolean): Entry {
  if (typeof input === "number") return { value: isTextCell ? String(input) : input };
  if (typeof input === "boolean") return { value: input };
  if (typeof input !== "string") throw invalidArgument("a cell takes text, a number or a truth value");
  if (input.length > 32_767) throw invalidArgument("a cell holds at most 32,767 characters");
  if (input.startsWith("'")) return { value: input.slice(1) };
  if (isTextCell) return { value: input || null };
  if (/^=./s.test(input)) return { value: null, formula: checkedFormula(input) };
  const constant = parseConstant(input);
  const isSigned = typeof constant.value === "string" && /^[-+]/.test(input) && !formulaFault(`=${input}`);
  return isSigned ? { value: null, formula: `=${input}` } : constant;
}

export function toUniverValue(value: Value): Pick<ICellData, "v" | "t"> {
  if (value === null) return { v: null, t: null };
  if (isError(value)) return { v: value.error, t: CellValueType.STRING };
  if (typeof value === "number") return { v: value, t: CellValueType.NUMBER };
  if (typeof value === "boolean") return { v: Number(value), t: CellValueType.BOOLEAN };
  // Univer tells an error from text only by this type.
  return { v: value, t: isErrorCode(value) ? CellValueType.FORCE_STRING : CellValueType.STRING };
}

export function fromUniverValue(cell: Nullable<ICellData>): Value {
  const value = cell?.v ?? cell?.p?.body?.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n") ?? null;
  if (value === null || (value === "" && !cell?.t)) return null;
  if (cell?.t === CellValueType.BOOLEAN) return value === "TRUE" || Number(value) === 1;
  if (cell?.t === CellValueType.FORCE_STRING) return String(value);
  if (typeof value === "string" && isErrorCode(value)) return { error: value };
  return cell?.t === CellValueType.STRING ? String(value) : value;
}
