import { createContext, useContext } from "react";
import type { Language } from "../../text/language";

export const LanguageContext = createContext<Language>("en");

export const useLanguage = () => useContext(LanguageContext);

/** One topic's words in the pane's language. */
export function useWords<Words>(topic: Record<Language, Words>): Words {
  return topic[useLanguage()];
}
