import { plain } from "../../../../formats/loose.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../creature.ts";
import type { RawCreature } from "./draft.ts";
import type { SelfCheck } from "./self-check.ts";
import { modifier } from "./terms.ts";

/** Each label, with the part of a draft that it fills. The others only mark where a value ends. */
const LABELS: [string, (keyof RawCreature)?][] = [
  ["Armou?r Class|AC(?![a-zA-Z])", "ac"],
  ["Hit Points|HP(?![a-zA-Z])", "hp"],
  ["Hit Dice", "hitDice"],
  ["Speed", "speed"],
  ["Saving Throws|Saves", "saves"],
  ["Skills", "skills"],
  ["Senses", "senses"],
  ["Languages?", "languages"],
  ["Challenge(?: Rating)?|CR(?![a-zA-Z])", "cr"],
  ["Size(?=:)", "size"],
  ["Type(?=:)", "type"],
  ["Alignment", "alignment"],
  ["Condition Immunit(?:ies|y)", "conditionImmunities"],
  ["(?:Damage )?Immunities|Damage Immunity", "immunities"],
  ["(?:Damage )?Resistances|Damage Resistance", "resistances"],
  ["(?:Damage )?Vulnerabilities|Damage Vulnerability", "vulnerabilities"],
  ["Initiative|Proficiency(?: Bonus)?|Gear|Habitat"],
  ["Environments?|Source|Treasure"],
  ["MOD SAVE|Ability Scores|Str(?:ength)?(?=:? ?\\d| ?Dex|\\n|$)"],
];
const ANY_LABEL = LABELS.map(([label]) => `(${label.replace(/ (?!\?)/g, "\\s")})`).join("|");
export const FIGURE_LINE = new RegExp(`^(?:${ANY_LABEL})`, "i");
export const DOTTED_LABEL = new RegExp(`^(?:${ANY_LABEL})\\.`, "i");
const LABEL = new RegExp(`(?<![a-z])(?:${ANY_LABEL})`, "gi");
const SCORE_TOKEN =
  /(?<![a-z])(str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)(?![a-z])|([+-]\d{1,2})|(\d{1,2}|-)(?:\{([^{}]*)\})?|([a-z]+)/g;
/** The ability in "your Wisdom modifier + 5" or "Wis + 5 × level" is a term of a formula, and 5 is not its score. */
const ABILITY_TERM = /\b(?:str|dex|con|int|wis|cha)[a-z]{0,9}(?= (?:modifier )?(?:\+|plus) \d)/g;
const MOST_LINES = 120;

/** The labelled figures and the scores at the top of a stat block, however they are spread over lines. */
export function figuresOf(lines: readonly string[], check: SelfCheck): RawCreature {
  const text = lines
    .slice(0, MOST_LINES)
    .map((line) => check.mended(plain(line)))
    .join("\n");
  // Within a line, a label is told from an ordinary word by its capital.
  const labels = [...text.matchAll(LABEL)].filter(
    (match) => match.index === 0 || (/^[A-Z]/.test(match[0]) ? !isAside(text, match) : startsLabelledLine(text, match)),
  );
  const draft: Record<string, string> = {};
  labels.forEach((match, index) => {
    const key = LABELS[match.slice(1).findIndex((group) => group !== undefined)]?.[1];
    if (key) draft[key] ??= firstValue(text.slice(match.index + match[0].length, labels[index + 1]?.index));
  });
  const { scores, saves } = scoresOf(text.toLowerCase(), check);
  // A block that gets as far as its challenge rating without naming a language has none.
  const languages = draft.languages ?? (draft.cr === undefined && draft.senses === undefined ? undefined : "");
  return { ...draft, ...scores, saves: [draft.saves, saves], languages };
}

