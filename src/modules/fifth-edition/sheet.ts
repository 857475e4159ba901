import { type Block, block, type Card, capitalised, type Stat, signed } from "../../kit.ts";
import { hitDiceLeft, hitDieOf } from "./actions/rests.ts";
import { ABILITIES, type Creature, type Feature } from "./creature.ts";
import { damageOf } from "./damage-types.ts";
import { modifierOf } from "./figures.ts";
import { statBlockOf } from "./in-play.ts";
import { partsInWords } from "./rules/attacks.ts";
import { type Animal, FIGURES, type World } from "./state.ts";
import { attackTitle, restated, withWording } from "./wording.ts";

export { statBlockOf };

export const STAT_BLOCK = "Stat block";

const paragraph = (lead: string, text: string | undefined): Block =>
  block.text(`${lead}. ${text ?? ""}`.trim(), { lead: `${lead}.` });

function featureCard(title: string, order: number, features: readonly Feature[]): Card {
  return { title, order, public: FIGURES, blocks: features.map(({ name, text }) => paragraph(name, text)) };
}

/** Its traits and what it can do, in its source's own words. */
function featureCards(creature: Creature): Card[] {
  const { traits = [], actions = [], attacks = [], bonusActions, reactions, legendaryActions } = creature;
  const marked = (kind: string, features: readonly Feature[] = []): Feature[] =>
    features.map(({ name, text }) => ({ name: `${name} (${kind})`, text }));
  const worded = attacks.map((attack) => {
    const figures = [attack.bonus !== undefined && `${signed(attack.bonus)} to hit`, partsInWords(damageOf(attack))];
    return { name: attackTitle(attack), text: restated(attack) ?? figures.filter(Boolean).join(", ") };
  });
  return [
    featureCard("Traits", -5, traits),
    featureCard("Actions", 21, [
      ...actions,
      ...worded,
      ...marked("bonus action", bonusActions),
      ...marked("reaction", reactions),
      ...marked("legendary", legendaryActions),
    ]),
  ];
}

export function statBlockCards(animal: Animal, world: World): Card[] {
  const { creature, working = [] } = statBlockOf(animal, world);
  const { ac, armor, hp, hpDice, hitDice, diet, speeds = [], skills = [], saves = [] } = creature;
  const capacity = world.figure(animal, "capacity");
  const stats = [
    { label: "Armor class", value: ac, note: creature.acFormula ?? armor },
    { label: "Hit points", value: hp, note: creature.hpFormula ?? hpDice },
    { label: "Hit dice", value: hitDice && `${hitDiceLeft(animal, world)} of ${hitDice}`, note: hitDieOf(creature) },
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
  ];
  const lines = Object.entries({
    "Vulnerable to": creature.vulnerabilities,
    Resists: creature.resistances,
    "Immune to": creature.immunities,
    "Condition immunities": creature.conditionImmunities,
    Senses: creature.senses,
    Languages: creature.languages === "none" ? undefined : creature.languages,
  }).flatMap(([label, text]) => (text ? `${label}: ${text}.` : []));
  const blocks = [
    block.stats(stats.filter(({ value }) => value !== undefined) as Stat[]),
    block.stats(scores),
    block.chips(chips),
    ...block.paragraphs([...lines, ...working]),
  ];
  return [{ title: STAT_BLOCK, order: 20, public: FIGURES, blocks }, ...featureCards(withWording(creature))];
}
