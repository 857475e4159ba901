import type { Creature } from "../../creature.ts";
import { attackTitle } from "../../wording.ts";
import { wordingOf } from "../read/attack-wording.ts";
import type { Sections } from "../read/features.ts";

export type Worded = { name: string; text: string };

/** A stat block's paragraphs, under their headings and in their printed order: Multiattack leads the actions. */
export function paragraphsOf(creature: Creature): Record<keyof Sections, Worded[]> {
  const others = (section: keyof Sections): Worded[] =>
    (creature[section] ?? []).map(({ name, text = "" }) => ({ name, text }));
  const attacks = (isBonus: boolean): Worded[] =>
    (creature.attacks ?? [])
      .filter(({ bonusAction = false }) => bonusAction === isBonus)
      .map((attack) => ({ name: attackTitle(attack), text: wordingOf(attack) }));
  const isRoutine = ({ name }: Worded): boolean => /^multiattack/i.test(name);
  const routine = creature.multiattack?.map(({ attack, times }) => `${times} ${attack} attack${times > 1 ? "s" : ""}`);
  const worded = others("actions").filter(isRoutine);
  return {
    traits: others("traits"),
    actions: [
      ...(routine && !worded[0]?.text ? [{ name: "Multiattack", text: `It makes ${routine.join(" and ")}.` }] : worded),
      ...attacks(false),
      ...others("actions").filter((action) => !isRoutine(action)),
    ],
    bonusActions: [...attacks(true), ...others("bonusActions")],
    reactions: others("reactions"),
    legendaryActions: others("legendaryActions"),
  };
}
