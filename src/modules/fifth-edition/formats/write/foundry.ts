import { capitalised, SIZES } from "../../../../kit.ts";
import type { Attack, Creature } from "../../creature.ts";
import { type DamagePart, damageOf, damageTypesIn, partsIn } from "../../damage-types.ts";
import type { StatBlock } from "../../state.ts";
import { attackTitle } from "../../wording.ts";
import { SECTIONS } from "../read/features.ts";
import { eachAbility } from "../read/mapping.ts";
import { CONDITION_NAMES, modifier, proficiency, SENSES, SKILL_NAMES, TYPES } from "../read/terms.ts";
import { paragraphsOf, type Worded } from "./sections.ts";
import { hpDiceText } from "./stat-block.ts";

const ACTIVATIONS = {
  traits: "",
  actions: "action",
  bonusActions: "bonus",
  reactions: "reaction",
  legendaryActions: "legendary",
};
const SIZE_KEYS = ["tiny", "sm", "med", "lg", "huge", "grg"];
const TOKEN_SQUARES = [0.5, 1, 1, 2, 3, 4];

/** The oldest versions with this shape: Foundry refuses data stamped as newer than itself, and migrates older data. */
const STAMP = { coreVersion: "12.331", systemId: "dnd5e", systemVersion: "4.1.0" };

/** A dnd5e NPC for Foundry's "Import Data". */
export function foundryActor({ creature, notes }: StatBlock): object {
  const sizeIndex = SIZES.indexOf(creature.size ?? "medium");
  const isKnownType = creature.type === undefined || TYPES.includes(creature.type);
  const range = (sense: string): number =>
    Number(new RegExp(`${sense} (\\d+)`, "i").exec(creature.senses ?? "")?.[1] ?? 0);
  const abilities = eachAbility((ability) => {
    const save = creature.saves?.find((one) => one.ability === ability);
    const { rank, extra } = training(creature, creature[ability], save?.bonus, 1);
    return { value: creature[ability], proficient: rank, bonuses: { save: extra } };
  });
  const skills = SKILL_NAMES.map(({ name, key, ability }) => {
    const skill = creature.skills?.find((one) => one.skill === name);
    const { rank, extra } = training(creature, creature[ability], skill?.bonus, 2);
    return [key, { ability, value: rank, bonuses: { check: extra } }];
  });
  const paragraphs = paragraphsOf(creature);
  const items = SECTIONS.flatMap((section) => {
    const unused = (creature.attacks ?? []).filter(
      ({ bonusAction }) => section === (bonusAction ? "bonusActions" : "actions"),
    );
    return paragraphs[section].map((paragraph) => {
      const attack = unused[0] && attackTitle(unused[0]) === paragraph.name ? unused.shift() : undefined;
      return item(paragraph, ACTIVATIONS[section], attack);
    });
  });
  return {
    name: creature.name,
    type: "npc",
    system: {
      abilities,
      skills: Object.fromEntries(skills),
      attributes: {
        ac: creature.ac === undefined ? undefined : { calc: "natural", flat: creature.ac },
        hp: { value: creature.hp, max: creature.hp, formula: hpDiceText(creature) ?? "" },
        movement: {
          ...Object.fromEntries((creature.speeds ?? []).map(({ mode, feet }) => [mode, feet])),
          hover: creature.hover,
          units: "ft",
        },
        senses: creature.senses && { ...Object.fromEntries(SENSES.map((sense) => [sense, range(sense)])), units: "ft" },
      },
      details: {
        // Left out, the rating would become 1.
        cr: creature.cr ?? null,
        type: {
          value: isKnownType ? (creature.type ?? "") : "custom",
          custom: isKnownType ? "" : creature.type,
          swarm: creature.swarm ? "tiny" : "",
        },
        alignment: capitalised(creature.alignment ?? ""),
        biography: {
          value: notes.map(({ name, text }) => `<p><strong>${html(name)}.</strong> ${html(text)}</p>`).join(""),
        },
      },
      source: { custom: creature.source ?? "" },
      traits: {
        size: creature.size && SIZE_KEYS[sizeIndex],
        dv: defences(creature.vulnerabilities),
        dr: defences(creature.resistances),
        di: defences(creature.immunities),
        ci: conditions(creature.conditionImmunities),
        languages: creature.languages && { value: [], custom: creature.languages === "none" ? "" : creature.languages },
      },
    },
    prototypeToken: {
      name: creature.name,
      actorLink: true,
      disposition: 1,
      width: TOKEN_SQUARES[sizeIndex],
      height: TOKEN_SQUARES[sizeIndex],
    },
    items: items.map((item, index) => ({ _id: idOf("item", index), ...item, effects: [], sort: index, _stats: STAMP })),
    effects: [],
    _stats: STAMP,
  };
}

