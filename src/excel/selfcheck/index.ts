import { scratchSheet } from "../../report/selfcheck/scratch";
import type { Language } from "../../text/language";
import type { Assumption } from "../../text/selfcheck";
import { explained, Failure, officeCode } from "../failure";
import { rehearse, type TransactionOptions } from "../transaction";
import { addSheets } from "../write/sheets";
import { probes, type Finding } from "./probes";

export interface SelfCheck {
  /** Excel's platform, version and language, and the newest ExcelApi that it has. */
  build: string;
  findings: (Finding & { assumption: Assumption })[];
}

/** Tries each assumption on a scratch sheet, which is gone afterwards whatever happens. */
export function checkThisExcel(language: Language, options: TransactionOptions = {}): Promise<SelfCheck> {
  return rehearse(async (transaction) => {
    const { sheets } = await addSheets(transaction, [scratchSheet(language)], { show: false });
    const findings: SelfCheck["findings"] = [];
    const pending = Object.entries(probes);
    for (const [assumption, probe] of pending) {
      const sheet = transaction.context.workbook.worksheets.getItem(sheets[0]!.id);
      const finding = await probe(transaction, sheet).catch(asRefusal);
      findings.push({ assumption: assumption as Assumption, ...finding });
      options.onProgress?.(findings.length / pending.length);
    }
    const passed = transaction.oneUndoStep;
    findings.push({ assumption: "undo", passed, found: passed ? "grouped" : "not grouped" });
    return { build: describeBuild(), findings };
  }, options);
}

/** A call that Excel refuses is a finding. Edit mode, a deleted sheet and the like say nothing about the build. */
function asRefusal(error: unknown): Finding {
  const failure = explained(error);
  const code = officeCode(error);
  const isAboutBuild = failure instanceof Failure && ["unknown", "payload"].includes(failure.kind);
  if (code === undefined || code === "UndoNotSupported" || !isAboutBuild) throw error;
  return { passed: false, found: code };
}

function describeBuild(): string {
  const { diagnostics, displayLanguage, requirements } = Office.context;
  let minor = 1;
  while (requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
  return `${diagnostics.platform} ${diagnostics.version}, ${displayLanguage}, ExcelApi 1.${minor}`;
}

/** The result as plain text, in the same words for every language so that results can be compared. */
export function selfCheckText({ build, findings }: SelfCheck): string {
  const lines = findings.map(
    ({ assumption, passed, found }) => `${passed ? "PASS" : "FAIL"} ${assumption}: ${found}`,
  );
  return [`Errband self-check on Excel ${build}`, ...lines].join("\n");
}
