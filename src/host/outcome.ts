import { InputError, Refusal } from "../basics/errors.ts";
import type { Outcome } from "../campaign/submit.ts";
import type { Report } from "../campaign/views/report.ts";

/** For callers that would rather catch than branch: the digest of a command that went through, or else an error. */
export function reportOf(outcome: Outcome): Report {
  switch (outcome.status) {
    case "refused":
      throw new Refusal(outcome.reasons);
    case "invalid":
      throw new InputError(outcome.message, outcome.field);
    case "needs-gm":
      throw new Refusal(["The GM must confirm this."], true);
    case "needs-die":
      throw new InputError(`A d${outcome.sides} is needed for ${outcome.roll.label}.`, "dice");
    default: {
      const { status: _, asOf: _asOf, stale: _stale, ...report } = outcome;
      return report;
    }
  }
}
