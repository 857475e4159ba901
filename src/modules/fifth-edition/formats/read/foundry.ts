import { at, isRecord, type Loose, line, list, record, records } from "../../../../formats/loose.ts";
import { withoutLinks } from "../../../../formats/markup.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, type Attack } from "../../creature.ts";
import { attackOf, diceOf, wordingOf } from "./attacks.ts";
import { eachAbility, type Mapping, sensesOf } from "./mapping.ts";
import type { Feature } from "./normalise.ts";
import { MODES, modifier, plus, proficiency, SKILLS } from "./terms.ts";

/** An actor's `system`, from which Foundry works out every bonus. */
type Actor = { system: Loose; trained: number; bonusOf: (ability: unknown) => number };

function systemOf(document: Loose): Loose {
  return record(document.system ?? document.data);
}

export const FOUNDRY: Mapping = {
  format: "Foundry VTT",
  recognises: (entry) => isRecord(systemOf(entry).abilities) && /^npc/i.test(line(entry.type)),
  draft(entry) {
    const system = systemOf(entry);
    const [attributes, details, traits] = [record(system.attributes), record(system.details), record(system.traits)];
    const bonusOf = (ability: unknown): number => modifier(at(system.abilities, line(ability), "value"));
    const actor = { system, trained: proficiency(details.cr), bonusOf };
    const items = records(entry.items);
    const skills = skillsOf(actor);
    const { movement, senses } = attributes;
    const unitOf = (distances: unknown): string => (at(distances, "units") === "m" ? "m" : "ft.");
    const range = (sense: string): unknown => at(senses, "ranges", sense) ?? at(senses, sense);
    const source = system.source ?? details.source;
    return {
      name: entry.name,
      source: isRecord(source) ? source.book || source.custom : source,
      size: traits.size,
      type: isRecord(details.type)
        ? details.type.value === "custom"
          ? details.type.custom
          : details.type.value
        : details.type,
      tags: at(details.type, "swarm") && "swarm",
      alignment: details.alignment,
      cr: details.cr,
      hitDice: /d\d/.test(line(at(attributes.hp, "formula"))) ? at(attributes.hp, "formula") : undefined,
      hp: at(attributes.hp, "max"),
      ac: armourClass(actor, items),
      ...eachAbility((short) => at(system.abilities, short, "value")),
      languages: traits.languages === undefined ? undefined : languagesOf(record(traits.languages)),
      speed: movement
        ? MODES.map((mode) => `${mode} ${line(at(movement, mode))} ${unitOf(movement)}`)
        : [at(attributes.speed, "value"), at(attributes.speed, "special")],
      skills,
      saves: eachAbility((short) => trainedBonus(actor, at(system.abilities, short), short, "proficient", "save")),
      senses: senses ? sensesOf(range, 10 + (skills.perception ?? bonusOf("wis")), unitOf(senses)) : traits.senses,
      traits: items.filter(isTrait).map((item) => item.name),
      actions: items.filter((item) => !isTrait(item)).flatMap((item) => actionOf(actor, item) ?? []),
    };
  },
};

/** The dice and the sum of a formula such as "1d6 + @mod + 1"; nothing if it holds anything else. */
function worked(actor: Actor, formula: unknown, mod: number = 0): { dice: string; flat: number } | undefined {
  const sum = line(formula)
    .replace(/\[[^[\]]*\]| /g, "")
    .replace(/@abilities\.(\w{3})\.mod/g, (_, ability) => String(actor.bonusOf(ability)))
    .replace(/@(?:attributes\.)?prof\b/g, String(actor.trained))
    .replaceAll("@mod", String(mod));
  const total = { dice: "", flat: 0 };
  for (const term of sum.replaceAll("--", "+").split(/\+|(?=-)/)) {
    if (/^\d+d\d+$/.test(term)) total.dice ||= term;
    else total.flat += Number(term);
  }
  return Number.isNaN(total.flat) ? undefined : total;
}

function flat(actor: Actor, ...formulas: unknown[]): number {
  return formulas.reduce<number>((sum, formula) => sum + (worked(actor, formula)?.flat ?? 0), 0);
}

/** Nothing for a skill or save with neither training nor a bonus. */
function trainedBonus(actor: Actor, data: unknown, ability: unknown, rank: string, kind: string): number | undefined {
  const times = Number(at(data, rank)) || 0;
  const extra = at(data, "bonuses", kind);
  if (!times && !flat(actor, extra)) return undefined;
  return actor.bonusOf(ability) + Math.floor(times * actor.trained) + flat(actor, extra);
}

function skillsOf(actor: Actor): Record<string, number | undefined> {
  return Object.fromEntries(
    SKILLS.map(({ name, key, ability }) => {
      const skill = at(actor.system.skills, key);
      return [name, trainedBonus(actor, skill, at(skill, "ability") || ability, "value", "check")];
    }),
  );
}

