import { InputError, Refusal } from "../../basics/errors.ts";
import { rangeOf } from "../../dice/notation.ts";
import { parseTypedDice, TypedDice } from "../../dice/typed.ts";
import { actionsOf } from "../actions/all.ts";
import type { Campaign } from "../campaign.ts";
import type { AdvanceCommand, FixCommand, InsertCommand, PlayCommand } from "../contract/commands.ts";
import { storedCall } from "../play/calls.ts";
import { type DiceSupply, dieKey, knownDice, recordedDice, typedDice } from "../play/dice-supply.ts";
import { CampaignLookup } from "../play/lookup.ts";
import { Session } from "../play/session.ts";
import { playStep, secondsOf } from "../play/step.ts";
import { applyPatch } from "../state/patch.ts";
import type { State } from "../state/state.ts";
import { DAY, dayOf } from "../state/time.ts";
import type { Die, EntryBody, Step } from "./entries.ts";

/** A step to be played again. */
interface Replay {
  step: Step;
  /** It is what the correction is about, so its failure is the correction's. */
  corrected?: boolean;
  /** In place of the dice it had. */
  dice?: DiceSupply;
  /** Its input is as a person gave it. */
  fresh?: boolean;
}

interface Plan {
  title: string;
  keep: number;
  replays: Replay[];
  /** Checks that typed dice were all used. */
  finish?(): void;
}

export interface CorrectionOptions {
  /** For dice that the journal lacks. */
  missing: DiceSupply;
  rolled: DiceSupply;
  overrule?: string;
}

export interface Correction {
  body: EntryBody & { type: "fix" };
  state: State;
  before: Step[];
  after: Step[];
}

/** Plays the story again from the corrected point, with the dice that it had, and returns the entry that records this. */
export function correct(
  campaign: Campaign,
  command: FixCommand | InsertCommand,
  options: CorrectionOptions,
): Correction {
  const { title, keep, replays, finish } =
    command.type === "fix" ? planFix(campaign, command, options) : planInsert(campaign, command, options);
  const { ruleset } = campaign;
  const state = campaign.stateAfter(keep);
  const laterNames = campaign.state.names;
  const missing = knownDice(campaign.spareDice, options.missing);
  // Dice thrown as time passed belong to their day, whichever advance now covers it. Struck and replaced ones are void.
  const diceOfTime = recordedDice(
    replays.flatMap(({ step, dice }) => (step.command.type === "advance" && !step.struck && !dice ? step.dice : [])),
    missing,
    "date",
  );

  const after = replays.map(({ step, corrected, dice, fresh }): Step => {
    const inert = {
      ...step,
      at: state.campaign.get("clock") as number,
      until: undefined,
      events: [],
      ledger: [],
      patch: [],
    };
    if (step.struck) return inert;
    if (step.command.type === "advance") diceOfTime.prefer(step.dice);
    const attempt = (overrule: string | undefined, again: PlayCommand = step.command): Step => {
      const supply = dice ?? (step.command.type === "advance" ? diceOfTime : recordedDice(step.dice, missing, "order"));
      const play = new Session(ruleset, state, {
        actions: actionsOf(ruleset),
        dice: supply,
        origin: step.origin,
        overrule,
      });
      const played = playStep(play, again, new CampaignLookup(play, !fresh, laterNames));
      applyPatch(state, played.patch);
      return { ...played, by: step.by };
    };
    if (corrected) return attempt(options.overrule ?? step.overrule?.note);
    const note = step.overrule?.note;
    const first = unlessIllegal(() => attempt(note));
    if (!(first instanceof Error)) return first;
    // One animal's absence does not undo what was done for the others.
    const fewer = withoutAbsent(step.command, state);
    const second = fewer && unlessIllegal(() => attempt(note, fewer));
    if (second && !(second instanceof Error)) return second;
    const overruled =
      first instanceof Refusal && options.overrule !== undefined
        ? unlessIllegal(() => attempt(options.overrule))
        : first;
    return overruled instanceof Error ? { ...inert, lapsed: overruled.message } : overruled;
  });
  finish?.();

  const before = campaign.steps.slice(keep);
  const unchanged = new Map(before.map((step, index) => [JSON.stringify(step), index]));
  const steps = after.map((step) => unchanged.get(JSON.stringify(step)) ?? step);
  const spare = diceOfTime.leftOver();
  return {
    body: { type: "fix", title, keep, steps, spare: spare.length > 0 ? spare : undefined },
    state,
    before,
    after,
  };
}

/** The step, or why it can no longer be played. */
function unlessIllegal(play: () => Step): Step | Refusal | InputError {
  try {
    return play();
  } catch (fault) {
    if (fault instanceof Refusal || (fault instanceof InputError && fault.field !== "dice")) return fault;
    throw fault;
  }
}

