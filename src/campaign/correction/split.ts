import type { AdvanceCommand } from "../contract/commands.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Step } from "../journal/entries.ts";
import { unlessEmpty } from "../journal/steps.ts";
import { timePasses } from "../play/step.ts";
import { applyPatch, compare, type Patch } from "../state/patch.ts";
import { copyOfState, STORED, type State } from "../state/state.ts";
import { dayOf } from "../state/time.ts";
import { baseline } from "./trial.ts";

/**
 * Cuts an advance in two at a midnight, given the state that it met. Together the parts do just what it did; only how
 * things stood at the cut, which was never stored, is worked out by today's rules.
 */
export function splitAdvance(ruleset: Ruleset, state: State, whole: Step, cut: number): [Step, Step] {
  const lasting = (span: number): AdvanceCommand => ({ ...(whole.command as AdvanceCommand), span });
  const first = baseline(ruleset, state, { ...whole, command: lasting(cut - whole.at) });
  if (!first.step) throw first.fault;

  const [middle, end] = [copyOfState(state), copyOfState(state)];
  applyPatch(middle, first.step.patch);
  applyPatch(end, whole.patch);
  const rest: Patch = [];
  for (const collection of STORED)
    for (const key of new Set([...middle[collection].keys(), ...end[collection].keys()]))
      compare(middle[collection].get(key), end[collection].get(key), [collection, key], rest);

  // A posting has a day but no hour, so those of the very stroke of midnight are told by their number.
  const day = dayOf(cut);
  const posted =
    whole.ledger.filter((posting) => posting.day < day).length +
    first.step.ledger.filter((posting) => posting.day === day).length;
  const part = (at: number, until: number, isFirst: boolean): Step => {
    const within = (time: number): boolean => time <= cut === isFirst;
    return {
      ...whole,
      at,
      until,
      command: lasting(until - at),
      dice: whole.dice.filter((die) => within(die[2])),
      events: [
        timePasses(at, until - at),
        ...whole.events.filter((event) => event.kind !== "time" && within(event.at)),
      ],
      ledger: whole.ledger.filter((posting, index) => (index < posted && posting.day <= day) === isFirst),
      upkeep: unlessEmpty(whole.upkeep?.filter(([from]) => from < day === isFirst) ?? []),
      begun: unlessEmpty(whole.begun?.filter((beginning) => within(beginning[2])) ?? []),
      patch: isFirst ? (first.step as Step).patch : rest,
    };
  };
  return [part(whole.at, cut, true), part(cut, whole.until as number, false)];
}
