import { InputError } from "../../basics/errors.ts";
import type { Action } from "../contract/action.ts";
import type { Fields, Values } from "../contract/field.ts";
import { core } from "../contract/kit.ts";
import type { Session } from "../play/session.ts";
import type { Parts } from "../state/records.ts";

/** An action that every ruleset has. Unlike a ruleset's own, it can reach the whole session. */
export function sharedAction<F extends Fields>(
  action: Omit<Action<Parts, F>, "run" | "name"> & { run(play: Session, input: Values<F>): void },
): Action {
  // Its name is the key that it is listed under.
  return action as unknown as Action;
}

/** Either of the two, for actions that suit both. */
export const animalOrHandler = { animal: core.animal().optional(), handler: core.handler().optional() };

export function theSubject<A, H>({ animal, handler }: { animal?: A; handler?: H }): A | H {
  const subject = animal ?? handler;
  if (!subject || (animal && handler)) throw new InputError("Name either an animal or a handler.", "animal");
  return subject;
}
