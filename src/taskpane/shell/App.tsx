import { FluentProvider, makeStaticStyles } from "@fluentui/react-components";
import { ConfirmProvider } from "../common/confirm";
import { LanguageContext } from "../common/language";
import { SettingsProvider } from "../common/settings";
import { DataProvider } from "../data";
import { ErrorBoundary } from "./ErrorBoundary";
import { useLanguageChoice } from "./useLanguageChoice";
import { useOfficeTheme } from "./useOfficeTheme";
import { Views } from "./Views";

const usePageStyles = makeStaticStyles({ body: { margin: 0 } });

export function App() {
  usePageStyles();
  const { theme, colorScheme } = useOfficeTheme();
  const [language, switchLanguage] = useLanguageChoice();
  return (
    <FluentProvider theme={theme} style={{ colorScheme }}>
      <LanguageContext value={language}>
        <ErrorBoundary>
          <SettingsProvider>
            <ConfirmProvider>
              <DataProvider>
                <Views onSwitchLanguage={switchLanguage} />
              </DataProvider>
            </ConfirmProvider>
          </SettingsProvider>
        </ErrorBoundary>
      </LanguageContext>
    </FluentProvider>
  );
}