function armourClass(actor: Actor, items: Loose[]): unknown {
  const ac = record(at(actor.system, "attributes", "ac"));
  if (ac.calc === undefined || ac.calc === "flat") return ac.flat ?? ac.value;
  const worn = items.map(systemOf).filter((item) => item.equipped);
  const kindOf = (item: Loose | undefined): string => line(at(item, "type", "value") ?? at(item, "armor", "type"));
  const carried = worn.find((item) => kindOf(item) === "shield");
  const shield = Number(at(carried?.armor, "value")) || 0;
  if (ac.calc === "natural") return Number(ac.flat) + shield || undefined;
  if (ac.calc !== "default") return undefined;
  const suit = worn.find((item) => ["light", "medium", "heavy"].includes(kindOf(item)));
  const armour = record(suit?.armor);
  const dexterity = kindOf(suit) === "heavy" ? 0 : Math.min(actor.bonusOf("dex"), Number(armour.dex ?? Infinity));
  return Number(armour.value ?? 10) + dexterity + shield;
}

function languagesOf({ value, custom, communication }: Loose): unknown[] {
  const telepathy = Number(at(communication, "telepathy", "value"));
  const spoken = list(value).filter((language) => language !== "custom");
  return [spoken.map((language) => capitalised(line(language))), custom, telepathy > 0 && `telepathy ${telepathy} ft.`];
}

/** Before version 4 an item was its own activity. */
function activitiesOf(item: Loose): Loose[] {
  const system = systemOf(item);
  if (system.activities) return records(Object.values(record(system.activities)));
  const shared = { activation: system.activation };
  const kind = line(system.actionType);
  const [formula, type] = list(list(at(system.damage, "parts"))[0]);
  const damage = { includeBase: false, parts: [{ custom: { enabled: true, formula }, types: [type] }] };
  const attack = {
    ability: system.ability,
    bonus: system.attackBonus ?? at(system.attack, "bonus"),
    flat: at(system.attack, "flat"),
    type: { value: kind.startsWith("r") ? "ranged" : "melee" },
  };
  const { ability, dc, scaling } = record(system.save);
  const save = { ability, dc: { calculation: scaling === "flat" ? "" : scaling, formula: dc } };
  return [
    { ...shared, type: /^[mr][ws]ak$/.test(kind) ? "attack" : "utility", attack, damage },
    ...(ability ? [{ ...shared, type: "save", save, damage }] : []),
  ];
}

function isAction(activity: Loose): boolean {
  return /^(?:action|bonus)$/.test(line(at(activity.activation, "type")));
}

function isTrait(item: Loose): boolean {
  if (item.type !== "feat" || /^(?:Legendary|Lair) Actions$/.test(line(item.name))) return false;
  if (list(systemOf(item).properties).includes("trait")) return true;
  return !activitiesOf(item).some((one) => /action|bonus|legendary|lair/.test(line(at(one.activation, "type"))));
}

function actionOf(actor: Actor, item: Loose): Feature | undefined {
  if (item.type !== "weapon" && item.type !== "feat") return undefined;
  const system = systemOf(item);
  const activities = activitiesOf(item);
  if (!activities.some(isAction)) return undefined;
  const strike = activities.find((activity) => activity.type === "attack");
  const rider = activities.find((activity) => activity.type === "save");
  // Old packs leave many a save, and some attacks, to the item's description.
  const described = attackOf(item.name, withoutLinks(line(at(system.description, "value"))));
  if (!strike && !rider) return described && { name: item.name, text: wordingOf(described) };

  const mod = attackModifier(actor, system, record(strike?.attack));
  const attack: Attack = { name: "", saveDc: described?.saveDc, saveAbility: described?.saveAbility };
  if (strike) {
    const { bonus, flat: isFlat } = record(strike.attack);
    const training = Number(system.proficient ?? 1) * actor.trained;
    attack.bonus = isFlat ? flat(actor, bonus) : mod + training + flat(actor, bonus, system.magicalBonus);
  }
  if (rider) {
    const { calculation, formula } = record(at(rider.save, "dc"));
    const ability = /^spell/.test(line(calculation)) ? at(actor.system.attributes, "spellcasting") : calculation;
    attack.saveDc = calculation ? 8 + actor.trained + actor.bonusOf(ability) : flat(actor, formula) || attack.saveDc;
    attack.saveAbility = ABILITIES.find((known) => known === list(at(rider.save, "ability"))[0]);
  }
  return { name: item.name, text: wordingOf({ ...attack, ...damageOf(actor, item, strike ?? rider ?? {}, mod) }) };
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

function damageOf(actor: Actor, item: Loose, activity: Loose, mod: number): Pick<Attack, "damage" | "damageType"> {
  const formulaOf = (part: unknown): string => {
    const { number, denomination, bonus, custom } = record(part);
    if (at(custom, "enabled")) return line(at(custom, "formula"));
    return [number && denomination ? `${line(number)}d${line(denomination)}` : "", line(bonus)]
      .filter(Boolean)
      .join("+");
  };
  const system = systemOf(item);
  const base = at(system.damage, "base");
  const isBase = activity.type === "attack" && at(activity.damage, "includeBase") !== false && formulaOf(base) !== "";
  const part = isBase ? base : list(at(activity.damage, "parts"))[0];
  const formula = formulaOf(part);
  const total = formula ? worked(actor, formula, mod) : undefined;
  const damageType = line(list(at(part, "types"))[0]);
  if (!total || damageType === "healing") return {};
  // A weapon adds its ability to its own dice unless the formula already does.
  if (isBase && total.dice && !formula.includes("@mod")) total.flat += mod;
  if (isBase) total.flat += flat(actor, system.magicalBonus);
  return { damage: total.dice ? diceOf(total.dice + plus(total.flat)) : String(Math.max(0, total.flat)), damageType };
}
