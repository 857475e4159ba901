import type { Option } from "../campaign/contract/field.ts";
import type { Telling } from "../campaign/contract/world.ts";
import { isAnimal, type Subject } from "../campaign/state/records.ts";

// Small things that every module's actions say.

/** How the journal marks, for all to see, a thing that went well or badly. */
export function verdict(isGood: boolean, badge?: string): Telling {
  return { public: true, tone: isGood ? "good" : "bad", badge };
}

/** The input that names this one to an action that suits animals and handlers alike. */
export function naming(who: Subject): { animal: string } | { handler: string } {
  return isAnimal(who) ? { animal: who.name } : { handler: (who as Subject).name };
}

/** For a form: each name as a choice. */
export function optionsOf(names: Iterable<string> = []): Option[] {
  return [...names].map((value) => ({ value, label: value }));
}
