import type { AdvanceCommand } from "../contract/commands.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Step } from "../journal/entries.ts";
import { unlessEmpty } from "../journal/steps.ts";
import { timePasses } from "../play/step.ts";
import { applyPatch, compare, type Patch } from "../state/patch.ts";
import { calendarOf, copyOfState, STORED, type State } from "../state/state.ts";
import { dayOf } from "../state/time.ts";
import { baseline } from "./rerun.ts";
import { Storylines } from "./storylines.ts";

export function lasting({ command }: Step, span: number): AdvanceCommand {
  return { ...(command as AdvanceCommand), span };
}

/** How things stood at the cut was never stored, so today's rules work it out, but for a story that they would tell otherwise and that lies all on one side. */
function patchUntil(ruleset: Ruleset, state: State, whole: Step, replayed: Step): Patch {
  const today = baseline(ruleset, state, whole).step ?? replayed;
  const threads = new Storylines([whole, today, replayed], state);
  const retold = [...threads.differing(whole, today, "effect")];
  const cut = replayed.until as number;
  const [early, late] = [threads.toldOf(whole, (at) => at <= cut), threads.toldOf(whole, (at) => at > cut)];
  const over = new Set(retold.filter((thread) => !late.has(thread)));
  const toCome = new Set(retold.filter((thread) => late.has(thread) && !early.has(thread)));
  return threads.woven(threads.woven(replayed, whole, over), { ...whole, patch: [] }, toCome).patch;
}

/** Cuts an advance in two, given the state that it met. Together the parts do just what it did. */
export function splitAdvance(ruleset: Ruleset, state: State, whole: Step, cut: number): [Step, Step] {
  const tried = baseline(ruleset, state, { ...whole, command: lasting(whole, cut - whole.at) });
  if (!tried.step) throw tried.fault;
  const first = patchUntil(ruleset, state, whole, tried.step);

  const [middle, end] = [copyOfState(state), copyOfState(state)];
  applyPatch(middle, first);
  applyPatch(end, whole.patch);
  const rest: Patch = [];
  for (const collection of STORED)
    for (const key of new Set([...middle[collection].keys(), ...end[collection].keys()]))
      compare(middle[collection].get(key), end[collection].get(key), [collection, key], rest);

  // A posting has a day but no hour, so those of the day of the cut are told apart by their number.
  const day = dayOf(cut);
  const posted =
    whole.ledger.filter((posting) => posting.day < day).length +
    tried.step.ledger.filter((posting) => posting.day === day).length;
  const part = (at: number, until: number, isFirst: boolean): Step => {
    const within = (time: number): boolean => time <= cut === isFirst;
    return {
      ...whole,
      at,
      until,
      command: lasting(whole, until - at),
      dice: whole.dice.filter((die) => within(die[2])),
      events: [
        timePasses({ now: at, calendar: calendarOf(state) }, until - at),
        ...whole.events.filter((event) => event.kind !== "time" && within(event.at)),
      ],
      ledger: whole.ledger.filter((posting, index) => (index < posted && posting.day <= day) === isFirst),
      upkeep: unlessEmpty(whole.upkeep?.filter(([from]) => from < day === isFirst) ?? []),
      begun: unlessEmpty(whole.begun?.filter((beginning) => within(beginning[2])) ?? []),
      patch: isFirst ? first : rest,
    };
  };
  return [part(whole.at, cut, true), part(cut, whole.until as number, false)];
}
