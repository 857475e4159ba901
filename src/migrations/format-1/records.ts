import type { Old } from "../../campaign/contract/migration.ts";
import { copied } from "../../campaign/state/patch.ts";
import { ninja } from "./ninja.ts";
import { osr } from "./osr.ts";
import type { OldRuleset } from "./ruleset.ts";
import { shadowrun } from "./shadowrun.ts";
import { strife } from "./strife.ts";
import { valenor } from "./valenor.ts";

export const OLD_RULESETS: Record<string, OldRuleset> = { valenor, strife, shadowrun, osr, ninja };

/** A format-1 record, which already has today's ids, in today's shape. `priceOf` finds what an animal was sold for. */
export function reshaped(
  ruleset: OldRuleset,
  [collection, key]: [string, string],
  old: Old,
  priceOf: (animal: Old) => string | undefined,
): Old {
  if (collection === "campaign" && key === "data") return ruleset.world(copied(old));
  const record = copied(old);
  if (collection === "campaign" && key === "rulings") {
    record.workingHours ??= 8;
    ruleset.rulings?.(record);
  }
  if (collection === "house") ruleset.entry?.(record, key.slice(0, key.indexOf("/")));
  for (const call of (collection === "decisions" ? record.choices : collection === "animals" && record.queue) || [])
    if (call.action) ruleset.call?.(call);
  if (collection !== "animals" && collection !== "handlers") return record;

  const { data, ...subject } = record;
  subject.conditions = subject.conditions.map((name: string) => ({ name }));
  if (collection === "handlers") ruleset.handler(subject, data);
  else {
    if (subject.gone?.how === "sold") subject.gone.price = priceOf(subject);
    ruleset.animal(Object.assign(subject, { bonds: {} }), data);
  }
  return copied(subject);
}
