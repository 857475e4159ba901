import { InputError, Refusal } from "../../basics/errors.ts";
import type { Fraction } from "../../basics/exact.ts";
import type { Present } from "../calendar/calendar.ts";
import { parseSpan } from "../calendar/parsing.ts";
import {
  type AdvanceCommand,
  type BatchCommand,
  callsIn,
  type DoCommand,
  type PlayCommand,
} from "../contract/commands.ts";
import type { Lookup } from "../contract/field.ts";
import type { Rules } from "../contract/world.ts";
import type { JournalEvent, Step } from "../journal/entries.ts";
import { unlessEmpty } from "../journal/steps.ts";
import { say } from "../state/phrase.ts";
import { checkedSpan, spanText } from "../state/time.ts";
import { callAction } from "./calls.ts";
import { advanceWithinLimit } from "./rehearsal.ts";
import type { Session } from "./session.ts";

/** Plays one command to its end and returns the step that records it. The state is not changed. */
export function playStep(play: Session, command: PlayCommand, lookup: Lookup): Step {
  const at = play.now;
  const kept = command.type === "advance" ? advance(play, command, lookup) : act(play, command, lookup);
  for (const module of play.ruleset.modules) module.commandEnded?.(play);
  const { id, origin, overrule } = play.options;
  const overruling = callsIn(kept).find(({ action }) => play.ruleset.actions[action]?.overrules);
  const note = overrule ?? (overruling && String(overruling.input.reason ?? ""));
  return {
    id,
    origin,
    at,
    until: play.now > at ? play.now : undefined,
    command: kept,
    overrule: note === undefined ? undefined : { note, reasons: play.overruled },
    dice: play.recorder.dice,
    events: play.events,
    ledger: play.ledger,
    upkeep: unlessEmpty(play.upkeep),
    begun: unlessEmpty(play.begun),
    patch: play.draft.patch(),
  };
}

/** The step that takes the purse below zero says so. No rule reads the purse, so a correction can move this alone. */
export function withDebtWarning(step: Step, before: Fraction, after: Fraction, rules: Rules): Step {
  const falls = before.gte(0) && after.lt(0);
  if (!falls && step.events.at(-1)?.kind !== "debt") return step;
  const events = step.events.filter(({ kind }) => kind !== "debt");
  if (falls) {
    const text = say`The purse is in debt by ${rules.money(after.neg())}.`;
    events.push({ kind: "debt", at: step.until ?? step.at, text, public: true, tone: "warn" });
  }
  return { ...step, events };
}

export function secondsOf(span: AdvanceCommand["span"], from: Present): number | "next" {
  if (typeof span === "string") return span.trim().toLowerCase() === "next" ? "next" : parseSpan(span, from);
  if (!Number.isInteger(span) || span < 0)
    throw new InputError("A span is a whole number of seconds, or text such as 5d.", "span");
  return checkedSpan(span, from);
}

export function timePasses(from: Present, seconds: number): JournalEvent {
  return { kind: "time", at: from.now, text: say`Time passes: ${spanText(seconds, from)}.`, public: true };
}

function advance(play: Session, { span, through, goal }: AdvanceCommand, { fromJournal }: Lookup): AdvanceCommand {
  const [from, seconds] = [play.now, secondsOf(span, play)];
  // When it is played again, an advance covers the time that it covered, whatever comes up.
  advanceWithinLimit(play, seconds, through ? "default" : fromJournal ? "leave" : "stop");
  const passed = play.now - from;
  if (passed > 0) play.events.unshift(timePasses({ now: from, calendar: play.calendar }, passed));
  const unreached = seconds !== "next" && passed < seconds ? from + seconds : undefined;
  return { type: "advance", span: passed, through: through || undefined, goal: fromJournal ? goal : unreached };
}

function act(play: Session, command: DoCommand | BatchCommand, lookup: Lookup): PlayCommand {
  const one = (each: DoCommand): DoCommand => ({ type: "do", ...callAction(play, each, lookup), queued: each.queued });
  let kept: PlayCommand;
  if (command.type === "do") kept = one(command);
  else {
    const { label, quiet } = command;
    kept = {
      type: "batch",
      label,
      quiet,
      commands: command.commands.map((each) => located(each.where, () => one(each))),
    };
    if (quiet)
      play.events.splice(0, play.events.length, ...play.events.filter(({ rolls }) => rolls), {
        kind: "batch",
        at: play.now,
        text: [label],
      });
  }
  play.review(true);
  return kept;
}

function located<Result>(where: string | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (fault) {
    if (where && fault instanceof InputError) throw new InputError(`${where}: ${fault.message}`, fault.field);
    if (where && fault instanceof Refusal) throw new Refusal(fault.reasons.map((reason) => `${where}: ${reason}`));
    throw fault;
  }
}
