import { at, type Loose, line, list, record, records } from "../../../../formats/loose.ts";
import { ABILITIES, type Attack } from "../../creature.ts";
import { type DamagePart, partsText } from "../../damage-types.ts";
import { attackTitle } from "../../wording.ts";
import { wordingOf } from "./attack-wording.ts";
import { diceOf, withDamage } from "./attacks.ts";
import type { Paragraph, Sections } from "./features.ts";
import { type Actor, flat, systemOf, worked } from "./foundry-formulas.ts";
import { descriptionOf } from "./foundry-text.ts";
import { defined, plus } from "./terms.ts";

const SECTION_OF: [RegExp, keyof Sections][] = [
  [/^action$/, "actions"],
  [/^bonus$/, "bonusActions"],
  [/^reaction/, "reactions"],
  [/^legendary$/, "legendaryActions"],
];

/** An actor's features and weapons, each under its heading. */
export function sectionsOfItems(actor: Actor, name: string, items: Loose[]): Sections {
  const sections: Sections = {};
  for (const item of items) {
    const section = sectionOf(item);
    if (!section) continue;
    const figures = figuresOf(actor, item);
    const description = descriptionOf(item, { actor, name, items, figures });
    const paragraph: Paragraph = {
      name: titleOf(item),
      text: description || (figures && wordingOf({ name: "", ...figures })),
      figures,
    };
    sections[section] = [...(sections[section] ?? []), paragraph];
  }
  return sections;
}

function sectionOf(item: Loose): keyof Sections | undefined {
  if ((item.type !== "feat" && item.type !== "weapon") || /^(?:Legendary|Lair) Actions$/.test(line(item.name)))
    return undefined;
  if (list(systemOf(item).properties).includes("trait")) return "traits";
  const kinds = activitiesOf(item).map((activity) => line(at(activity.activation, "type")));
  const section = SECTION_OF.find(([kind]) => kinds.some((one) => kind.test(one)))?.[1];
  return section ?? (item.type === "feat" && !kinds.includes("lair") ? "traits" : undefined);
}

function titleOf(item: Loose): string {
  const { uses, recharge } = systemOf(item);
  const name = line(item.name);
  if (name.includes("(")) return name;
  const { period, formula } = record(list(at(uses, "recovery"))[0]);
  if (period === "day" && Number(at(uses, "max"))) return `${name} (${line(at(uses, "max"))}/Day)`;
  return attackTitle({ name, recharge: Number(period === "recharge" ? formula : at(recharge, "value")) });
}

/** Before version 4 an item was its own activity. */
function activitiesOf(item: Loose): Loose[] {
  const system = systemOf(item);
  if (system.activities) return records(Object.values(record(system.activities)));
  const shared = { activation: system.activation };
  const kind = line(system.actionType);
  const parts = list(at(system.damage, "parts"))
    .map(list)
    .map(([formula, type]) => ({ custom: { enabled: true, formula }, types: [type] }));
  const damage = { includeBase: false, parts };
  const isAttack = /^[mr][ws]ak$/.test(kind);
  const attack = {
    ability: system.ability,
    bonus: system.attackBonus ?? at(system.attack, "bonus"),
    flat: at(system.attack, "flat"),
    type: { value: kind.startsWith("r") ? "ranged" : "melee" },
  };
  const { ability, dc, scaling } = record(system.save);
  const save = { ability, dc: { calculation: scaling === "flat" ? "" : scaling, formula: dc } };
  return [
    { ...shared, type: isAttack ? "attack" : "utility", attack, damage },
    ...(ability ? [{ ...shared, type: "save", save, damage: isAttack ? {} : damage }] : []),
  ];
}

