import { numfmt } from "@univerjs/core";
import { parseConstant, type Entry } from "../book/cell";

/** Numbers that can be read only one way: 1,5 and 1.234,5 against 1.5 and 1,234.5. */
const WITH_DECIMAL_COMMA =
  /^\D{0,2}(\d+,(\d{1,2}|\d{4,})|(0|\d{4,}),\d+|\d{1,3}([. ]\d{3})+,\d+|\d+,\d+e[-+]?\d+) ?\D?$/i;
const WITH_DECIMAL_POINT = /^\D{0,2}(\d+\.(\d{1,2}|\d{4,})|(0|\d{4,})\.\d+|\d{1,3}(,\d{3})+\.\d+) ?\D?$/;
const WITH_EITHER_MARK = /^\D{0,2}\d{1,3}[.,]\d{3} ?\D?$/;
const CONTINENTAL_NUMBER = /^\D{0,2}(\d+|\d{1,3}([. ]\d{3})+)(,\d+)?(e[-+]?\d+)? ?\D?$/i;

const YEAR_LAST_DATE = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})\b(.*)$/;
const PLAIN_DATE = /^\d{4}([-/])\d\d?\1\d\d?\b|\p{L}{3}.*\d{4}/u;
/** Its leading zeros or last digits would be lost in a number. */
const CODE = /^0\d+$|^\d{16,}$/;

/** How a column writes its numbers and dates. Undefined where the file does not show. */
export interface Customs {
  decimalMark?: "." | ",";
  dateOrder?: "day first" | "month first";
}

/** Without padding, full-width forms or unusual minus signs. */
const tidied = (field: string) =>
  field
    .normalize("NFKC")
    .trim()
    .replace(/^\u2212/, "-")
    .replace(/^([\d.,]+)-$/, "-$1");

function customsShownBy(text: string): Customs {
  const [, first, , second] = YEAR_LAST_DATE.exec(text) ?? [];
  if (first)
    return { dateOrder: Number(first) > 12 ? "day first" : Number(second) > 12 ? "month first" : undefined };
  return {
    decimalMark: WITH_DECIMAL_POINT.test(text) ? "." : WITH_DECIMAL_COMMA.test(text) ? "," : undefined,
  };
}

/** Each column's customs: those that its own fields show, or else those of the other columns. */
export function findCustoms(rows: string[][], delimiter: string): Customs[] {
  const columns: { decimalMark: Set<Customs["decimalMark"]>; dateOrder: Set<Customs["dateOrder"]> }[] = [];
  for (const row of rows) {
    row.forEach((field, index) => {
      const column = (columns[index] ??= { decimalMark: new Set(), dateOrder: new Set() });
      const { decimalMark, dateOrder } = customsShownBy(tidied(field));
      if (decimalMark) column.decimalMark.add(decimalMark);
      if (dateOrder) column.dateOrder.add(dateOrder);
    });
  }
  function settle<T>(shown: Set<T>[], otherwise?: T): (T | undefined)[] {
    const only = (set: Set<T>) => (set.size === 1 ? [...set][0] : undefined);
    const inFile = new Set(shown.flatMap((set) => [...set]));
    return shown.map((set) => (set.size ? only(set) : inFile.size ? only(inFile) : otherwise));
  }
  const marks = settle(
    columns.map(({ decimalMark }) => decimalMark),
    delimiter === "," ? "." : undefined,
  );
  const orders = settle(columns.map(({ dateOrder }) => dateOrder));
  return marks.map((decimalMark, index) => ({ decimalMark, dateOrder: orders[index] }));
}

/** A field as a US English Excel would need it typed. Undefined if it could mean two things. */
function inEnglish(text: string, { decimalMark, dateOrder }: Customs): string | undefined {
  const [, first, , second, year, time] = YEAR_LAST_DATE.exec(text) ?? [];
  if (year)
    return (
      dateOrder &&
      (dateOrder === "day first" ? `${year}-${second}-${first}` : `${year}-${first}-${second}`) + time
    );
  if (decimalMark === ",")
    return CONTINENTAL_NUMBER.test(text) ? text.replace(/[. ]/g, "").replace(",", ".") : text;
  return decimalMark || !(WITH_EITHER_MARK.test(text) || WITH_DECIMAL_COMMA.test(text)) ? text : undefined;
}

/** As Excel reads a field, except that nothing is lost, guessed or run: codes, 1-2 and formulas stay text. */
export function readField(field: string, customs: Customs): Entry & { isAmbiguous?: true } {
  const text = tidied(field);
  const asText = { value: text ? field : null };
  const english = inEnglish(text, customs);
  if (english === undefined) return { ...asText, isAmbiguous: true };
  // Tidying would also turn 10² into 102.
  if (
    CODE.test(text) ||
    /[\u00b2\u00b3\u00b9\u00bc-\u00be\u2070-\u209f\u2150-\u218f\u2460-\u24ff]/.test(field)
  )
    return asText;
  const entry = parseConstant(english);
  const isDate = entry.format !== undefined && numfmt.isDateFormat(entry.format);
  if (typeof entry.value === "string" || (isDate && !PLAIN_DATE.test(english))) return asText;
  return isDate && english !== text
    ? { ...entry, format: entry.format!.replace(/^\S+/, "yyyy-mm-dd") }
    : entry;
}
