import type { Roller } from "../../dice/roller.ts";
import type { Animal, Parts, RawInput } from "../state/records.ts";
import type { ActionRef } from "./commands.ts";
import type { Fields, Input, Option, Values } from "./field.ts";
import type { Work } from "./project.ts";
import type { Reasons } from "./reasons.ts";
import type { Play, World } from "./world.ts";

/** What a form adds to an action's fields, given what has been filled in so far. A player gets none that read a secret. */
export interface FormHelp {
  /** In place of the action's own, where the input settles what it does: "Add a track". */
  label?: string;
  /** Starting values, which are sent unless they are changed. */
  values?: RawInput;
  /** What holds if an input is left empty. It is shown and not sent, so that it follows a later correction. */
  derived?: RawInput;
  /** Choices that fit this subject, in place of a field's own. */
  options?: Record<string, Option[]>;
  /** The cost or the time. What the guards refuse comes before it, and with none the chance is shown. */
  hint?: string;
}

/** One of an action's `outcomes`, alone or with whatever else the dice decided. */
export type Rolled = string | { outcome: string };

/** Play, the chance on a button, the hint on a form and the questions all call the same `guards` and `roll`. */
export interface Action<S extends Parts = Parts, F extends Fields = Fields, Result extends Rolled = Rolled>
  extends ActionRef<Input<F>> {
  label: string;
  summary: string;
  /** With a field `animal`, it stands on that animal's sheet and can be done for several at once. */
  fields: F;
  /** A player may do it for their own animals without asking the GM, so long as no secret comes into it. */
  players?: boolean;
  /** Players are not offered it, even as a request. */
  gmOnly?: boolean;
  /** Marked in the journal as the GM's word over the rules'. */
  overrules?: boolean;
  /** It can be done for an animal that has been sold or has died. */
  forDeparted?: boolean;
  /** Whether it is worth offering for this animal. Uses no secret. */
  offered?(animal: Animal<S>, world: World<S>): boolean;
  /** Whether it is worth offering at all just now. */
  available?(world: World<S>): boolean;
  form?(world: World<S>, input: Partial<Values<F>>): FormHelp;
  /** Every reason for which the rules refuse it. The GM can overrule them, so `roll` and `run` must bear that. */
  guards?(world: World<S>, input: Values<F>): Reasons;
  /** How `roll` can come out: the one hoped for first, and last the one that a refusal counts as. */
  outcomes?: readonly string[];
  /** The dice on which it turns. It changes nothing. */
  roll?(world: World<S>, input: Values<F>, roller: Roller): Result;
  /** The project that `run` begins, whose chance is then the action's. */
  starts?(world: World<S>, input: Values<F>): Work<S>;
  run(play: Play<S>, input: Values<F>, rolled: Result): void;
}

export type Actions = Record<string, Action>;
