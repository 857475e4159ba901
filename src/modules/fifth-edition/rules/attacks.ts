import { capitalised, didYouMean, InputError, listed, orFault, type Roller, rangeOf, slug } from "../../../kit.ts";
import { ABILITY_NAMES, type Attack, type Creature } from "../creature.ts";
import { type DamagePart, damageOf, partsIn } from "../damage-types.ts";
import { FIGURES } from "../state.ts";
import { d20, type Leaning } from "./d20.ts";

export const MULTIATTACK = "Multiattack";

export const RESULTS = ["critical", "hit", "miss"] as const;
export type AttackResult = (typeof RESULTS)[number];

export interface Damage {
  points: number;
  type?: string;
}

export const totalDamage = (damage: readonly Damage[]): number => damage.reduce((sum, { points }) => sum + points, 0);

/** Without what is in brackets or a final s, so that "claw" finds "Claws" and "Claws (Bear Form Only)". */
const stem = (name: string): string => slug(name.replace(/\(.*/, "").trim()).replace(/s$/, "");

function attackNamed({ attacks = [] }: Creature, name: string): Attack | undefined {
  return attacks.find((one) => slug(one.name) === slug(name)) ?? attacks.find((one) => stem(one.name) === stem(name));
}

/** Each attack of its Multiattack, in order. */
export function multiattackOf(creature: Creature): Attack[] {
  return (creature.multiattack ?? []).flatMap(({ attack, times }) => {
    const found = attackNamed(creature, attack);
    return found ? Array.from({ length: times }, () => found) : [];
  });
}

/** Its usual one comes first. */
export function attackNames(creature: Creature): string[] {
  const names = (creature.attacks ?? []).map(({ name }) => name);
  return multiattackOf(creature).length > 0 ? [MULTIATTACK, ...names] : names;
}

/** What it does under this name, or else under its usual one. */
export function routineOf(creature: Creature, who: string, given?: string): Attack[] {
  const names = attackNames(creature);
  const name = given ?? names[0];
  if (name === undefined || names.length === 0)
    throw new InputError(`${who} has no attacks. Enter one among its figures.`, "with");
  const routine =
    slug(name) === slug(MULTIATTACK) ? multiattackOf(creature) : [attackNamed(creature, name) ?? []].flat();
  if (routine.length > 0) return routine;
  const mend = didYouMean(name, names) || ` It has ${listed(names)}.`;
  throw new InputError(`${who} has no attack called "${name}".${mend}`, "with");
}

export const isMelee = ({ reach, range }: Attack): boolean => reach !== undefined || range === undefined;

/** A critical hit throws every die twice, and adds the rest once. No part is less than 0. */
export function rollDamage(name: string, parts: readonly DamagePart[], roller: Roller, critical?: boolean): Damage[] {
  return parts.map(({ dice: usual, type }) => {
    if (orFault(() => rangeOf(usual)) instanceof InputError)
      throw new InputError(`The damage of ${name}, "${usual}", cannot be rolled. Write it as dice, such as 2d4+2.`);
    const dice = critical ? usual.replace(/(\d*)d(?=\d)/gi, (_, times) => `${2 * Number(times || 1)}d`) : usual;
    const label = type ? `${capitalised(type)} damage` : "Damage";
    return { points: Math.max(0, roller.total({ rule: "damage", label, dice, public: FIGURES })), type };
  });
}

export interface Aim extends Leaning {
  /** With none, only a natural 1 misses, and the table judges the total. */
  against?: number;
  /** Any hit is critical. */
  exposed?: boolean;
}

export interface Strike {
  result: AttackResult;
  /** Absent where the target saves instead. */
  total?: number;
  damage: Damage[];
}

/** One attack: its d20s and then, on a hit, each part of its damage. */
export function strike(attack: Attack, aim: Aim, roller: Roller): Strike {
  const { name, bonus } = attack;
  if (bonus === undefined) return { result: "hit", damage: rollDamage(name, damageOf(attack), roller) };
  const total = roller.total(d20("attack", `${name} to hit`, aim, [{ label: "attack bonus", value: bonus }]));
  const natural = total - bonus;
  if (natural <= 1 || (natural < 20 && total < (aim.against ?? total))) return { result: "miss", total, damage: [] };
  const critical = natural >= 20 || aim.exposed;
  return { result: critical ? "critical" : "hit", total, damage: rollDamage(name, damageOf(attack), roller, critical) };
}

/** "2d4+2 piercing and 1d4 poison". */
export function partsInWords(parts: readonly DamagePart[]): string {
  return listed(parts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)));
}

/** The save that it calls for: "DC 11 Strength or prone". */
export function riderText({ bonus, saveDc, saveAbility, saveDamage, condition, half }: Attack): string | undefined {
  const harm = [partsInWords(partsIn(saveDamage)), condition ?? ""].filter(Boolean);
  if (saveDc === undefined) return undefined;
  const save = `DC ${saveDc} ${saveAbility ? ABILITY_NAMES[saveAbility] : "save"}`;
  if (harm.length > 0) return `${save} or ${listed(harm)}${half ? " (half damage on a save)" : ""}`;
  return half ? `${save} for half` : `${save}${bonus === undefined ? " to avoid it" : saveAbility ? " save" : ""}`;
}
