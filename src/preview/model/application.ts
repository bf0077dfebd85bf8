import { oneOf } from "../office/checks";
import { excelObject, type ExcelObject } from "../office/object";
import type { Session } from "../office/session";

export function application(session: Session): ExcelObject {
  const { calculation } = session.book;
  const { locale, decimalSeparator, groupSeparator } = session.build;
  return excelObject("Application", {
    get calculationMode() {
      return calculation.mode === "automatic" ? "Automatic" : "Manual";
    },
    set calculationMode(value) {
      const mode = oneOf("Automatic", "AutomaticExceptTables", "Manual")(value);
      if (calculation.mode !== "off") calculation.mode = mode === "Manual" ? "manual" : "automatic";
    },
    get calculationState() {
      return calculation.isPending ? "Pending" : "Done";
    },
    decimalSeparator,
    thousandsSeparator: groupSeparator,
    useSystemSeparators: true,
    cultureInfo: excelObject("CultureInfo", {
      name: locale,
      numberFormat: excelObject("NumberFormatInfo", {
        numberDecimalSeparator: decimalSeparator,
        numberGroupSeparator: groupSeparator,
      }),
    }),
    calculate: (type: string) =>
      calculation.request(oneOf("Recalculate", "Full", "FullRebuild")(type) !== "Recalculate"),
    suspendApiCalculationUntilNextSync() {
      session.isCalculationSuspended = true;
    },
    suspendScreenUpdatingUntilNextSync: () => undefined,
  });
}
