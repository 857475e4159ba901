import { InputError, Refusal } from "../../basics/errors.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Step } from "../journal/entries.ts";
import { dieKey, knownDice, rolledDice } from "../play/dice-supply.ts";
import { CampaignLookup } from "../play/lookup.ts";
import { Session, type SessionOptions } from "../play/session.ts";
import { playStep } from "../play/step.ts";
import type { State } from "../state/state.ts";

/** A step as today's rules play it, with the refusals that were let pass; or why it cannot be played. */
export type Rerun = { step: Step; refusals: string[] } | { step?: undefined; fault: Refusal | InputError };

export interface RerunOptions extends Pick<SessionOptions, "dice" | "overrule" | "lenient" | "witness"> {
  /** Given for input that a person has just typed, which goes by today's names. */
  names?: State["names"];
}

/** Plays a step's command on a state, which is not changed. */
export function rerun(ruleset: Ruleset, state: State, step: Step, { names, ...options }: RerunOptions): Rerun {
  const { id, origin, command, by } = step;
  const play = new Session(ruleset, state, { id, origin, by, ...options });
  try {
    const played = playStep(play, command, new CampaignLookup(play, !names, names));
    return { step: { ...played, by }, refusals: options.overrule === undefined ? play.overruled : [] };
  } catch (fault) {
    if (fault instanceof Refusal || (fault instanceof InputError && fault.field !== "dice")) return { fault };
    throw fault;
  }
}

/** What today's rules make of a step with nothing corrected: on the state that it met, with the dice that it had. */
export function baseline(ruleset: Ruleset, state: State, step: Step, otherDice = rolledDice(step.id)): Rerun {
  const dice = knownDice(new Map(step.dice.map((die) => [dieKey(die), die])), otherDice);
  return rerun(ruleset, state, step, { dice, overrule: step.overrule?.note, lenient: true });
}
