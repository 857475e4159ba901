import { LIMITS } from "../../basics/limits.ts";
import { seededRandom } from "../../dice/random.ts";
import type { Due, Rehearsing } from "../contract/module.ts";
import type { Parts } from "../state/records.ts";
import { tooManyDice } from "./dice-recorder.ts";
import { throwawayDice } from "./dice-supply.ts";
import type { Scheduled } from "./dues.ts";
import { Session } from "./session.ts";

// An advance that is throwing dice fast enough to pass the limit is first run through roughly, in a hundredth of the time,
// to see whether it really would. The rate alone cannot tell: work ends, animals die, stores run out and decisions stop the clock.

/** An advance that throws fewer is soon over anyway. */
const FEW_DICE = 2_000;
/** A rehearsal that has to throw so many in earnest saves no time, and is given up. */
const MOST_IN_EARNEST = 100_000;

class GivenUp extends Error {}

type Advancing = Parameters<Session["advance"]>;

class Rehearsal extends Session implements Rehearsing {
  readonly random = seededRandom("rehearsal");
  readonly stride = 250;
  until = 0;
  private counted = 0;

  countDice(dice: number): void {
    this.counted += dice;
  }

  override watch = (): void => {
    const { length } = this.recorder.dice;
    if (length + this.counted > LIMITS.diceInCommand) throw tooManyDice();
    if (length > MOST_IN_EARNEST) throw new GivenUp();
  };

  override standIn = (due: Due<Parts, Scheduled>): Due<Parts, Scheduled> => {
    const { rehearse, every } = due;
    if (rehearse) return { ...due, run: (play, subject) => rehearse(play, subject, this) };
    return every ? { ...due, leap: (_, before) => this.lastRepeat(due, every, before) } : due;
  };

  /** One is played for all those that come before it. */
  private lastRepeat(due: Due<Parts, Scheduled>, every: number, before: number): Due<Parts, Scheduled> | undefined {
    const skipped = Math.min(this.stride, Math.floor((before - 1 - due.at) / every));
    const run: typeof due.run = (play, subject) => {
      const thrown = this.recorder.dice.length;
      due.run(play, subject);
      this.takeDefaults();
      this.countDice((this.recorder.dice.length - thrown) * skipped);
    };
    return skipped > 0 ? { ...due, at: due.at + skipped * every, run } : undefined;
  }
}

function rehearse(play: Session, end: number, onDecision: Advancing[1]): void {
  const random = seededRandom("rehearsed dice");
  const rehearsal = new Rehearsal(play.ruleset, play.before, {
    ...play.options,
    dice: throwawayDice(random),
    witness: undefined,
  });
  rehearsal.until = end;
  try {
    rehearsal.advance(end - rehearsal.now, onDecision);
  } catch (fault) {
    if (!(fault instanceof GivenUp)) throw fault;
  }
}

/** Advances a session in which nothing has happened yet, and refuses early on if it would throw too many dice. */
export function advanceWithinLimit(play: Session, ...[span, onDecision]: Advancing): void {
  const from = play.now;
  // One that pauses to show its progress is many commands.
  if (span !== "next" && !play.options.isOverdue)
    play.watch = () => {
      const { length } = play.recorder.dice;
      if (length < FEW_DICE || length * span <= LIMITS.diceInCommand * (play.now - from)) return;
      play.watch = undefined;
      rehearse(play, from + span, onDecision);
    };
  play.advance(span, onDecision);
}
