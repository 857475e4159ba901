import { chanceLaws } from "./chances.ts";
import type { Law, LawContext } from "./context.ts";
import { historyLaws } from "./history.ts";
import { honestyLaws } from "./honesty.ts";
import { inputLaws } from "./input.ts";
import { secrecyLaws } from "./secrecy.ts";
import { solverLaws } from "./solvers.ts";

/** What must hold of every ruleset. */
export function lawsIn(setting: LawContext): Law[] {
  return [chanceLaws, secrecyLaws, honestyLaws, historyLaws, inputLaws, solverLaws].flatMap((laws) => laws(setting));
}