/** "(AC 15 with barding)" and "One Language" hold no label. */
function isAside(text: string, match: RegExpExecArray): boolean {
  const before = text.slice(Math.max(0, match.index - 120), match.index);
  if (/\([^()\n]*$/.test(before) || /\b(?:your|of|its) $/.test(before)) return true;
  return /^language/i.test(match[0]) && /\b(?:one|two|three|any|all|the|other|its|sign) $/i.test(before);
}

function startsLabelledLine(text: string, match: RegExpExecArray): boolean {
  return text[match.index - 1] === "\n" && /^(?::| ?\d)/.test(text.slice(match.index + match[0].length).slice(0, 2));
}

/** The first line after a label, and those that plainly carry it on. */
function firstValue(text: string): string {
  const [first = "", ...rest] = text.replace(/^[\s:.]+/, "").split("\n");
  let value = first.trim();
  for (const line of rest) {
    if (
      !/(?:[,;+]|[a-z]-|\b(?:and|but|passive|understands|deep))$/i.test(value) &&
      !/^(?:[a-z(+]|Perception|\d+ ft)/.test(line)
    )
      break;
    value = /[a-z]-$/.test(value) ? value.slice(0, -1) + line : `${value} ${line}`;
  }
  return value.replace(/[,; ]{1,9}$/, "");
}

/** Names are paired with the numbers that follow them, so a table may run across, down, or in any order. */
function scoresOf(text: string, check: SelfCheck): { scores: RawCreature; saves: Record<string, string | undefined> } {
  const scores: Record<string, string> = {};
  const saves: Record<string, string | undefined> = {};
  let names: Ability[] = [];
  let values: string[] = [];
  let signed: string[] = [];
  let isRowByRow = false;
  let spare = 0;
  const settle = (): void => {
    const isTable = names.length > 2 && !names.some((name) => name in scores);
    if (isTable && values.length > 0 && (values.length < names.length || spare > 0))
      check.doubt(`Its table of scores has ${values.length + spare} numbers for ${names.length} abilities.`);
    names.forEach((name, index) => {
      const value = values[index];
      if (value === undefined || values.length < names.length) return;
      if (name in scores) {
        const [first, second] = [scores[name], value].map((score) => Number.parseInt(score ?? "", 10));
        if (first && second && first !== second)
          check.doubt(`${ABILITY_NAMES[name]} reads both ${first} and ${second}.`);
        return;
      }
      const hasSaves = signed.length === 2 * names.length;
      const [mod, save] = isRowByRow || !hasSaves ? [index, names.length + index] : [2 * index, 2 * index + 1];
      const isPaired = (hasSaves || signed.length === names.length) && /^\d+$/.test(value);
      scores[name] = isPaired ? `${value} (${signed[mod]})` : value;
      // A PDF may scramble the table, and then the modifier does not fit its score.
      if (hasSaves && Number(signed[mod]) === modifier(value)) saves[name] = signed[save];
    });
    [names, values, signed, spare] = [[], [], [], 0];
  };
  // A lone 0 is a modifier, unless one follows it in brackets.
  const bare = text
    .replace(ABILITY_TERM, "term")
    .replace("strdexconintwischa", ABILITIES.join(" "))
    .replace(/\b0(?=\s?\()/g, "00")
    // A score keeps the modifier in brackets after it, unless that is the first of a row of them.
    .replace(/[{}]/g, " ")
    .replace(/(?<=\d)\s?\( ?([+-]? ?\d{1,2}) ?\)(?!\s?\()/g, "{$1}")
    .replace(/\([^()]{0,12}\)/g, " ");
  for (const [, name, bonus, score, bracketed, word] of bare.matchAll(SCORE_TOKEN)) {
    const ability = name && ABILITIES.find((known) => name.startsWith(known));
    if (
      ability ? values.length + signed.length > 0 : word && !/^(?:scores?|values?|mod(?:ifier)?s?|saves?)$/.test(word)
    )
      settle();
    if (ability) names = [...new Set([...names, ability])];
    else if (score && score !== "0" && values.length < names.length) {
      values.push(bracketed ? `${score} (${bracketed})` : score);
      isRowByRow = signed.length === 0;
    } else if (bracketed) spare++;
    else if (names.length > 0 && (bonus || score)) signed.push(bonus ?? score ?? "");
  }
  settle();
  return { scores, saves };
}
