import { createHighContrastTheme, webDarkTheme, webLightTheme, type Theme } from "@fluentui/react-components";
import { useSyncExternalStore } from "react";

const themes = { light: webLightTheme, dark: webDarkTheme, contrast: createHighContrastTheme() };

const media = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  forced: matchMedia("(forced-colors: active)"),
  contrast: matchMedia("(prefers-contrast: more)"),
};

/** Older builds give the theme's colours without `isDarkTheme`, and some give no theme at all. */
function officeIsDark(): boolean | undefined {
  const theme = Office.context.officeTheme as Partial<Office.OfficeTheme> | undefined;
  const green = /^#?..(..)..$/.exec(theme?.bodyBackgroundColor ?? "")?.[1];
  return theme?.isDarkTheme ?? (green === undefined ? undefined : parseInt(green, 16) < 128);
}

function currentTheme(): keyof typeof themes {
  // Forced colours are the system's, whatever Office's theme. The browser then repaints Fluent's controls itself.
  if (media.forced.matches) return media.dark.matches ? "contrast" : "light";
  if (!(officeIsDark() ?? media.dark.matches)) return "light";
  return media.contrast.matches ? "contrast" : "dark";
}

/** Excel has no event for a change of theme, so look again whenever the user comes back to the pane. */
function subscribe(look: () => void) {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  for (const query of Object.values(media)) query.addEventListener("change", look, options);
  window.addEventListener("focus", look, options);
  document.addEventListener("visibilitychange", look, options);
  document.documentElement.addEventListener("pointerenter", look, options);
  return () => stop.abort();
}

export function useOfficeTheme(): { theme: Theme; colorScheme: "light" | "dark" } {
  const name = useSyncExternalStore(subscribe, currentTheme);
  return { theme: themes[name], colorScheme: name === "light" ? "light" : "dark" };
}
