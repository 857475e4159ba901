import { InputError } from "../../basics/errors.ts";
import { exact } from "../../basics/exact.ts";
import { callsIn, type PlayCommand } from "../contract/commands.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Die, Step } from "../journal/entries.ts";
import { applyStep } from "../journal/steps.ts";
import { checkRecords } from "../play/stored-records.ts";
import { isPurse } from "../state/books.ts";
import { idsIn } from "../state/phrase.ts";
import type { Id } from "../state/records.ts";
import { copyOfState, type State } from "../state/state.ts";
import type { Differences } from "./differences.ts";

// Whether a stored step can still be played, or still stand.

function unknown(step: Step, what: string): InputError {
  return new InputError(
    `This correction needs entry ${step.origin} to be played again, but it ${what}, which this Menagerie does not know. Nothing was changed.`,
  );
}

/** The error for a step that does what these rules have no action for. */
export function unknownAction({ actions }: Ruleset, step: Step): InputError | undefined {
  const stranger = callsIn(step.command).find(({ action }) => !Object.hasOwn(actions, action));
  return stranger && unknown(step, `does "${stranger.action}"`);
}

/** A stored key that today's rules never ask for, while they ask for one that was never stored, has been renamed. */
export function checkDieKeys(stored: Step, today: Step, matters: (subject: Id) => boolean): void {
  const onlyIn = ({ dice }: Step, other: Step): Die[] => {
    const keys = new Set(other.dice.map(([rule, subject]) => `${rule}|${subject}`));
    return dice.filter(([rule, subject]) => !keys.has(`${rule}|${subject}`));
  };
  const wanting = new Set(onlyIn(today, stored).map((die) => die[1]));
  const stranger = onlyIn(stored, today).find(([, subject]) => wanting.has(subject) && matters(subject));
  if (stranger) throw unknown(stored, `has a die for "${stranger[0]}"`);
}

/** Whether a step changes or tells of any record that differs. */
export function namesAny({ patch, events }: Step, differences: Differences): boolean {
  return (
    patch.some(([[collection, key]]) => differences.has(collection, key)) ||
    events
      .flatMap(({ text }) => idsIn(text))
      .some((id) => differences.has("animals", id) || differences.has("handlers", id))
  );
}

/** Whether a step that was not played on this state leaves it whole, with no store below empty. */
export function fits(ruleset: Ruleset, state: State, step: Step): boolean {
  const after = copyOfState(state);
  try {
    applyStep(after, step);
    checkRecords(ruleset, after, step.patch);
  } catch {
    return false;
  }
  return [...after.accounts].every(([key, { balance }]) => isPurse(key) || exact(balance).gte(0));
}

/** An action for several animals, less any that have left or were never added; undefined if that changes nothing or leaves none. */
export function withoutAbsent(command: PlayCommand, { animals }: State): PlayCommand | undefined {
  if (command.type !== "do") return undefined;
  for (const key of ["animal", "animals"]) {
    const named = command.input[key];
    if (!Array.isArray(named)) continue;
    const present = named.filter(({ id }) => animals.has(id) && !animals.get(id)?.gone);
    if (present.length > 0 && present.length < named.length)
      return { ...command, input: { ...command.input, [key]: present } };
  }
  return undefined;
}