/** An action for several animals, less any that have left or were never added; undefined if that changes nothing or leaves none. */
function withoutAbsent(command: PlayCommand, { animals }: State): PlayCommand | undefined {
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

function planFix(campaign: Campaign, fix: FixCommand, options: CorrectionOptions): Plan {
  const { entry, dice, faces, input, strike } = fix;
  const keep = campaign.steps.findIndex(({ origin }) => origin === entry);
  if (keep < 0) throw new InputError(whyNotFixable(campaign, entry), "entry");
  if ([dice, faces, input].every((change) => change === undefined) && !strike && !campaign.steps[keep]?.struck)
    throw new InputError(`Say what is to change in entry ${entry}: its dice or its inputs, or that it is struck.`);

  const tail = campaign.steps.slice(keep);
  // An advance that an insertion split is several steps.
  const parts = tail.filter(({ origin }) => origin === entry);
  const typed = dice === undefined ? undefined : new TypedDice(typeof dice === "string" ? parseTypedDice(dice) : dice);
  // "?" and "..." keep the faces that the entry had, so that no die is rolled again.
  const had = new Map(parts.flatMap((part) => part.dice.map((die) => [dieKey(die), die] as const)));
  const supply = typed && typedDice(typed, knownDice(had, options.rolled), "refuse", options.overrule !== undefined);
  const newDice = withFaces(parts, faces ?? {}, options.overrule !== undefined);
  // Striking an advance, or restoring one, moves all that follows, and each later die moves with its step.
  let shift = 0;
  const moved = (old: Die[]): Die[] => (shift === 0 ? old : old.map((die) => die.with(2, die[2] + shift) as Die));
  const replays = tail.map((step): Replay => {
    if (step.origin !== entry) return { step: { ...step, dice: moved(step.dice) } };
    const command = input ? withInput(campaign, step, parts, input, options) : step.command;
    const revised = {
      ...step,
      command,
      dice: moved(newDice.get(step) ?? step.dice),
      struck: strike || undefined,
      lapsed: undefined,
    };
    if (command.type === "advance" && revised.struck !== step.struck) shift += Number(command.span) * (strike ? -1 : 1);
    return { step: revised, corrected: true, dice: supply };
  });
  return { title: `${strike ? "Struck" : "Corrected"} entry ${entry}`, keep, replays, finish: () => typed?.finish() };
}

function whyNotFixable({ entries }: Campaign, n: number): string {
  const entry = entries[n - 1];
  if (!entry) return `There is no entry ${n}; the journal has ${entries.length}.`;
  if (entry.type === "step") return `Entry ${n} has been undone, so there is nothing to correct.`;
  return `Entry ${n} is ${entry.type === "fix" ? "a correction. Undo it, or correct the entry it changed" : `an ${entry.type}, and has no dice or inputs`}.`;
}

function withFaces(parts: Step[], faces: Record<number, number>, overruled: boolean): Map<Step, Die[]> {
  const changed = new Map(parts.map((step) => [step, step.dice.map((die): Die => [...die])]));
  const all = [...changed.values()].flat();
  const totals = all.filter((die) => die[4] === 0);
  const totalled = parts.flatMap(({ events }) =>
    events.flatMap(({ rolls = [] }) => rolls.filter((roll) => roll.typed && roll.faces.length === 0)),
  );
  for (const [position, face] of Object.entries(faces)) {
    const die = all[Number(position) - 1];
    if (!die) throw new InputError(`That entry has no die number ${position}; it has ${all.length}.`, "dice");
    const sides = die[4];
    const notation = sides > 0 ? `d${sides}` : totalled[totals.indexOf(die)]?.dice;
    const [least, most] = notation && !overruled ? rangeOf(notation) : [face, face];
    if (!Number.isInteger(face) || face < least || face > most)
      throw new InputError(sides > 0 ? `A d${sides} cannot show ${face}.` : `Those dice cannot total ${face}.`, "dice");
    die[5] = face;
    die[6] = 1;
  }
  return changed;
}

function withInput(
  campaign: Campaign,
  step: Step,
  parts: Step[],
  input: NonNullable<FixCommand["input"]>,
  options: CorrectionOptions,
): PlayCommand {
  const { command } = step;
  if (command.type === "batch")
    throw new InputError("The inputs of that entry cannot be changed. Strike it and do it again.");
  if (command.type === "do") {
    const { ruleset, state } = campaign;
    const today = new Session(ruleset, state, { actions: actionsOf(ruleset), dice: options.rolled, origin: 0 });
    return { ...command, input: { ...command.input, ...storedCall(today, { action: command.action, input }).input } };
  }
  const span = secondsOf(String(input.span ?? ""));
  if (span === "next" || Object.keys(input).length > 1)
    throw new InputError("Only the span of an advance can be changed, such as span=5d.");
  const earlier = parts
    .slice(0, parts.indexOf(step))
    .reduce((sum, part) => sum + Number((part.command as AdvanceCommand).span), 0);
  const left = Math.max(0, span - earlier);
  return { ...command, span: step === parts.at(-1) ? left : Math.min(left, Number(command.span)) };
}

function planInsert(
  { steps, entries, state }: Campaign,
  { day, command }: InsertCommand,
  options: CorrectionOptions,
): Plan {
  const today = dayOf(state.campaign.get("clock") as number);
  if (!Number.isInteger(day) || day < 0 || day > today)
    throw new InputError(`The day must be from 0 to ${today}, which is today.`, "day");
  const at = day * DAY;
  const inserted: Replay = {
    step: { origin: entries.length + 1, at, command, dice: [], events: [], ledger: [], patch: [] },
    corrected: true,
    dice: options.missing,
    fresh: true,
  };
  // It goes after all else that was done on that day, just before the time that carries the day away.
  const found = steps.findIndex(({ until = 0 }) => until >= at + DAY);
  const keep = found < 0 ? steps.length : found;
  const [first, ...rest] = steps.slice(keep).map((step): Replay => ({ step }));
  const title = `Inserted on day ${day}`;
  if (!first || first.step.at >= at) return { title, keep, replays: first ? [inserted, first, ...rest] : [inserted] };

  const { step } = first;
  if (step.command.type !== "advance") return { title, keep, replays: [first, inserted, ...rest] };
  const part = (span: number, dice: Die[]): Replay => ({
    step: { ...step, command: { ...(step.command as AdvanceCommand), span }, dice },
  });
  const replays = [part(at - step.at, step.dice), inserted, part((step.until ?? at) - at, []), ...rest];
  return { title, keep, replays };
}
