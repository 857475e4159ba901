import type { Fields, Values } from "../contract/field.ts";
import type { Action } from "../contract/ruleset.ts";
import type { Session } from "../play/session.ts";
import type { Parts } from "../state/records.ts";

/** An action that every ruleset has. Unlike a ruleset's own, it can reach the whole session. */
export function sharedAction<F extends Fields>(
  action: Omit<Action<Parts, F>, "run"> & { run(play: Session, input: Values<F>): void },
): Action {
  return action as unknown as Action;
}
