import { forField, InputError } from "../../basics/errors.ts";
import { number, signed } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Parts } from "../../campaign/state/records.ts";
import { parseDice, rangeOf } from "../../dice/notation.ts";
import { type Roll, type Roller, sumOf } from "../../dice/roller.ts";
import { formulaField, type Resolved, resolved, throwsDice, withStandIns } from "./formula.ts";
import { figureOfPair, type NamedFigure, type Pair } from "./named-figures.ts";

// A roll that a GM defines in a form: what is thrown, and what counts as a success.

const TESTS = {
  "at-least": "At or over",
  "at-most": "At or under",
  opposed: "Opposed",
  pool: "Pool",
} as const;

export const formulaRollFields = {
  roll: formulaField("Roll").optional().help("Such as 2d6 + Skill."),
  test: field.choice("Success is", TESTS).or("at-least").help("In a pool, each die that reaches the target."),
  target: formulaField("Target").optional().help("A number or a figure; if opposed, dice."),
};

export type FormulaRoll = Values<typeof formulaRollFields>;

/** Reads formulas for an animal and its handler, or for nobody, and remembers which secrets went into them. */
export class Formulas {
  private readonly secrets: Set<string>;

  /** `secrets` hide the formulas themselves. */
  constructor(
    private readonly figureFor: (name: string) => NamedFigure,
    secrets: readonly string[] = [],
  ) {
    this.secrets = new Set(secrets);
  }

  static of<S extends Parts>(pair: Pair<S>, world: World<S>, secrets?: readonly string[]): Formulas {
    return new Formulas((name) => figureOfPair(pair, name, world), secrets);
  }

  static ofNobody(): Formulas {
    return new Formulas((name) => {
      throw new InputError(`"${name}" is neither dice nor a number. Only an animal or a handler has named figures.`);
    });
  }

  /** Who may see what has been read so far. */
  get audience(): true | string[] {
    return this.secrets.size === 0 || [...this.secrets];
  }

  /** An error points at `input`. */
  dice(formula: string, input: string): Resolved {
    const numberFor = (name: string): number => {
      const { value, public: audience } = this.figureFor(name);
      for (const secret of audience === true ? [] : audience) this.secrets.add(secret);
      return value;
    };
    return forField(input, () => resolved(formula, numberFor));
  }

  number(formula: string, input: string): number {
    checkFixed(formula, input);
    const { dice, modifiers } = this.dice(formula, input);
    return rangeOf(dice)[0] + sumOf(modifiers);
  }
}

export function checkFixed(formula: string, input: string): void {
  if (throwsDice(withStandIns(formula)))
    throw new InputError(`"${formula}" has dice in it, where a number or a figure is wanted.`, input);
}

function checkPool(roll: Resolved): void {
  const pool = parseDice(roll.dice);
  if (pool.kind !== "dice" || pool.target !== undefined || roll.modifiers.length > 0)
    throw new InputError("A pool is dice of one kind, with nothing added: 5d6, or (Charm + 2)d10.", "roll");
}

/** All that can be told of it without anyone's figures. */
export function checkFormulaRoll({ roll, test, target }: FormulaRoll): void {
  if (roll === undefined && target !== undefined) throw new InputError("A target needs a roll, such as 2d6.", "roll");
  if (roll === undefined) return;
  if (!throwsDice(withStandIns(roll)))
    throw new InputError(`"${roll}" throws no dice. Give a roll such as 2d6 or d20 + Skill.`, "roll");
  if (test === "pool") checkPool(withStandIns(roll));
  if (target === undefined && test !== "at-least")
    throw new InputError("Give the target, or the opposing roll.", "target");
  if (target !== undefined && test !== "opposed") checkFixed(target, "target");
}

/** A formula roll with its numbers filled in. */
export interface Attempt {
  /** Ours, as it is thrown. */
  roll: Roll;
  /** "2d6 +1 Skill for 9 or more". */
  text: string;
  /** "for 9 or more". */
  needs: string;
  /** A count of successes, which only a pool takes past 1. A tie in an opposed roll is 0, and a failure is −1. */
  successes(roller: Roller): number;
}

/** "2d6 +1 Skill". */
export function rollText({ dice, modifiers = [] }: Pick<Roll, "dice" | "modifiers">): string {
  return [dice, ...modifiers.map(({ label, value }) => `${signed(value)} ${label}`)].join(" ");
}

/** `purpose` keys and labels its dice. */
export function attemptOf(
  formulaRoll: Required<FormulaRoll>,
  formulas: Formulas,
  purpose: Pick<Roll, "rule" | "label">,
): Attempt {
  checkFormulaRoll(formulaRoll);
  const worded = (roll: Roll, target: string): Pick<Attempt, "text" | "needs"> => {
    const needs = needsText(formulaRoll.test, target);
    return { text: `${rollText(roll)} ${needs}`, needs };
  };
  const ours = formulas.dice(formulaRoll.roll, "roll");
  if (formulaRoll.test === "opposed") {
    const rival = formulas.dice(formulaRoll.target, "target");
    const roll = { ...purpose, ...ours, public: formulas.audience };
    const theirs = { ...rival, rule: `${purpose.rule}-opposed`, label: "Opposing roll", public: roll.public };
    const successes = (roller: Roller): number => ({ win: 1, tie: 0, loss: -1 })[roller.rollOff(roll, theirs)];
    return { roll, ...worded(roll, rollText(theirs)), successes };
  }
  const target = formulas.number(formulaRoll.target, "target");
  const roll = { ...purpose, ...ours, public: formulas.audience };
  const words = worded(roll, number(target));
  if (formulaRoll.test === "pool") {
    const pool = { ...roll, dice: formulas.dice(`${roll.dice}>=${Math.max(0, target)}`, "roll").dice };
    return { roll, ...words, successes: (roller) => roller.total(pool) || -1 };
  }
  const check = formulaRoll.test === "at-most" ? { ...roll, atMost: target } : { ...roll, atLeast: target };
  return { roll, ...words, successes: (roller) => (roller.check(check) ? 1 : -1) };
}

function needsText(test: FormulaRoll["test"], target: string): string {
  return {
    "at-least": `for ${target} or more`,
    "at-most": `for ${target} or less`,
    opposed: `against ${target}`,
    pool: `with a success for each ${target} or more`,
  }[test];
}

/** As it was written: "2d6 + Skill for 9 or more". */
export function formulaRollText({ roll = "", test, target }: FormulaRoll): string {
  return target === undefined ? roll : `${roll} ${needsText(test, target)}`;
}
