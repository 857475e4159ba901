import type { Throw } from "../../dice/hand.ts";
import type { Modifier } from "../../dice/table.ts";
import type { JournalEvent } from "../journal/entries.ts";
import type { NeedsDie } from "../play/dice-supply.ts";
import type { Reading } from "../play/reading.ts";
import { type EventView, shownEvents } from "./events.ts";

const EVENTS_SHOWN = 3;

export interface ThrowView {
  label: string;
  dice: string;
  modifiers: readonly Modifier[];
  /** Those that are down so far. */
  faces: number[];
  total?: number;
  needs?: string;
}

/** The die that a command is waiting for. */
export interface DiePrompt {
  sides: number;
  /** Whom it is rolled for, and when. */
  about?: { name: string; kind?: string };
  date: string;
  roll: ThrowView;
  /** The other side of a roll-off; it has a total if it was thrown first. */
  rival?: ThrowView;
  /** What the latest dice before it brought about. */
  events: EventView[];
}

function throwView({ roll, faces, total, needs }: Throw): ThrowView {
  return { label: roll.label, dice: roll.dice, modifiers: roll.modifiers ?? [], faces, total, needs };
}

export function diePrompt(
  { purpose, sides, current }: NeedsDie,
  events: readonly JournalEvent[],
  world: Reading,
): DiePrompt {
  const subject = world.subject(purpose[1]);
  const { rival } = current;
  return {
    sides,
    about:
      subject && world.knows(subject)
        ? { name: subject.name, kind: "kind" in subject ? subject.kind : undefined }
        : undefined,
    date: world.date(purpose[2]),
    roll: throwView(current),
    rival: rival && (!world.player || rival.roll.public === true) ? throwView(rival) : undefined,
    events: shownEvents(events.filter(({ rolls }) => rolls).slice(-EVENTS_SHOWN), world),
  };
}
