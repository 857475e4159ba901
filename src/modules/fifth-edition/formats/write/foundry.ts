import { capitalised, SIZES } from "../../../../kit.ts";
import type { Attack, Creature, Feature } from "../../creature.ts";
import type { StatBlock } from "../../state.ts";
import { wordingOf } from "../read/attacks.ts";
import { eachAbility } from "../read/mapping.ts";
import { modifier, proficiency, SENSES, SKILLS, TYPES } from "../read/terms.ts";
import { hitDiceFormula } from "./stat-block.ts";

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
  const skills = SKILLS.map(({ name, key, ability }) => {
    const skill = creature.skills?.find((one) => one.skill === name);
    const { rank, extra } = training(creature, creature[ability], skill?.bonus, 2);
    return [key, { ability, value: rank, bonuses: { check: extra } }];
  });
  const items = [...(creature.traits ?? []).map(trait), ...(creature.attacks ?? []).map(weapon)];
  return {
    name: creature.name,
    type: "npc",
    system: {
      abilities,
      skills: Object.fromEntries(skills),
      attributes: {
        ac: creature.ac === undefined ? undefined : { calc: "natural", flat: creature.ac },
        hp: { value: creature.hp, max: creature.hp, formula: hitDiceFormula(creature) ?? "" },
        movement: { ...Object.fromEntries((creature.speeds ?? []).map(({ mode, feet }) => [mode, feet])), units: "ft" },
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

function trait({ name }: Feature): object {
  return { name, type: "feat", system: { type: { value: "monster" }, activities: {} } };
}

function weapon(attack: Attack): object {
  const [, number, denomination, bonus] = /^(?:(\d+)d(\d+))?\+?(-?\d+)?$/.exec(attack.damage ?? "") ?? [];
  const dice = number ? { number: Number(number), denomination: Number(denomination) } : {};
  const parts = attack.damage
    ? [{ ...dice, bonus: bonus ?? "", types: attack.damageType ? [attack.damageType] : [] }]
    : [];
  const activities: object[] = [];
  if (attack.bonus !== undefined) {
    // A flat bonus and damage of its own keep Foundry from adding an ability to either.
    activities.push({
      type: "attack",
      attack: { flat: true, bonus: String(attack.bonus) },
      damage: { includeBase: false, parts },
    });
  }
  if (attack.saveDc !== undefined) {
    activities.push({
      type: "save",
      save: {
        ability: attack.saveAbility ? [attack.saveAbility] : [],
        dc: { calculation: "", formula: String(attack.saveDc) },
      },
      damage: { parts: attack.bonus === undefined ? parts : [] },
    });
  }
  if (activities.length === 0) activities.push({ type: "damage", damage: { parts } });
  const keyed = activities.map((activity, index) => {
    const _id = idOf("activity", index);
    return [_id, { _id, activation: { type: "action", value: 1 }, ...activity }];
  });
  const isWeapon = attack.bonus !== undefined;
  return {
    name: attack.name,
    type: isWeapon ? "weapon" : "feat",
    system: {
      description: { value: `<p>${html(wordingOf(attack))}</p>` },
      ...(isWeapon ? { type: { value: "natural" }, equipped: true } : { type: { value: "monster" } }),
      activities: Object.fromEntries(keyed),
    },
  };
}
