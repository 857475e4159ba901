import { ABILITY_NAMES, type Attack } from "../../creature.ts";
import { type DamagePart, damageOf, partsIn } from "../../damage-types.ts";
import { restated } from "../../wording.ts";
import { attackOf, sentenceEnd } from "./attacks.ts";
import { spaced } from "./formulas.ts";
import { averageOf } from "./self-check.ts";
import { defined, plus } from "./terms.ts";

/** "2d6+3" → "10 (2d6 + 3)". */
export function averaged(dice: string): string {
  const average = averageOf(dice);
  return average === undefined ? spaced(dice) : `${average} (${spaced(dice)})`;
}

/** "7 (2d6) piercing damage plus 2 (1d4) fire damage". */
export function damageText(parts: readonly DamagePart[]): string {
  return parts.map(({ dice, type }) => [averaged(dice), type, "damage"].filter(Boolean).join(" ")).join(" plus ");
}

/** "Melee Attack: +4 to hit, reach 5 ft."; empty if it has no roll to hit. */
export function toHitText({ bonus, bonusFormula, reach, range }: Attack): string {
  const added = bonus === undefined ? bonusFormula?.replace(/^(?!spell attack)/, "+") : plus(bonus);
  if (added === undefined) return "";
  const kind = [reach !== undefined && "Melee", range && "Ranged"].filter(Boolean).join(" or ");
  const distance = [reach !== undefined && `reach ${reach} ft.`, range && `range ${range} ft.`].filter(Boolean);
  return `${kind} Attack: ${added} to hit${distance.length > 0 ? `, ${distance.join(" or ")}` : "."}`.trim();
}

function hitText(attack: Attack): string {
  return `${toHitText(attack)} Hit: ${damageText(damageOf(attack)) || "no damage"}.`.trim();
}

function fromFigures(attack: Attack): string {
  const { saveDc, saveDcFormula, saveAbility, half, condition } = attack;
  const dc = saveDc ?? saveDcFormula;
  if (dc === undefined) return hitText(attack);
  const isRolled = toHitText(attack) !== "";
  const damage = damageText(isRolled ? partsIn(attack.saveDamage) : damageOf(attack));
  const failure = [damage && `takes ${damage}`, condition && `is ${condition}`].filter(Boolean).join(" and ");
  const sentences = [
    isRolled && hitText(attack),
    `The target makes a DC ${[dc, saveAbility && ABILITY_NAMES[saveAbility]].filter((part) => part !== undefined).join(" ")} saving throw.`,
    failure && `On a failure it ${failure}.`,
    half && "On a success it takes half as much damage.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function playedFigures({ name, text, recharge, bonusAction, ...figures }: Attack): string {
  const { bonus, bonusFormula, saveDc, saveDcFormula, half } = figures;
  const played = defined({
    ...figures,
    half: half || undefined,
    bonusFormula: bonus === undefined ? bonusFormula : undefined,
    saveDcFormula: saveDc === undefined ? saveDcFormula : undefined,
  });
  return JSON.stringify(played, Object.keys(played).sort());
}

/** As much of its own wording as still agrees with its figures, which training, an owner or an edit may have changed. */
export function wordingOf(attack: Attack): string {
  const own = restated(attack) ?? "";
  const hitAt = own.search(/\bHit:/);
  const rest = hitAt < 0 ? "" : own.slice(sentenceEnd(own, hitAt));
  const agrees = (text: string): boolean => {
    const read = attackOf(attack.name, text);
    return read !== undefined && playedFigures(read) === playedFigures(attack);
  };
  const candidates = [own, rest && hitText(attack) + rest, rest && fromFigures(attack) + rest];
  return candidates.find(agrees) ?? fromFigures(attack);
}
