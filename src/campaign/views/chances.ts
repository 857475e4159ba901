import { InputError, Refusal } from "../../basics/errors.ts";
import type { Action } from "../contract/action.ts";
import { readFields } from "../contract/field.ts";
import type { Button } from "../contract/sheet.ts";
import { CampaignLookup } from "../play/lookup.ts";
import { type Prospect, prospectOf } from "../play/prospects.ts";
import { unlessSecret } from "../play/secrets.ts";
import type { WorldView } from "../play/world-view.ts";
import type { RawInput } from "../state/records.ts";

/** A half-filled form is normal, so what cannot be read or worked out yet is left out, as is what reads a secret. */
export function unlessUnready<Result>(work: () => Result): Result | undefined {
  try {
    return unlessSecret(work);
  } catch (fault) {
    if (fault instanceof InputError || fault instanceof Refusal) return undefined;
    throw fault;
  }
}

/** What the viewer may know of how an action would go, with its input as a person gives it. */
export function prospectFor(action: Action, viewer: WorldView, input: RawInput): Prospect | undefined {
  const world = viewer.guarded();
  return unlessUnready(() => prospectOf(action, world, readFields(action.fields, input, new CampaignLookup(world))));
}

/** The button with the odds of really pressing it, where its action has any. */
export function withChance(button: Button, world: WorldView): Button {
  const { command } = button;
  const action = command.type === "do" && !button.chance ? world.ruleset.actions[command.action] : undefined;
  if (command.type !== "do" || !action || !(action.roll || action.starts)) return button;
  const { hope, reasons = [] } = prospectFor(action, world, command.input) ?? {};
  // What cannot fail needs no figure, and a form may yet be filled in so that it is not refused.
  if (!hope || hope.value === 1 || (button.form && reasons.length > 0)) return button;
  const known = world.player !== undefined || prospectFor(action, world.asAnyPlayer(), command.input) !== undefined;
  const rolls = button.rolls ?? ((action.roll && !button.form && reasons.length === 0) || undefined);
  return { ...button, rolls, chance: { ...hope, public: known ? undefined : false } };
}