/** Foundry derives proficiency from the rating, so whatever that leaves of a bonus is added as a formula. */
function training(
  creature: Creature,
  score: number | undefined,
  bonus: number | undefined,
  mostRanks: number,
): { rank: number; extra: string } {
  if (bonus === undefined) return { rank: 0, extra: "" };
  const over = bonus - modifier(score);
  const rank = over === mostRanks * proficiency(creature.cr) ? mostRanks : 1;
  return { rank, extra: String(over - rank * proficiency(creature.cr) || "") };
}

/** Foundry's ids are sixteen letters and digits. */
function idOf(kind: string, index: number): string {
  return kind + String(index).padStart(16 - kind.length, "0");
}

/** Also keeps Foundry from reading "[[…]]" as a roll or "@UUID[…]" as a link. */
function html(text: string): string {
  return text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\[(?=\[)|(?<=\w)(?=\[)/g, "$&\u2060");
}

/** A group with any limit but a weapon's magic or metal is kept as a remark, which Foundry shows and does not apply. */
function defences(text: string = ""): object {
  const groups = text.split(/; ?/).filter(Boolean);
  const isKnown = (group: string): boolean => {
    const types = damageTypesIn(group);
    return types.length > 0 && types.every(({ only }) => !only || /^from nonmagical/.test(only));
  };
  const types = damageTypesIn(groups.filter(isKnown).join("; "));
  const limit = types.find(({ only }) => only)?.only ?? "";
  const bypasses = [limit && "mgc", limit.includes("silver") && "sil", limit.includes("adamantine") && "ada"];
  return {
    value: types.map(({ type }) => type),
    bypasses: bypasses.filter(Boolean),
    custom: groups.filter((group) => !isKnown(group)).join("; "),
  };
}

function conditions(text: string = ""): object {
  const names = text.split(/[,;] ?/).filter(Boolean);
  const isKnown = (name: string): boolean => name === "exhaustion" || CONDITION_NAMES.includes(name);
  return { value: names.filter(isKnown), custom: names.filter((name) => !isKnown(name)).join("; ") };
}

function parts(damage: readonly DamagePart[]): object[] {
  return damage.map(({ dice, type }) => {
    const [whole, number, denomination, bonus = ""] = /^(?:(\d+)d(\d+))?\+?(-?\d+)?$/.exec(dice) ?? [];
    const types = type ? [type] : [];
    if (!whole)
      return { custom: { enabled: true, formula: dice.replaceAll("PB", "@prof").replaceAll("×", "*") }, types };
    return { ...(number && { number: Number(number), denomination: Number(denomination) }), bonus, types };
  });
}

function activitiesOf(attack: Attack): object[] {
  const { bonus, saveDc, saveAbility, half, reach, range } = attack;
  const activities: object[] = [];
  if (bonus !== undefined) {
    // A flat bonus and damage of its own keep Foundry from adding an ability to either.
    activities.push({
      type: "attack",
      attack: { flat: true, bonus: String(bonus), ...(range && reach === undefined && { type: { value: "ranged" } }) },
      damage: { includeBase: false, parts: parts(damageOf(attack)) },
    });
  }
  if (saveDc !== undefined) {
    const failing = bonus === undefined ? damageOf(attack) : partsIn(attack.saveDamage);
    activities.push({
      type: "save",
      save: { ability: saveAbility ? [saveAbility] : [], dc: { calculation: "", formula: String(saveDc) } },
      damage: { onSave: half ? "half" : "none", parts: parts(failing) },
    });
  }
  return activities.length > 0 ? activities : [{ type: "damage", damage: { parts: parts(damageOf(attack)) } }];
}

/** With no `activation` it is a trait. */
function item({ name, text }: Worded, activation: string, attack: Attack | undefined): object {
  const activities = attack ? activitiesOf(attack) : activation ? [{ type: "utility" }] : [];
  const spends = attack?.recharge && { consumption: { targets: [{ type: "itemUses", value: "1", target: "" }] } };
  const keyed = activities.map((activity, index) => {
    const _id = idOf("activity", index);
    return [_id, { _id, activation: { type: activation, value: 1 }, ...(index === 0 && spends), ...activity }];
  });
  const isWeapon = attack?.bonus !== undefined;
  const [value, long] = attack?.range?.split("/").map(Number) ?? [];
  const recovery = attack?.recharge && [{ period: "recharge", formula: String(attack.recharge), type: "recoverAll" }];
  return {
    name: attack?.name ?? name,
    type: isWeapon ? "weapon" : "feat",
    system: {
      description: { value: text && `<p>${html(text)}</p>` },
      ...(isWeapon ? { type: { value: "natural" }, equipped: true } : { type: { value: "monster" } }),
      ...(isWeapon &&
        (attack.reach ?? value) !== undefined && { range: { reach: attack.reach, value, long, units: "ft" } }),
      ...(recovery && { uses: { max: "1", spent: 0, recovery } }),
      activities: Object.fromEntries(keyed),
    },
  };
}
