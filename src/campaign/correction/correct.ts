import type { Campaign } from "../campaign.ts";
import type { FixCommand, InsertCommand } from "../contract/commands.ts";
import type { EntryBody, Step } from "../journal/entries.ts";
import { packed, unlessEmpty } from "../journal/steps.ts";
import { copyOfState, type State } from "../state/state.ts";
import { type CorrectionOptions, planFix, planInsert } from "./plan.ts";
import { RecordedDice } from "./recorded-dice.ts";
import { Retelling, type RuleChange } from "./retelling.ts";

export interface Correction {
  body: EntryBody & { type: "fix" };
  state: State;
  /** The steps from the corrected point on. */
  before: Step[];
  after: Step[];
  ruleChanges: RuleChange[];
}

/** Tells the story again from the corrected point, and returns the entry that records this. */
export function correct(
  campaign: Campaign,
  command: FixCommand | InsertCommand,
  options: CorrectionOptions,
): Correction {
  const plan = command.type === "fix" ? planFix(campaign, command, options) : planInsert(campaign, command, options);
  const { title, keep, replays } = plan;
  const old = campaign.stateAfter(keep);
  // The dice of a struck step, and those that are typed anew, are void.
  const dice = new RecordedDice(replays.map(({ step, dice }) => (step.struck || dice ? { ...step, dice: [] } : step)));
  const corrections = replays.filter(({ corrected }) => corrected).length;
  const retelling = new Retelling(campaign, { old, state: copyOfState(old), dice, corrections }, options);
  const after = replays.flatMap((replay) => retelling.tell(replay));
  plan.finish?.();

  const before = campaign.steps.slice(keep);
  const spare = unlessEmpty(dice.leftOver());
  const { state, ruleChanges } = retelling;
  return { body: { type: "fix", title, keep, steps: packed(before, after), spare }, state, before, after, ruleChanges };
}
