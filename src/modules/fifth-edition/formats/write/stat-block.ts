import { escaped } from "../../../../formats/markup.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, type Creature } from "../../creature.ts";
import { challengeText } from "../../figures.ts";
import type { StatBlock } from "../../state.ts";
import { wordingOf } from "../read/attacks.ts";
import { HIT_DIE, modifier, plus } from "../read/terms.ts";

export const UNKNOWN = "—";

/** The dice that give the creature its hit points, as near as its size and Constitution tell. */
export function hitDiceFormula({ hitDice, size, con }: Creature): string | undefined {
  if (hitDice === undefined) return undefined;
  const bonus = hitDice * modifier(con);
  return `${hitDice}d${HIT_DIE[size ?? "medium"]}${bonus === 0 ? "" : ` ${plus(bonus).replace(/^./, "$& ")}`}`;
}

export function challenge(cr: number | undefined): string | undefined {
  return cr === undefined ? undefined : challengeText(cr);
}

function kind({ type = "creature", swarm }: Creature): string {
  return swarm ? `${type} (swarm)` : type;
}

export function speed({ speeds = [] }: Creature): string {
  return speeds.map(({ mode, feet }) => `${mode === "walk" ? "" : `${mode} `}${feet} ft.`).join(", ");
}

export function languages({ languages = "unknown" }: Creature): string {
  return languages === "none" ? UNKNOWN : languages;
}

/** A monster block in the Homebrewery's V3 syntax. */
export function homebrewery(block: StatBlock): string {
  return `{{monster,frame\n${statBlockLines(block, " :: ", "\n:\n").join("\n")}\n}}\n`;
}

export function markdownStatBlock(block: StatBlock): string {
  return `${statBlockLines(block, " ", "\n\n").join("\n\n")}\n`;
}

/** `gap` stands between a label and its figure, and `pause` between paragraphs. */
function statBlockLines({ creature, notes }: StatBlock, gap: string, pause: string): string[] {
  const figure = (label: string, value: string | number | undefined): string[] =>
    value === undefined || value === "" ? [] : [`**${label}**${gap}${escaped(String(value))}`];
  const paragraphs = (entries: { name: string; text: string }[]): string =>
    entries.map(({ name, text }) => `***${escaped(name)}.*** ${escaped(text)}`.trimEnd()).join(pause);
  const section = (title: string, entries: { name: string; text: string }[]): string[] =>
    entries.length > 0 ? [`### ${title}`, paragraphs(entries)] : [];
  const formula = hitDiceFormula(creature);
  const heading = [[creature.size, kind(creature)].filter(Boolean).join(" "), creature.alignment]
    .filter(Boolean)
    .join(", ");
  const scores = ABILITIES.map((ability) => creature[ability]).map((score) =>
    score === undefined ? UNKNOWN : `${score} (${plus(modifier(score))})`,
  );
  const skillName = (skill: string): string => skill.replace(/\b(?!of\b)[a-z]/g, (letter) => letter.toUpperCase());
  const lines = [
    `## ${escaped(creature.name)}`,
    `*${escaped(capitalised(heading))}*`,
    "___",
    ...figure("Armor Class", creature.ac ?? UNKNOWN),
    ...figure("Hit Points", [creature.hp, formula && `(${formula})`].filter((part) => part !== undefined).join(" ")),
    ...figure("Speed", speed(creature)),
    "___",
    [
      `| ${ABILITIES.map((ability) => ability.toUpperCase()).join(" | ")} |`,
      `|${":---:|".repeat(ABILITIES.length)}`,
      `| ${scores.join(" | ")} |`,
    ].join("\n"),
    "___",
    ...figure(
      "Saving Throws",
      creature.saves?.map((save) => `${capitalised(save.ability)} ${plus(save.bonus)}`).join(", "),
    ),
    ...figure("Skills", creature.skills?.map(({ skill, bonus }) => `${skillName(skill)} ${plus(bonus)}`).join(", ")),
    ...figure("Senses", creature.senses),
    ...figure("Languages", languages(creature)),
    ...figure("Challenge", challenge(creature.cr)),
    "___",
    paragraphs((creature.traits ?? []).map(({ name }) => ({ name, text: "" }))),
    ...section(
      "Actions",
      (creature.attacks ?? []).map((attack) => ({ name: attack.name, text: wordingOf(attack) })),
    ),
    ...section("Training", notes),
  ];
  return lines.filter(Boolean);
}
