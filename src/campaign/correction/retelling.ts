import { alike } from "../../basics/alike.ts";
import { InputError, Refusal } from "../../basics/errors.ts";
import { listed } from "../../basics/words.ts";
import type { Campaign } from "../campaign.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Die, Step } from "../journal/entries.ts";
import { applyStep, shifted } from "../journal/steps.ts";
import { type DiceSupply, knownDice } from "../play/dice-supply.ts";
import { RuleBook } from "../play/rule-book.ts";
import { withDebtWarning } from "../play/step.ts";
import { rulesetIn } from "../play/stored-records.ts";
import { balanceOf, booksOf, PURSE } from "../state/books.ts";
import type { Id } from "../state/records.ts";
import { clockOf, copyOfState, type State } from "../state/state.ts";
import { Differences } from "./differences.ts";
import { checkDieKeys, fits, namesAny, unknownAction, withoutAbsent } from "./fitness.ts";
import type { CorrectionOptions, Replay } from "./plan.ts";
import type { RecordedDice } from "./recorded-dice.ts";
import { baseline, type Rerun, type RerunOptions, rerun } from "./rerun.ts";
import { Weave } from "./weaving.ts";

/** A step that had to be played again, under rules that have changed since. */
export interface RuleChange {
  step: Step;
  /** The campaign after it as it was played, and as today's rules alone would leave it. Given for the first few. */
  states?: [State, State];
}

/** Where the old story and the new one part: a state for each, alike as yet, and the dice that lie ahead. */
interface Parting {
  old: State;
  state: State;
  dice: RecordedDice;
  /** How many of the steps to come are corrected. */
  corrections: number;
}

const MOST_STATES = 10;

/** A step of the new story, and the recorded dice that it uses. */
interface Told {
  step: Step;
  dice: Iterable<Die>;
}

/** A trial on the new story. */
type Attempt = Rerun & {
  taken: Set<Die>;
  /** Those for whom the journal lacked a die. */
  lacking: Set<Id>;
  /** It looked at something that the correction has changed. */
  affected: boolean;
};

const refusalsOf = (tried: Rerun | undefined): string[] | undefined => (tried?.step ? tried.refusals : undefined);
const sameStep = (a: Step, b: Step): boolean => alike(withoutDebt(a), withoutDebt(b));
const withoutDebt = (step: Step): Step => ({ ...step, events: step.events.filter(({ kind }) => kind !== "debt") });

/**
 * Takes the old story and the corrected one forward side by side. A later step is played on both, by today's rules,
 * and keeps its stored result wherever the two come out alike. So only what depends on the correction changes,
 * whatever the rules have become.
 */
export class Retelling {
  /** Of the new story. */
  readonly state: State;
  readonly old: State;
  readonly ruleChanges: RuleChange[] = [];
  private readonly dice: RecordedDice;
  private readonly differences: Differences;
  private readonly rules: RuleBook;
  private uncorrected: number;

  constructor(
    private readonly campaign: Campaign,
    { old, state, dice, corrections }: Parting,
    private readonly options: CorrectionOptions,
  ) {
    [this.old, this.state, this.dice, this.uncorrected] = [old, state, dice, corrections];
    this.differences = new Differences(old, state);
    this.rules = new RuleBook(campaign.ruleset);
  }

  /** In a merge, the new story also takes steps from another retelling. */
  noteChanges(step: Step): void {
    this.differences.review(step);
  }

  /** Nothing, for time that is taken back. */
  tell(replay: Replay): Step[] {
    const { was, corrected, altered } = replay;
    if (replay.dropped) {
      applyStep(this.old, replay.step);
      this.differences.review(replay.step);
      this.uncorrected--;
      return [];
    }
    const { step, dice } =
      corrected || altered || this.differences.any ? this.retell(replay) : this.asStored(replay.step);
    this.dice.spend(step, dice);
    const books = booksOf(this.state);
    const purse = balanceOf(books, PURSE);
    applyStep(this.state, step);
    // Once the stories have met again, they stay together.
    if (this.uncorrected > 0 || this.differences.any) {
      if (was) applyStep(this.old, was);
      for (const each of was ? [was, step] : [step]) this.differences.review(each);
    }
    if (corrected) this.uncorrected--;
    return [withDebtWarning(step, purse, balanceOf(books, PURSE), this.rules)];
  }

