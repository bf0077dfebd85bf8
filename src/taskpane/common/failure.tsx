import { paneWords } from "../../text/pane";
import { useLanguage } from "./language";
import { Notice, type NoticeAction } from "./Notice";
import type { Language } from "../../text/language";

/** Whatever was thrown, as its cause and its remedy. */
export function failureText(error: unknown, language: Language): string {
  return paneWords[language].unexpected(error instanceof Error ? error.message : String(error));
}

export function FailureNotice({
  error,
  ...rest
}: {
  error: unknown;
  action?: NoticeAction;
  onDismiss?: () => void;
}) {
  return (
    <Notice intent="error" {...rest}>
      {failureText(error, useLanguage())}
    </Notice>
  );
}
