import { rangeOf } from "../../dice/notation.ts";
import { type Modifier, sumOf } from "../../dice/roller.ts";
import type { Throw } from "../../dice/source.ts";
import type { JournalEvent } from "../journal/entries.ts";
import type { NeedsDie } from "../play/dice-supply.ts";
import type { WorldView } from "../play/world-view.ts";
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
  /** A total can be typed in place of the roll's faces. */
  takesTotal: boolean;
  /** Whom it is rolled for, and when. */
  about?: { name: string; kind?: string };
  date: string;
  roll: ThrowView;
  /** The other side of a roll-off; it has a total if it was thrown first. */
  rival?: ThrowView;
  /** For the second side: "cannot beat 21". */
  toBeat?: string;
  /** What the latest dice before it brought about. */
  events: EventView[];
}

function throwView({ roll, faces, total, needs }: Throw): ThrowView {
  return { label: roll.label, dice: roll.dice, modifiers: roll.modifiers ?? [], faces, total, needs };
}

/** What the second throw of a roll-off must do. */
function toBeat(rival: Throw | undefined, { roll }: Throw): string | undefined {
  if (rival?.total === undefined) return undefined;
  const [least, most] = rangeOf(roll.dice);
  const face = rival.total - sumOf(roll.modifiers) + 1;
  if (face > most) return `cannot beat ${rival.total}`;
  return face <= least ? `cannot fail to beat ${rival.total}` : `a ${face} or more beats ${rival.total}`;
}

export function diePrompt(
  { purpose, sides, current, takesTotal }: NeedsDie,
  events: readonly JournalEvent[],
  world: WorldView,
): DiePrompt {
  const subject = world.subject(purpose[1]);
  const { rival } = current;
  const shownRival =
    rival &&
    world.admits(
      rival.roll.public,
      [subject, ...(rival.roll.about ?? []).map((id) => world.subject(id))].filter((one, at) => one || at > 0),
    )
      ? rival
      : undefined;
  return {
    sides,
    takesTotal,
    about:
      subject && world.knows(subject)
        ? { name: subject.name, kind: "kind" in subject ? subject.kind : undefined }
        : undefined,
    date: world.date(purpose[2]),
    roll: throwView(current),
    toBeat: toBeat(shownRival, current),
    rival: shownRival && throwView(shownRival),
    events: shownEvents(events.filter(({ rolls }) => rolls).slice(-EVENTS_SHOWN), world),
  };
}