  private asStored(step: Step): Told {
    return { step: shifted(step, clockOf(this.state) - step.at), dice: step.dice };
  }

  /** It changes nothing, and keeps its dice for the day when it is restored. */
  private inert(step: Step, lapsed?: string): Told {
    const nothing = { until: undefined, events: [], ledger: [], upkeep: undefined, begun: undefined, patch: [] };
    return this.asStored({ ...step, ...nothing, lapsed });
  }

  private retell(replay: Replay): Told {
    const { ruleset } = this.campaign;
    const { was, step, corrected } = replay;
    if (step.struck) return this.inert(step);
    const stranger = was && !was.lapsed && unknownAction(rulesetIn(ruleset, this.old), was);
    if (stranger && (corrected || namesAny(step, this.differences))) throw stranger;
    if (stranger) return this.asStored(step);
    const stored = was && !was.struck && !was.lapsed ? was : undefined;
    let known: Rerun | undefined;
    const before = (): Rerun | undefined => (known ??= was && baseline(ruleset, this.old, was, this.options.rolled));

    // What today's rules would have refused even without the correction is no reason to refuse it now.
    const excused = (): number => (stored && refusalsOf(before())?.length) ?? 0;
    const overrule = (corrected ? this.options.overrule : undefined) ?? step.overrule?.note;
    let settings: Pick<RerunOptions, "overrule" | "lenient"> = { overrule, lenient: corrected && excused() > 0 };
    let attempt = this.attempt(replay, settings);
    if (!corrected && !attempt.step && attempt.fault instanceof Refusal && excused() > 0) {
      settings = { overrule, lenient: true };
      attempt = this.attempt(replay, settings);
    }
    if (attempt.step && attempt.refusals.length > 0 && attempt.refusals.length > excused())
      attempt = { ...attempt, step: undefined, fault: new Refusal(attempt.refusals) };

    if (corrected && !attempt.step) throw attempt.fault;
    if (!corrected) {
      const kept = this.asStored(step);
      if (stored && !attempt.step && !before()?.step) return this.unplayable(stored, attempt.fault);
      const unmoved = !attempt.affected && !replay.altered;
      if (unmoved || (attempt.step && sameStep(attempt.step, kept.step))) return kept;
      // One that had lapsed comes back only if the correction is why.
      if (!stored && refusalsOf(before())?.length === 0) return kept;
    }
    if (attempt.step) return this.woven(replay, settings, attempt, stored && before());

    // One animal's absence does not undo what was done for the others.
    const fewer = withoutAbsent(step.command, this.state);
    const remedies: [Replay, typeof settings][] = fewer ? [[{ was, step: { ...step, command: fewer } }, settings]] : [];
    if (stored && attempt.fault instanceof Refusal && this.options.overrule !== undefined)
      remedies.push([replay, { overrule: this.options.overrule }]);
    for (const remedy of remedies) {
      const again = this.attempt(...remedy);
      if (again.step) return this.woven(...remedy, again, stored && before());
    }
    return this.inert(step, this.whyLapsed(attempt.fault));
  }

  /** With a module off, its actions and inputs are unknown words, and the error for those would not say why. */
  private whyLapsed(fault: Error): string {
    const [was, now] = [this.old, this.state].map((state) => rulesetIn(this.campaign.ruleset, state)) as [
      Ruleset,
      Ruleset,
    ];
    const off = was.choices().filter(({ id, on }) => on && !now.mix[id]);
    if (fault instanceof Refusal || off.length === 0) return fault.message;
    return `At that point the campaign does not play by ${listed(off.map(({ name }) => name))}.`;
  }

