import { explained } from "./failure";

export type RunOptions = Excel.RunOptions & { mergeUndoGroup?: boolean };

/** `Excel.run`, with Office's errors turned into Failures. To change the workbook, use `transact`. */
export async function run<Result>(
  work: (context: Excel.RequestContext) => Promise<Result>,
  options: RunOptions = {},
): Promise<Result> {
  try {
    return await Excel.run(options, work);
  } catch (error) {
    throw explained(error);
  }
}

export function supports(excelApiVersion: string): boolean {
  return Office.context.requirements.isSetSupported("ExcelApi", excelApiVersion);
}
