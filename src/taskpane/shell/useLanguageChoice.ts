import { useEffect, useState } from "react";
import { languageOf, type Language } from "../../text/language";

const key = "errband.language";

/** A browser may deny storage to a framed page. The choice then lasts until the pane closes. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** Office's display language, until the user switches. */
export function useLanguageChoice(): [Language, () => void] {
  const [language, setLanguage] = useState(() =>
    languageOf(withStorage((storage) => storage.getItem(key)) ?? Office.context.displayLanguage),
  );
  useEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  }, [language]);
  const switchLanguage = () => {
    const other = language === "en" ? "zh" : "en";
    withStorage((storage) => storage.setItem(key, other));
    setLanguage(other);
  };
  return [language, switchLanguage];
}
