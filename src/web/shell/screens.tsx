import type { ComponentType } from "react";
import { AnimalsScreen } from "../animals/AnimalsScreen.tsx";
import { type Deferred, deferred } from "../ui/deferred.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { Loading } from "../ui/Notices.tsx";

export interface Screen {
  label: string;
  icon: IconName;
  View: ComponentType & { preload?(): Promise<unknown> };

  /** Listed apart, below the screens used in play. */
  tool?: boolean;
  gmOnly?: boolean;
  /** It works with no campaign open. */
  standsAlone?: boolean;
}

const screen = (load: () => Promise<{ default: ComponentType }>): Deferred<object> => deferred(load, <Loading />);

/** By route, in the order of the menu. */
export const SCREENS: Record<string, Screen> = {
  animals: { label: "Animals", icon: "animals", View: AnimalsScreen },
  table: { label: "Table", icon: "table", View: screen(() => import("../table/TableScreen.tsx")) },
  story: { label: "Story", icon: "story", View: screen(() => import("../story/StoryScreen.tsx")) },
  odds: {
    label: "Odds",
    icon: "odds",
    View: screen(() => import("../odds/OddsScreen.tsx")),
    standsAlone: true,
  },
  ledger: { label: "Ledger", icon: "ledger", View: screen(() => import("../ledger/LedgerScreen.tsx")) },
  journal: { label: "Journal", icon: "journal", View: screen(() => import("../journal/JournalScreen.tsx")) },
  rules: { label: "Rules", icon: "rules", View: screen(() => import("../rules/RulesScreen.tsx")), standsAlone: true },
  forecast: {
    label: "Forecast",
    icon: "forecast",
    View: screen(() => import("../forecast/ForecastScreen.tsx")),
    tool: true,
    gmOnly: true,
  },
  import: {
    label: "Import",
    icon: "import",
    View: screen(() => import("../import/ImportScreen.tsx")),
    tool: true,
    gmOnly: true,
  },
  print: {
    label: "Print",
    icon: "print",
    View: screen(() => import("../print/PrintScreen.tsx")),
    tool: true,
    standsAlone: true,
  },
  share: {
    label: "Share",
    icon: "share",
    View: screen(() => import("../sharing/Sharing.tsx")),
    tool: true,
    gmOnly: true,
  },
};
