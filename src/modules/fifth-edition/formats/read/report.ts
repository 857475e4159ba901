import { ABILITIES, type Creature } from "../../creature.ts";
import { damageOf, damageTypesIn, partsIn } from "../../damage-types.ts";
import { WORDED } from "../../wording.ts";

const ALWAYS_GIVEN = ["size", "type", "cr", "hitDice", ...ABILITIES, "ac", "hp"] as const;

/** The whole creature, for scripts. The main figures are null where its file is silent. */
export function importReport(creature: Creature): { name: string } & Record<string, unknown> {
  const { languages, alignment, traits = [], attacks = [] } = creature;
  return {
    ...creature,
    ...Object.fromEntries(ALWAYS_GIVEN.map((key) => [key, creature[key] ?? null])),
    hasLanguages: languages === undefined ? null : languages !== "none",
    unaligned: alignment === undefined ? null : alignment.includes("unaligned"),
    traits: traits.map(({ name, text = null }) => ({ name, text })),
    attacks: attacks.map((attack) => {
      const { damageType, extraDamage, bonus = null, saveDamage, ...rest } = attack;
      const typed = ({ dice, type }: { dice: string; type?: string }): object => ({ dice, type: type ?? null });
      return {
        ...rest,
        bonus,
        damage: damageOf(attack).map(typed),
        saveDamage: saveDamage && partsIn(saveDamage).map(typed),
      };
    }),
  };
}

/** Without the wording, on which copies of one book differ. */
export function essenceOf({ armor, ...creature }: Creature): Creature {
  const types = (text: string | undefined): string =>
    damageTypesIn(text)
      .map(({ type, only }) => (only ? `${type}*` : type))
      .sort()
      .join();
  return {
    ...creature,
    ...Object.fromEntries(WORDED.map((list) => [list, creature[list]?.map(({ text, ...figures }) => figures)])),
    vulnerabilities: types(creature.vulnerabilities),
    resistances: types(creature.resistances),
    immunities: types(creature.immunities),
  };
}
