import { type ComponentType, lazy } from "react";
import { AnimalsScreen } from "../animals/AnimalsScreen.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { part } from "./parts.ts";

export interface Screen {
  label: string;
  icon: IconName;
  View: ComponentType;
  /** It has a tab on a phone; the others are under More. */
  tab?: boolean;
  /** Listed apart, below the screens used in play. */
  tool?: boolean;
  gmOnly?: boolean;
  /** It works with no campaign open. */
  standsAlone?: boolean;
}

/** By route, in the order of the menu. */
export const SCREENS: Record<string, Screen> = {
  animals: { label: "Animals", icon: "animals", View: AnimalsScreen, tab: true },
  table: { label: "Table", icon: "table", View: lazy(() => import("../table/TableScreen.tsx")), tab: true },
  odds: { label: "Odds", icon: "odds", View: part("odds/OddsScreen"), tab: true, standsAlone: true },
  ledger: { label: "Ledger", icon: "ledger", View: lazy(() => import("../ledger/LedgerScreen.tsx")) },
  journal: { label: "Journal", icon: "journal", View: lazy(() => import("../journal/JournalScreen.tsx")), tab: true },
  rules: { label: "Rules", icon: "rules", View: part("rules/RulesScreen"), standsAlone: true },
  forecast: { label: "Forecast", icon: "forecast", View: part("forecast/ForecastScreen"), tool: true, gmOnly: true },
  import: { label: "Import", icon: "import", View: part("import/ImportScreen"), tool: true, gmOnly: true },
  print: { label: "Print", icon: "print", View: part("print/PrintScreen"), tool: true },
  share: { label: "Share", icon: "share", View: part("sharing/Sharing"), tool: true, gmOnly: true },
};
