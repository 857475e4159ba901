import { rangeOf } from "../../dice/notation.ts";
import type { Random } from "../../dice/random.ts";
import { type Modifier, type Pool, sumOf } from "../../dice/roller.ts";
import type { Throw } from "../../dice/source.ts";
import { poolSize, throwPool } from "../../dice/throwing.ts";
import type { JournalEvent } from "../journal/entries.ts";
import type { NeedsDie } from "../play/dice-supply.ts";
import type { WorldView } from "../play/world-view.ts";
import { isAnimal } from "../state/records.ts";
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
  /** Where the roll is dice added up: those dice, and the number in its notation that a typed total must include. */
  sum?: { dice: string; plus: number };
  /** The die that has just come up with its top face is thrown again, and the two are added. */
  again?: boolean;
  /** Of a pool: which die this is, from 1. */
  place?: { die: number; of: number };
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
  return face <= least ? `cannot fail to beat ${rival.total}` : `${face} or more beats ${rival.total}`;
}

/** "1d4+2" is 1d4, plus 2. Nobody at the table would call what "1d6/2" comes to the total of the dice. */
function sumOfDice(notation: string): DiePrompt["sum"] {
  const terms = notation.replace(/\s/g, "").split(/(?=[+-])/);
  const dice = terms.filter((term) => !/^[+-]?\d+$/.test(term));
  if (!dice.every((term) => /^\+?\d*d\d+(k[hl]\d+)?$/i.test(term))) return undefined;
  const plus = terms.reduce((sum, term) => sum + (Number(term) || 0), 0);
  return { dice: dice.join("").replace(/^\+/, ""), plus };
}

/** Plays the faces so far through the pool's own rule, to see what the next one is for. */
function poolPlace({ roll, faces }: Throw): Pick<DiePrompt, "again" | "place"> {
  if (!("target" in roll)) return {};
  const pool = roll as unknown as Pool;
  const left = [...faces];
  for (let die = 1; ; die++) {
    const before = left.length;
    let wanting = false;
    const face = (): number => {
      wanting ||= left.length === 0;
      return left.shift() ?? 1;
    };
    throwPool({ ...pool, size: 1 }, { face } as Random);
    if (wanting) return { again: before > 0 || undefined, place: { die, of: poolSize(pool) } };
  }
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
    sum: takesTotal ? sumOfDice(current.roll.dice) : undefined,
    ...poolPlace(current),
    about:
      subject && world.knows(subject)
        ? { name: subject.name, kind: isAnimal(subject) ? subject.kind : undefined }
        : undefined,
    date: world.date(purpose[2]),
    roll: throwView(current),
    toBeat: toBeat(shownRival, current),
    rival: shownRival && throwView(shownRival),
    events: shownEvents(events.filter(({ rolls }) => rolls).slice(-EVENTS_SHOWN), world),
  };
}
