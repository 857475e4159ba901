import { type Loose, line, record } from "../../../../formats/loose.ts";

/** An actor's `system`, from which Foundry works out every bonus. */
export type Actor = { system: Loose; trained: number; bonusOf: (ability: unknown) => number };

export function systemOf(document: Loose): Loose {
  return record(document.system ?? document.data);
}

/** The dice and the sum of a formula such as "1d6 + @mod + 1"; nothing if it holds anything else. */
export function worked(actor: Actor, formula: unknown, mod: number = 0): { dice: string; flat: number } | undefined {
  const written = line(formula);
  // Most of an actor's scores of bonuses are empty.
  if (!written) return { dice: "", flat: 0 };
  const sum = written
    .replace(/\[[^[\]]*\]| /g, "")
    .replace(/@abilities\.(\w{3})\.mod/g, (_, ability) => String(actor.bonusOf(ability)))
    .replace(/@(?:attributes\.)?prof\b/g, String(actor.trained))
    .replaceAll("@mod", String(mod));
  const total = { dice: "", flat: 0 };
  for (const term of sum.replaceAll("--", "+").split(/\+|(?=-)/)) {
    if (/^\d+d\d+$/.test(term)) total.dice += (total.dice && "+") + term;
    else total.flat += Number(term);
  }
  return Number.isNaN(total.flat) ? undefined : total;
}

export function flat(actor: Actor, ...formulas: unknown[]): number {
  return formulas.reduce<number>((sum, formula) => sum + (worked(actor, formula)?.flat ?? 0), 0);
}