/** What the sheet itself would roll. Old packs leave many a save, and some attacks, to the item's description. */
function figuresOf(actor: Actor, item: Loose): Partial<Attack> | undefined {
  const system = systemOf(item);
  const activities = activitiesOf(item);
  const strike = activities.find((activity) => activity.type === "attack");
  const rider = activities.find((activity) => activity.type === "save");
  if (!strike && !rider) return undefined;

  const mod = attackModifier(actor, system, record(strike?.attack));
  const figures: Partial<Attack> = withDamage(damageOf(actor, system, strike ?? rider ?? {}, mod));
  if (strike) {
    const { bonus, flat: isFlat } = record(strike.attack);
    const training = Number(system.proficient ?? 1) * actor.trained;
    figures.bonus = isFlat ? flat(actor, bonus) : mod + training + flat(actor, bonus, system.magicalBonus);
    Object.assign(figures, distancesOf(system, strike));
  }
  if (rider) {
    const { calculation, formula } = record(at(rider.save, "dc"));
    const ability = /^spell/.test(line(calculation)) ? at(actor.system.attributes, "spellcasting") : calculation;
    figures.saveAbility = ABILITIES.find((known) => known === list(at(rider.save, "ability"))[0]);
    // In a DC's own formula, @mod is that of the ability with which the target saves.
    const custom = worked(actor, formula, actor.bonusOf(figures.saveAbility))?.flat || undefined;
    figures.saveDc = calculation ? 8 + actor.trained + actor.bonusOf(ability) : custom;
    const failing = damageOf(actor, system, rider, mod);
    if (strike) figures.saveDamage = partsText(failing);
    if (failing.length > 0 && at(rider.damage, "onSave") === "half") figures.half = true;
  }
  return defined(figures);
}

/** Before version 4 a reach was kept as a range; since then one of 5 feet may be left out. */
function distancesOf(item: Loose, strike: Loose): Pick<Attack, "reach" | "range"> {
  const { value, long, reach } = record(item.range);
  const isRanged = at(strike.attack, "type", "value") === "ranged" || line(at(item.type, "value")).endsWith("R");
  const range = Number(value) && (isRanged || Number(long)) ? [value, long].filter(Number).join("/") : undefined;
  const feet = reach ?? (range ? undefined : value) ?? (item.activities && item.range ? 5 : undefined);
  return { range, reach: isRanged || !/^\d+$/.test(line(feet)) ? undefined : Number(feet) };
}

function attackModifier(actor: Actor, item: Loose, attack: Loose): number {
  if (attack.ability === "none") return 0;
  if (attack.ability === "spellcasting") return actor.bonusOf(at(actor.system.attributes, "spellcasting"));
  if (attack.ability) return actor.bonusOf(attack.ability);
  const kind = line(at(item.type, "value") ?? item.weaponType);
  const isFinesse = list(item.properties).includes("fin") || at(item.properties, "fin") === true;
  if (isFinesse || (kind === "natural" && item.activities)) return Math.max(actor.bonusOf("str"), actor.bonusOf("dex"));
  return actor.bonusOf(kind.endsWith("R") || at(attack.type, "value") === "ranged" ? "dex" : "str");
}

function formulaOf(part: unknown): string {
  const { number, denomination, bonus, custom } = record(part);
  if (at(custom, "enabled")) return line(at(custom, "formula"));
  return [number && denomination ? `${line(number)}d${line(denomination)}` : "", line(bonus)].filter(Boolean).join("+");
}

function damageOf(actor: Actor, item: Loose, activity: Loose, mod: number): DamagePart[] {
  const base = at(item.damage, "base");
  const hasBase = activity.type === "attack" && at(activity.damage, "includeBase") !== false;
  return [...(hasBase ? [base] : []), ...list(at(activity.damage, "parts"))].flatMap((part) => {
    const formula = formulaOf(part);
    const total = formula ? worked(actor, formula, mod) : undefined;
    const type = line(list(at(part, "types"))[0]) || undefined;
    if (!total || type === "healing") return [];
    // A weapon adds its ability to its own dice unless the formula already does.
    if (part === base && total.dice && !formula.includes("@mod")) total.flat += mod;
    if (part === base) total.flat += flat(actor, item.magicalBonus);
    return { dice: total.dice ? diceOf(total.dice + plus(total.flat)) : String(Math.max(0, total.flat)), type };
  });
}
