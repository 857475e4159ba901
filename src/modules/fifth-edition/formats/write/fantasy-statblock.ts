import { stringify } from "yaml";
import { escaped } from "../../../../formats/markup.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, ABILITY_NAMES } from "../../creature.ts";
import type { StatBlock } from "../../state.ts";
import { filled } from "../read/terms.ts";
import { paragraphsOf, type Worded } from "./sections.ts";
import { bonusText, challenge, hpDiceText, hpText, languages, speed, UNKNOWN } from "./stat-block.ts";

/** The plugin drops a paragraph whose name or wording equals another's, so a repeat ends in marks that do not show. */
function distinct(paragraphs: readonly Worded[]): { name: string; desc: string }[] | undefined {
  const seen = new Map<string, number>();
  const marked = (text: string): string => {
    const repeats = seen.get(text) ?? 0;
    seen.set(text, repeats + 1);
    return text + "\u2060".repeat(repeats);
  };
  // It reads wording as Markdown.
  return filled(paragraphs.map(({ name, text }) => ({ name: marked(name), desc: marked(escaped(text)) })));
}

/** A note for Obsidian's Fantasy Statblocks plugin. */
export function fantasyStatblock({ creature, notes }: StatBlock): string {
  const paragraphs = paragraphsOf(creature);
  const trained = (one: { bonus: number; bonusFormula?: string }): number | string =>
    one.bonusFormula ? bonusText(one) : one.bonus;
  const figures = {
    name: creature.name,
    source: creature.source,
    size: creature.size && capitalised(creature.size),
    type: creature.type,
    subtype: creature.swarm ? "swarm" : undefined,
    alignment: creature.alignment,
    ac: creature.ac ?? creature.acFormula,
    ac_class: creature.armor,
    hp: hpText(creature),
    hit_dice: hpDiceText(creature),
    speed: speed(creature) || undefined,
    stats: ABILITIES.map((ability) => creature[ability] ?? UNKNOWN),
    saves: creature.saves?.map((save) => ({ [ABILITY_NAMES[save.ability].toLowerCase()]: trained(save) })),
    skillsaves: creature.skills?.map((one) => ({ [one.skill]: trained(one) })),
    damage_vulnerabilities: creature.vulnerabilities,
    damage_resistances: creature.resistances,
    damage_immunities: creature.immunities,
    condition_immunities: creature.conditionImmunities,
    senses: creature.senses,
    languages: languages(creature),
    cr: challenge(creature.cr),
    traits: distinct(paragraphs.traits),
    actions: distinct(paragraphs.actions),
    bonus_actions: distinct(paragraphs.bonusActions),
    reactions: distinct(paragraphs.reactions),
    legendary_actions: distinct(paragraphs.legendaryActions),
  };
  const block = stringify(figures, {
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
  });
  const training = notes.map(({ name, text }) => `**${escaped(name)}.** ${escaped(text)}\n\n`).join("");
  // `statblock: inline` adds the block to the plugin's bestiary.
  return `---\nstatblock: inline\n---\n\n\`\`\`statblock\n${block}\`\`\`\n\n${training}`.trimEnd().concat("\n");
}
