import { prefer, preference } from "../state/preferences.ts";

export function isDark(): boolean {
  const theme = preference("theme");
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** Until one is chosen, the theme is the device's. */
export function applyTheme(): void {
  const theme = preference("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  prefer("theme", isDark() ? "light" : "dark");
  applyTheme();
}
