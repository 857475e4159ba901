import { chanceLaws } from "./chances.ts";
import { historyLaws } from "./history.ts";
import { honestyLaws } from "./honesty.ts";
import { inputLaws } from "./input.ts";
import { secrecyLaws } from "./secrecy.ts";
import type { Law, Setting } from "./setting.ts";
import { solverLaws } from "./solvers.ts";

/** What must hold of every ruleset. */
export function lawsIn(setting: Setting): Law[] {
  return [chanceLaws, secrecyLaws, honestyLaws, historyLaws, inputLaws, solverLaws].flatMap((laws) => laws(setting));
}