  /** Today's rules cannot play it even as it stood, so it can only be kept. */
  private unplayable(step: Step, fault: Error): Told {
    if (!namesAny(step, this.differences)) return this.asStored(step);
    throw new InputError(
      `Entry ${step.origin} depends on this correction, and today's rules cannot play it again: ${fault.message} Strike that entry first. Nothing was changed.`,
    );
  }

  /** Dice that the journal lacks are rolled unseen, so that nobody is asked for one that would not be kept; `asked` says for whom they are. */
  private attempt(replay: Replay, settings: Partial<RerunOptions>, asked?: (subject: Id) => boolean): Attempt {
    const { step } = replay;
    const { missing, rolled } = this.options;
    const lacking = new Set<Id>();
    const source = (subject: Id): DiceSupply => {
      lacking.add(subject);
      return asked?.(subject) ? missing : rolled;
    };
    const otherwise = knownDice(this.campaign.spareDice, {
      total: (purpose, range) => source(purpose[1]).total(purpose, range),
      face: (purpose, sides, current) => source(purpose[1]).face(purpose, sides, current),
    });
    const draw = this.dice.drawFor(step, clockOf(this.state) - step.at, otherwise);
    let affected = false;
    const played = rerun(this.campaign.ruleset, this.state, step, {
      ...settings,
      dice: replay.dice ?? draw,
      names: replay.typed ? this.campaign.state.names : undefined,
      witness: (collection, key) => {
        affected ||= this.differences.has(collection, key);
      },
    });
    return { ...played, taken: draw.taken, lacking, affected };
  }

  /** The attempt where the correction makes a difference, and the stored step everywhere else. */
  private woven(replay: Replay, settings: Partial<RerunOptions>, first: Attempt, before: Rerun | undefined): Told {
    const withDice = (asked: (subject: Id) => boolean): Attempt & { step: Step } => {
      const attempt = [...first.lacking].some(asked) ? this.attempt(replay, settings, asked) : first;
      if (!attempt.step) throw attempt.fault;
      return attempt;
    };
    const { was } = replay;
    if (!was || !before?.step || sameStep(before.step, was)) {
      const { step, taken } = withDice(() => true);
      return { step, dice: taken };
    }

    // The rules have changed since it was played.
    const shift = clockOf(this.state) - was.at;
    const [kept, today] = [shifted(was, shift), shifted(before.step, shift)];
    const weaveOf = (fresh: Step): Weave =>
      new Weave({ kept, today, fresh }, this.old, this.state, replay.corrected === true);
    const guess = weaveOf(first.step as Step);
    const diceCorrected = replay.dice !== undefined || !alike(replay.step.dice, was.dice);
    checkDieKeys(was, before.step, (subject) => diceCorrected || guess.changes(subject));
    const { step: fresh, taken } = withDice((subject) => guess.changes(subject));
    const weave = weaveOf(fresh);
    const { threads, changed, retold } = weave;
    let step = weave.step();
    if (!fits(this.campaign.ruleset, this.state, step)) {
      checkDieKeys(was, before.step, () => true);
      for (const thread of threads.differing(kept, fresh, "all")) changed.add(thread);
      step = fresh;
    }

    if ([...retold].some((thread) => changed.has(thread)))
      this.noteRuleChange(was, threads.woven(was, before.step, changed));
    const isFresh = (die: Die): boolean => weave.changes(die[1]);
    return { step, dice: [...[...taken].filter(isFresh), ...replay.step.dice.filter((die) => !isFresh(die))] };
  }

  private noteRuleChange(was: Step, today: Step): void {
    const after = (step: Step): State => {
      const state = copyOfState(this.old);
      applyStep(state, step);
      return state;
    };
    this.ruleChanges.push({
      step: was,
      states: this.ruleChanges.length < MOST_STATES ? [after(was), after(today)] : undefined,
    });
  }
}
