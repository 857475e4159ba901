import { type Animal, type Block, type Card, capitalised, type Stat, signed, tableOf, type World } from "../../kit.ts";
import { ABILITIES, type Attack } from "./creature.ts";
import { capacityOf, modifierOf } from "./figures.ts";
import { FIGURES, type FifthEdition, type StatBlock } from "./state.ts";

declare module "../../kit.ts" {
  interface Figures {
    /** A later module can raise its bonuses here. */
    statBlock: StatBlock;
  }
}

export const STAT_BLOCK = "Stat block";

export function statBlockOf(animal: Animal<FifthEdition>, world: World<FifthEdition>): StatBlock {
  return world.figure(animal, "statBlock") as StatBlock;
}

function attackRow({ name, bonus, damage, damageType, saveDc, saveAbility }: Attack): string[] {
  const save = saveDc === undefined ? "—" : `DC ${saveDc} ${capitalised(saveAbility ?? "")}`.trim();
  return [name, bonus === undefined ? "—" : signed(bonus), [damage, damageType].filter(Boolean).join(" ") || "—", save];
}

export function statBlockCard({ creature, working = [] }: StatBlock): Card {
  const { ac, hp, diet, speeds = [], skills = [], saves = [], attacks = [], senses, traits = [] } = creature;
  const capacity = capacityOf(creature);
  const stats = [
    { label: "Armor class", value: ac },
    { label: "Hit points", value: hp },
    ...speeds.map(({ mode, feet }) => ({ label: capitalised(mode), value: `${feet} ft.` })),
    { label: "Carries", value: capacity && `${capacity} lb` },
    { label: "Eats", value: diet && capitalised(diet) },
  ];
  const scores = ABILITIES.flatMap((ability): Stat[] => {
    const score = creature[ability];
    return score === undefined ? [] : [{ label: capitalised(ability), value: score, note: signed(modifierOf(score)) }];
  });
  const chips = [
    ...skills.map(({ skill, bonus }) => `${capitalised(skill)} ${signed(bonus)}`),
    ...saves.map(({ ability, bonus }) => `${capitalised(ability)} save ${signed(bonus)}`),
    ...traits.map(({ name }) => name),
  ];
  const blocks: Block[] = [
    { type: "stats", items: stats.filter(({ value }) => value !== undefined) as Stat[] },
    { type: "stats", items: scores },
    { type: "chips", caption: senses && capitalised(senses), items: chips.map((label) => ({ label })) },
    tableOf(["Attack", "To hit", "Damage", "Save"], attacks.map(attackRow)),
    ...working.map((text): Block => ({ type: "text", text })),
  ];
  const subtitle = working.length > 0 ? "with its training" : undefined;
  return { title: STAT_BLOCK, subtitle, order: 20, public: FIGURES, blocks };
}
