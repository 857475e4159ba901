import { block, button, type Card, signed, type World } from "../../../kit.ts";
import { loadCard, saveButtons } from "../cards.ts";
import { encumbranceOf, scoreModifier } from "../figures.ts";
import { ageMoney, PRIME_ENDS } from "../rules/age.ts";
import type { Breeds, Person } from "../state.ts";
import { startingMoney, yearsOf } from "./age.ts";

export function personLine(person: Person, world: World<Breeds>): string {
  const { str, dex, con } = person.breeds;
  return `Age ${yearsOf(person, world)} · STR ${str}, DEX ${dex}, CON ${con}`;
}

export function personSheet(person: Person, world: World<Breeds>): Card[] {
  const [{ str, dex, con }, years] = [person.breeds, yearsOf(person, world)];
  const items = [
    { label: "Age", value: years, note: `Each birthday after ${PRIME_ENDS} tells` },
    { label: "STR", value: str, note: "For sprints and the saddle" },
    { label: "DEX", value: dex, note: `${signed(scoreModifier(dex))} to actions` },
    { label: "CON", value: con, note: `${signed(scoreModifier(con))}: encumbrance ${encumbranceOf(person, world)}` },
  ];
  const note = `3d6 × 10 sp, and ${world.money(ageMoney(years))} for age`;
  const roll = button("Roll starting money", startingMoney, { handler: person.name }, { rolls: true, note });
  const money = block.gmButtons([!person.breeds.startingMoney && roll]);
  return [
    { title: "Figures", public: true, blocks: [block.stats(items), saveButtons(person), money] },
    loadCard(person, world),
  ];
}
