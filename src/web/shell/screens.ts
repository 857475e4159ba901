import { type ComponentType, lazy } from "react";
import { AnimalsScreen } from "../animals/AnimalsScreen.tsx";
import type { IconName } from "../ui/Icon.tsx";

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
  odds: {
    label: "Odds",
    icon: "odds",
    View: lazy(() => import("../odds/OddsScreen.tsx")),
    tab: true,
    standsAlone: true,
  },
  ledger: { label: "Ledger", icon: "ledger", View: lazy(() => import("../ledger/LedgerScreen.tsx")) },
  journal: { label: "Journal", icon: "journal", View: lazy(() => import("../journal/JournalScreen.tsx")), tab: true },
  rules: { label: "Rules", icon: "rules", View: lazy(() => import("../rules/RulesScreen.tsx")), standsAlone: true },
  forecast: {
    label: "Forecast",
    icon: "forecast",
    View: lazy(() => import("../forecast/ForecastScreen.tsx")),
    tool: true,
    gmOnly: true,
  },
  import: {
    label: "Import",
    icon: "import",
    View: lazy(() => import("../import/ImportScreen.tsx")),
    tool: true,
    gmOnly: true,
  },
  print: {
    label: "Print",
    icon: "print",
    View: lazy(() => import("../print/PrintScreen.tsx")),
    tool: true,
    standsAlone: true,
  },
  share: {
    label: "Share",
    icon: "share",
    View: lazy(() => import("../sharing/Sharing.tsx")),
    tool: true,
    gmOnly: true,
  },
};
