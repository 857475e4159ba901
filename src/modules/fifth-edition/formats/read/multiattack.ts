import type { Attack, Creature } from "../../creature.ts";
import { COUNT, countOf } from "./terms.ts";

const TOTAL = new RegExp(
  `\\b(?:makes?|attacks) (${COUNT}|twice) ((?:melee|ranged) )?(?:(?:weapon )?attacks?|times)?`,
  "i",
);
const NUMBER = new RegExp(`\\b(?:${COUNT}|once|twice)\\b`, "gi");

/** "Claws (Hybrid Form Only)" is called "claw" or "claws". */
function stemOf(name: string): string {
  return name
    .replace(/ ?\(.*/, "")
    .toLowerCase()
    .replace(/(?:ves|f|s)$/, "");
}

/** The first routine that a Multiattack's wording offers; nothing if its attacks cannot be told. */
export function readMultiattack(wording: string, attacks: readonly Attack[]): Creature["multiattack"] {
  const rolled = attacks.filter(
    ({ bonus, bonusFormula, bonusAction }) => !bonusAction && (bonus ?? bonusFormula) !== undefined,
  );
  const sentence = wording.split(/(?<=\.) /).find((one) => /\b(?:makes?|attacks|twice)\b/.test(one)) ?? "";
  const routine = sentence.toLowerCase().split(new RegExp(`[, -]or (?:it )?(?:makes )?(?=(?:${COUNT}) )|;`))[0] ?? "";
  const counts = [...routine.matchAll(NUMBER)];
  const times = new Map<string, number>();
  const first = (words: string): Attack | undefined =>
    rolled
      .map((attack) => ({ attack, at: ` ${words}`.indexOf(` ${stemOf(attack.name)}`) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at || b.attack.name.length - a.attack.name.length)[0]?.attack;
  counts.forEach((count, index) => {
    const following = routine.slice(count.index, counts[index + 1]?.index).replace(/ (?:and|it can) uses?\b.*/, "");
    // "It bites twice" names its attack first.
    const attack = first(following) ?? (count[0] === "twice" && counts.length === 1 ? first(routine) : undefined);
    if (attack) times.set(attack.name, (times.get(attack.name) ?? 0) + countOf(count[0]));
  });

  const [, total, kind = ""] = TOTAL.exec(routine) ?? [];
  const named = [...times.values()].reduce((sum, count) => sum + count, 0);
  // "Three attacks, only one of which can be a bite": the rest are with another.
  if (total && countOf(total) > named && !/equal to|as many/.test(routine)) {
    const isFit = ({ name, range, reach }: Attack): boolean =>
      !times.has(name) &&
      (kind.startsWith("ranged") ? range !== undefined : range === undefined || reach !== undefined);
    const other = rolled.find(isFit);
    if (other) times.set(other.name, countOf(total) - named);
  }
  const rows = [...times].map(([attack, count]) => ({ attack, times: count }));
  return rows.length > 0 && rows.every((row) => row.times >= 1 && row.times <= 20) ? rows : undefined;
}
