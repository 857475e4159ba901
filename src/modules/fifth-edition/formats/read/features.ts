import { isRecord } from "../../../../formats/loose.ts";
import { withoutLinks, withoutMarks } from "../../../../formats/markup.ts";
import { LIMITS } from "../../../../kit.ts";
import type { Attack, Creature, Feature } from "../../creature.ts";
import { attackOf, featureName, harmMissedIn, namedOf } from "./attacks.ts";
import { readMultiattack } from "./multiattack.ts";
import type { SelfCheck } from "./self-check.ts";
import { defined, filled } from "./terms.ts";

/** A trait or an action as a format states it. `figures` are those that the format keeps apart from the wording. */
export type Paragraph = { name: unknown; text?: unknown; figures?: Partial<Attack> };

export const SECTIONS = ["traits", "actions", "bonusActions", "reactions", "legendaryActions"] as const;
export type Sections = { [Section in (typeof SECTIONS)[number]]?: Paragraph[] };

const LIGATURE = /[\ufb00-\ufb06]/g;
/** Anything that `proseOf` might change. Most wording has none of it. */
const UNTIDY = /[^A-Za-z\d .,:;()'’/+–-]|^ | $| {2}|[.,]{2}|Attack:(?! [+-]\d)/;
const MOST_PARAGRAPHS = 200;

function pieces(value: unknown, depth: number = 0): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value).slice(0, 2 * LIMITS.textLength)];
  if (depth > 8) return [];
  if (Array.isArray(value)) return value.flatMap((item) => pieces(item, depth + 1));
  if (!isRecord(value)) return [];
  const name = typeof value.name === "string" ? [`${featureName(value.name)}.`] : [];
  return [...name, ...pieces([value.desc, value.entry, value.entries, value.items], depth + 1)];
}

/** Wording as one paragraph of plain text. The lines of a list are parted by semicolons. */
export function proseOf(value: unknown): string {
  if (typeof value === "string" && value.length <= LIMITS.textLength && !UNTIDY.test(value)) return value;
  return withoutMarks(withoutLinks(pieces(value).join("\n")))
    .replace(LIGATURE, (letters) => letters.normalize("NFKC"))
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replace(/[^\S\n\v]+/g, " ")
    .replace(/ ?[\n\v][\n\v •]*/g, "\n")
    .replace(/(?<=[\p{L})])\n(?=[^\n:.]{1,30}:)(?!Hit:)/gu, "; ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?<![.,])([.,])\1(?!\.)/g, "$1")
    .replace(/(?<=Attack:) ?([+−-]) ?(?=\d)/, " $1")
    .trim()
    .slice(0, LIMITS.textLength);
}

type Features = Pick<Creature, keyof Sections | "attacks" | "multiattack">;

/** Actions with a roll to hit or a save become attacks; every paragraph keeps its wording. */
export function featuresOf(sections: Sections, check: SelfCheck): Features {
  const attacks: Attack[] = [];
  const others = (section: keyof Sections): Feature[] | undefined => {
    const paragraphs = sections[section] ?? [];
    if (paragraphs.length > MOST_PARAGRAPHS) check.doubt(`Only ${MOST_PARAGRAPHS} paragraphs of a section were read.`);
    let shared: number | undefined;
    const kept = paragraphs.slice(0, MOST_PARAGRAPHS).flatMap((paragraph): Feature[] => {
      const { figures } = paragraph;
      const name = featureName(proseOf(paragraph.name)).slice(0, LIMITS.nameLength);
      const written = check.mended(proseOf(paragraph.text));
      const text = (name && written.startsWith(`${name}. `) ? written.slice(name.length + 2) : written) || undefined;
      const isAction = (section === "actions" || section === "bonusActions") && !/^multiattack/i.test(name);
      const described = isAction && text ? attackOf(name, text) : undefined;
      const attack: Attack | undefined =
        isAction && figures ? { ...described, ...namedOf(name), ...defined(figures) } : described;
      check.averages(`${name}'s damage`, text?.replace(/[‐-―−]/g, "-") ?? "");
      if (isAction && text && !attack && /\bto hit\b.*\bHit:|\bAttack(?: Roll)?:/.test(text))
        check.doubt(`${name} is worded as an attack, but its bonus cannot be read.`);
      if (attack && text) check.damage(name, text);
      const missed = attack && text && harmMissedIn(text, attack);
      if (missed) check.doubt(`${name}'s ${missed} damage cannot be worked out, and is not all in its roll.`);
      // "Breath Weapons (Recharge 5–6)" may stand above its breaths, each in a paragraph of its own.
      if (!attack) shared = /\bone of the following\b/.test(text ?? "") ? namedOf(name).recharge : undefined;
      else attack.recharge ??= shared;
      if (!attack) return name ? [defined({ name, text })] : [];
      attacks.push(defined(Object.assign(attack, { bonusAction: section === "bonusActions" || undefined, text })));
      return [];
    });
    return filled(kept);
  };
  const [traits, actions, bonusActions, reactions, legendaryActions] = SECTIONS.map(others);
  const routine = actions?.find(({ name }) => /^multiattack/i.test(name))?.text;
  const multiattack = routine ? readMultiattack(routine, attacks) : undefined;
  return { traits, attacks: filled(attacks), multiattack, actions, bonusActions, reactions, legendaryActions };
}
