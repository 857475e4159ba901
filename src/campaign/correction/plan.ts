import { InputError } from "../../basics/errors.ts";
import { rangeOf } from "../../dice/notation.ts";
import { TypedDice } from "../../dice/typed.ts";
import type { Campaign } from "../campaign.ts";
import type { AdvanceCommand, FixCommand, InsertCommand, PlayCommand } from "../contract/commands.ts";
import type { Die, Step } from "../journal/entries.ts";
import { storedCall } from "../play/calls.ts";
import { type DiceSupply, dieKey, knownDice, typedDice } from "../play/dice-supply.ts";
import { Session } from "../play/session.ts";
import { secondsOf } from "../play/step.ts";
import type { RawInput } from "../state/records.ts";
import { calendarOf } from "../state/state.ts";
import { DAY, dayOf } from "../state/time.ts";
import { dayOfMoment, dayWords, placeOfEntry, stepsBefore } from "./moment.ts";
import { lasting, splitAdvance } from "./split.ts";

/** A step of the story that a correction is to tell. */
export interface Replay {
  /** As the journal has it. An inserted step has none. */
  was?: Step;
  /** With its command and dice as they are to be. */
  step: Step;
  /** It is what the correction is about, so its failure is the correction's. */
  corrected?: boolean;
  /** A merge has changed its command or its dice, so its stored result cannot stand. */
  altered?: boolean;
  /** In place of the dice it had. */
  dice?: DiceSupply;
  /** Its input is as a person has just typed it. */
  typed?: boolean;
  /** It is the end of an advance that is cut short. It goes, and its dice pass to whichever advance now needs them. */
  dropped?: boolean;
}

export interface CorrectionPlan {
  title: string;
  /** So many steps stand untouched. */
  keep: number;
  replays: Replay[];
  /** Checks that typed dice were all used. */
  finish?(): void;
}

export interface CorrectionOptions {
  /** For an inserted step. */
  id: string;
  /** For dice that the journal lacks: typed, asked for or rolled. */
  missing: DiceSupply;
  rolled: DiceSupply;
  overrule?: string;
}

const asItWas = (step: Step): Replay => ({ was: step, step });

export function planFix(campaign: Campaign, fix: FixCommand, options: CorrectionOptions): CorrectionPlan {
  const { entry, dice, faces, input, strike } = fix;
  const keep = placeOfEntry(campaign, entry, "entry");
  if ([dice, faces, input].every((change) => change === undefined) && !strike && !campaign.steps[keep]?.struck)
    throw new InputError(`Say what is to change in entry ${entry}: its dice or its inputs, or that it is struck.`);

  const tail = campaign.steps.slice(keep);
  // An advance that an insertion split is several steps.
  const parts = tail.filter(({ origin }) => origin === entry);
  const title = `${strike ? "Struck" : "Corrected"} entry ${entry}`;
  const onlySpan = input && [dice, faces].every((change) => change === undefined) && !strike;
  if (onlySpan && parts.every(({ command, until }) => command.type === "advance" && until !== undefined))
    return { title, keep, replays: withSpan(campaign, keep, parts, spanIn(input, campaign, parts)) };
  const typed = dice === undefined ? undefined : new TypedDice(dice);
  // "?" and "..." keep the faces that the entry had, so that no die is rolled again.
  const had = new Map(parts.flatMap((part) => part.dice.map((die) => [dieKey(die), die] as const)));
  const supply = typed && typedDice(typed, knownDice(had, options.rolled), "refuse", options.overrule !== undefined);
  const newDice = withFaces(parts, faces ?? {}, options.overrule !== undefined);
  const replays = tail.map((was): Replay => {
    if (was.origin !== entry) return asItWas(was);
    const command = input ? withInput(campaign, was, parts, input, options) : was.command;
    const step = {
      ...was,
      command,
      dice: newDice.get(was) ?? was.dice,
      struck: strike || undefined,
      lapsed: undefined,
    };
    return { was, step, corrected: true, dice: supply };
  });
  return { title, keep, replays, finish: () => typed?.finish() };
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

/** It is counted from when the advance began. */
function spanIn(input: RawInput, { state }: Campaign, [first]: Step[]): number {
  const span = secondsOf(String(input.span ?? ""), { now: (first as Step).at, calendar: calendarOf(state) });
  if (span === "next" || Object.keys(input).length > 1)
    throw new InputError("Only the span of an advance can be changed, such as span=5d.");
  return span;
}

/** The time that an advance keeps stays as it was played: time is cut from its end, or added there as a further part. */
function withSpan(campaign: Campaign, keep: number, parts: Step[], span: number): Replay[] {
  let left = span;
  return campaign.steps.slice(keep).flatMap((step, index): Replay[] => {
    if (!parts.includes(step)) return [asItWas(step)];
    const [until, kept] = [step.until as number, Math.min(left, (step.until as number) - step.at)];
    left -= kept;
    if (kept === 0) return [{ step, corrected: true, dropped: true }];
    if (step.at + kept < until) {
      const [head, end] = splitAdvance(campaign.ruleset, campaign.stateAfter(keep + index), step, step.at + kept);
      return [asItWas(head), { step: end, corrected: true, dropped: true }];
    }
    if (left === 0 || step !== parts.at(-1)) return [asItWas(step)];
    const { id, origin, overrule } = step;
    const more = {
      id,
      origin,
      overrule,
      at: until,
      command: lasting(step, left),
      dice: [],
      events: [],
      ledger: [],
      patch: [],
    };
    return [asItWas(step), { step: more, corrected: true }];
  });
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
    const today = new Session(ruleset, state, {
      dice: options.rolled,
      id: "0",
      origin: 0,
    });
    return { ...command, input: { ...command.input, ...storedCall(today, { action: command.action, input }).input } };
  }
  const span = spanIn(input, campaign, parts);
  const earlier = parts
    .slice(0, parts.indexOf(step))
    .reduce((sum, part) => sum + Number((part.command as AdvanceCommand).span), 0);
  const left = Math.max(0, span - earlier);
  return { ...command, span: step === parts.at(-1) ? left : Math.min(left, Number(command.span)) };
}

export function planInsert(campaign: Campaign, insert: InsertCommand, options: CorrectionOptions): CorrectionPlan {
  const keep = stepsBefore(campaign, insert);
  const later = campaign.steps.slice(keep);
  const at = insert.before === undefined ? dayOfMoment(campaign, insert) * DAY : (later[0] as Step).at;
  const step = { id: options.id, origin: campaign.entries.length + 1, at, command: insert.command };
  const inserted: Replay = {
    step: { ...step, dice: [], events: [], ledger: [], patch: [] },
    corrected: true,
    typed: true,
    dice: options.missing,
  };
  const title =
    insert.before === undefined
      ? `Inserted on ${dayWords(campaign, dayOf(at))}`
      : `Inserted before entry ${insert.before}`;
  const [first, ...rest] = later;
  if (!first || first.at >= at) return { title, keep, replays: [inserted, ...later.map(asItWas)] };
  // The day begins in the middle of this step. Only an advance can be cut there.
  const [head, ...tail] =
    first.command.type === "advance" ? splitAdvance(campaign.ruleset, campaign.stateAfter(keep), first, at) : [first];
  return { title, keep, replays: [asItWas(head), inserted, ...[...tail, ...rest].map(asItWas)] };
}
