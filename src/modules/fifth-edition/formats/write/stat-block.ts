import { escaped } from "../../../../formats/markup.ts";
import { capitalised, type Printed } from "../../../../kit.ts";
import { ABILITIES, type Creature } from "../../creature.ts";
import { challengeText } from "../../figures.ts";
import type { StatBlock } from "../../state.ts";
import { hpFormulaText, usualHpDice } from "../read/defences.ts";
import { spaced } from "../read/formulas.ts";
import { modifier, plus } from "../read/terms.ts";
import { paragraphsOf, type Worded } from "./sections.ts";

export const UNKNOWN = "—";

/** "4d8 + 8". */
export function hpDiceText(creature: Creature): string | undefined {
  if (creature.hpFormula) return undefined;
  // Its number of hit dice may have been changed since.
  const dice = creature.hpDice?.startsWith(`${creature.hitDice}d`) ? creature.hpDice : usualHpDice(creature);
  return dice && spaced(dice);
}

export function hpText(creature: Creature): string | number | undefined {
  return creature.hp ?? (creature.hpFormula && hpFormulaText(creature));
}

export function bonusText({ bonus, bonusFormula }: { bonus: number; bonusFormula?: string }): string {
  // Until it has an owner, `bonus` is only the formula's own number.
  return bonusFormula && Number.parseInt(bonusFormula.replace(" ", ""), 10) === bonus
    ? bonusFormula.replace(/^(?!-)/, "+")
    : plus(bonus);
}

export function challenge(cr: number | undefined): string | undefined {
  return cr === undefined ? undefined : challengeText(cr);
}

function kind({ type = "creature", swarm }: Creature): string {
  return swarm ? `${type} (swarm)` : type;
}

export function speed({ speeds = [], hover }: Creature): string {
  return speeds
    .map(
      ({ mode, feet }) => `${mode === "walk" ? "" : `${mode} `}${feet} ft.${hover && mode === "fly" ? " (hover)" : ""}`,
    )
    .join(", ");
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

type Figure = [label: string, value: string | number | undefined];

/** The parts of a block, in plain text. */
function layoutOf({ creature, notes }: StatBlock): {
  heading: string;
  above: Figure[];
  scores: string[];
  below: Figure[];
  sections: [title: string, paragraphs: Worded[]][];
} {
  const { ac, acFormula, armor, saves, skills } = creature;
  const noted = (figure: string | number | undefined, note: string | undefined): string =>
    [figure, note && `(${note})`].filter((part) => part !== undefined).join(" ");
  const given = (figures: Figure[]): Figure[] => figures.filter(([, value]) => value !== undefined && value !== "");
  const skillName = (skill: string): string => skill.replace(/\b(?!of\b)[a-z]/g, (letter) => letter.toUpperCase());
  const { traits, actions, bonusActions, reactions, legendaryActions } = paragraphsOf(creature);
  const sections = {
    Traits: traits,
    Actions: actions,
    "Bonus Actions": bonusActions,
    Reactions: reactions,
    "Legendary Actions": legendaryActions,
    Training: notes,
  };
  return {
    heading: capitalised(
      [[creature.size, kind(creature)].filter(Boolean).join(" "), creature.alignment].filter(Boolean).join(", "),
    ),
    above: given([
      ["Armor Class", noted(ac ?? acFormula ?? UNKNOWN, armor)],
      ["Hit Points", noted(hpText(creature), hpDiceText(creature))],
      ["Speed", speed(creature)],
    ]),
    scores: ABILITIES.map((ability) => creature[ability]).map((score) =>
      score === undefined ? UNKNOWN : `${score} (${plus(modifier(score))})`,
    ),
    below: given([
      ["Saving Throws", saves?.map((save) => `${capitalised(save.ability)} ${bonusText(save)}`).join(", ")],
      ["Skills", skills?.map((one) => `${skillName(one.skill)} ${bonusText(one)}`).join(", ")],
      ["Damage Vulnerabilities", creature.vulnerabilities],
      ["Damage Resistances", creature.resistances],
      ["Damage Immunities", creature.immunities],
      ["Condition Immunities", creature.conditionImmunities],
      ["Senses", creature.senses],
      ["Languages", languages(creature)],
      ["Challenge", challenge(creature.cr)],
    ]),
    sections: Object.entries(sections).filter(([, paragraphs]) => paragraphs.length > 0),
  };
}

export function printed(block: StatBlock): Printed[] {
  const { heading, above, scores, below, sections } = layoutOf(block);
  const figure = ([label, value]: Figure): Printed => ({ label, text: String(value) });
  return [
    { text: heading },
    ...above.map(figure),
    {
      text: ABILITIES.map((ability, index) =>
        `${capitalised(ability)} ${scores[index]}`.replaceAll(" ", "\u00a0"),
      ).join(" · "),
    },
    ...below.map(figure),
    ...(block.creature.diet ? [figure(["Diet", block.creature.diet])] : []),
    ...sections.flatMap(([title, paragraphs]) => [
      { heading: title },
      ...paragraphs.map(({ name, text }) => ({ label: `${name}.`, text })),
    ]),
  ];
}

/** `gap` stands between a label and its figure, and `pause` between paragraphs. */
function statBlockLines(block: StatBlock, gap: string, pause: string): string[] {
  const { heading, above, scores, below, sections } = layoutOf(block);
  const figure = ([label, value]: Figure): string => `**${label}**${gap}${escaped(String(value))}`;
  const paragraph = ({ name, text }: Worded): string => `***${escaped(name)}.*** ${escaped(text)}`.trimEnd();
  return [
    `## ${escaped(block.creature.name)}`,
    `*${escaped(heading)}*`,
    "___",
    ...above.map(figure),
    "___",
    [
      `| ${ABILITIES.map((ability) => ability.toUpperCase()).join(" | ")} |`,
      `|${":---:|".repeat(ABILITIES.length)}`,
      `| ${scores.join(" | ")} |`,
    ].join("\n"),
    "___",
    ...below.map(figure),
    "___",
    ...sections.flatMap(([title, paragraphs]) => [
      ...(title === "Traits" ? [] : [`### ${title}`]),
      paragraphs.map(paragraph).join(pause),
    ]),
  ];
}
