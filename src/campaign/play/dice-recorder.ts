import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { number } from "../../basics/words.ts";
import type { Roll } from "../../dice/roller.ts";
import type { DiceSource, Throw } from "../../dice/source.ts";
import type { Die, RollNote } from "../journal/entries.ts";
import type { Id } from "../state/records.ts";
import type { DiceSupply, DieOccasion, DiePurpose } from "./dice-supply.ts";

export function tooManyDice(): InputError {
  return new InputError(`One command throws at most ${number(LIMITS.diceInCommand)} dice. Do it in parts.`);
}

function noteOf({ roll, faces, total = 0, needs, passed }: Throw, typed?: boolean): RollNote {
  const modifiers = roll.modifiers?.length ? roll.modifiers : undefined;
  return {
    label: roll.label,
    dice: roll.dice,
    faces,
    modifiers,
    total,
    needs,
    passed,
    typed,
    public: roll.public,
    about: roll.about,
  };
}

/** Keys each die of a command by its purpose, takes it from a supply, and keeps it for the journal. */
export class DiceRecorder implements DiceSource {
  readonly dice: Die[] = [];
  /** Whom rolls are for, unless they say otherwise. */
  subject: Id = "";
  /** Whether any roll so far was one that players do not see. */
  rolledInSecret = false;
  /** Absent while an action, and not the clock, is throwing. */
  private occasion?: DieOccasion;
  private notes: RollNote[] = [];
  private typed = false;
  private ordinals = { at: -1, next: new Map<string, number>() };

  constructor(
    private readonly supply: DiceSupply,
    private readonly clock: () => number,
    private readonly isSecret: (roll: Roll, subject: Id) => boolean,
  ) {}

  during(occasion: DieOccasion, work: () => void): void {
    const outer = this.occasion;
    this.occasion = occasion;
    try {
      work();
    } finally {
      this.occasion = outer;
    }
  }

  begin(current: Throw, range?: readonly [number, number]): number | undefined {
    const purpose = this.purposeOf(current);
    this.rolledInSecret ||= this.isSecret(current.roll, purpose[1]);
    const total = this.supply.total(purpose, range, this.occasion);
    this.typed = false;
    if (total !== undefined) this.keep(purpose, 0, total, true);
    return total;
  }

  face(sides: number, current: Throw): number {
    const purpose = this.purposeOf(current);
    const { face, typed } = this.supply.face(purpose, sides, current, this.occasion);
    this.keep(purpose, sides, face, typed);
    return face;
  }

  end(current: Throw): void {
    // A fixed amount, given where dice could be, has no working to show.
    if (current.faces.length > 0 || this.typed) this.notes.push(noteOf(current, this.typed || undefined));
  }

  /** The rolls since this was last called. */
  takeNotes(): RollNote[] | undefined {
    if (this.notes.length === 0) return undefined;
    const { notes } = this;
    this.notes = [];
    return notes;
  }

  private purposeOf({ roll }: Throw): DiePurpose {
    const at = this.clock();
    if (at !== this.ordinals.at) this.ordinals = { at, next: new Map() };
    const subject = roll.subject ?? this.subject;
    return [roll.rule, subject, at, this.ordinals.next.get(`${roll.rule}|${subject}`) ?? 0];
  }

  private keep(purpose: DiePurpose, sides: number, face: number, typed: boolean): void {
    if (this.dice.length >= LIMITS.diceInCommand) throw tooManyDice();
    const [rule, subject, at, ordinal] = purpose;
    this.ordinals.next.set(`${rule}|${subject}`, ordinal + 1);
    // Spelt out, since a list made by spreading keeps room to grow, and there may be a million.
    this.dice.push(typed ? [rule, subject, at, ordinal, sides, face, 1] : [rule, subject, at, ordinal, sides, face]);
    this.typed ||= typed;
  }
}
