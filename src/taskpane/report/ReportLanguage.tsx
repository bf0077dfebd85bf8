import type { Language } from "../../text/language";
import { reportPaneWords } from "../../text/report-pane";
import { Choice, useWords } from "../common";

const languages = [
  { value: "en", label: "English" },
  { value: "zh", label: "简体中文" },
] as const;

export function ReportLanguage(props: { value: Language; onChange: (language: Language) => void }) {
  return <Choice<Language> label={useWords(reportPaneWords).language} options={languages} {...props} />;
}
