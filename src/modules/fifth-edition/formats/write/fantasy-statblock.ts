import { stringify } from "yaml";
import { escaped } from "../../../../formats/markup.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, ABILITY_NAMES } from "../../creature.ts";
import type { StatBlock } from "../../state.ts";
import { wordingOf } from "../read/attacks.ts";
import { challenge, hitDiceFormula, languages, speed, UNKNOWN } from "./stat-block.ts";

/** A note for Obsidian's Fantasy Statblocks plugin. */
export function fantasyStatblock({ creature, notes }: StatBlock): string {
  const figures = {
    name: creature.name,
    source: creature.source,
    size: creature.size && capitalised(creature.size),
    type: creature.type,
    subtype: creature.swarm ? "swarm" : undefined,
    alignment: creature.alignment,
    ac: creature.ac,
    hp: creature.hp,
    hit_dice: hitDiceFormula(creature),
    speed: speed(creature) || undefined,
    stats: ABILITIES.map((ability) => creature[ability] ?? UNKNOWN),
    saves: creature.saves?.map(({ ability, bonus }) => ({ [ABILITY_NAMES[ability].toLowerCase()]: bonus })),
    skillsaves: creature.skills?.map(({ skill, bonus }) => ({ [skill]: bonus })),
    senses: creature.senses,
    languages: languages(creature),
    cr: challenge(creature.cr),
    traits: creature.traits?.map(({ name }) => ({ name, desc: "" })),
    actions: creature.attacks?.map((attack) => ({ name: attack.name, desc: wordingOf(attack) })),
  };
  const block = stringify(figures, {
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
  });
  const paragraphs = notes.map(({ name, text }) => `**${escaped(name)}.** ${escaped(text)}\n\n`).join("");
  // `statblock: inline` adds the block to the plugin's bestiary.
  return `---\nstatblock: inline\n---\n\n\`\`\`statblock\n${block}\`\`\`\n\n${paragraphs}`.trimEnd().concat("\n");
}
