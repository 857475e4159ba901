import { block, type Card, capitalised, number, type Rules, referenceCard, SIZES, tableOf } from "../../kit.ts";
import { RATIONS } from "./feeding.ts";
import { capacityOf } from "./figures.ts";
import { CONDITIONS, EXHAUSTION } from "./rules/conditions.ts";
import type { FifthEdition } from "./state.ts";

function fighting({ rulings }: Rules<FifthEdition>): Card[] {
  const attacks = [
    "A natural 20 hits and throws the damage dice twice; a natural 1 misses. Any advantage and any disadvantage cancel.",
    "Each type of damage meets its own defence: resistance halves it, vulnerability doubles it. Temporary hit points go first, and do not add up.",
    "Our rulings: a melee attack is made from beside its target, and whatever must recharge does so when a fight ends.",
  ];
  const dying =
    rulings.atZero === "dies"
      ? "Our ruling: it dies."
      : "Our ruling: it makes death saves, a d20 against 10 each round. Three successes make it stable, and it comes round in 1d4 hours; three failures kill it. A 1 is two failures, and a 20 gives a hit point. Damage is a failure, or two if critical.";
  const nights = `Our ruling: a night that passes is ${rulings.nightsHeal === "on" ? "a long rest" : "no rest until you say so"}.`;
  const atZero = [
    block.text(dying, { ruling: "atZero" }),
    "It dies at once if the damage left over equals its maximum. A familiar or a summoned steed vanishes instead.",
  ];
  const rests = [
    "A short rest spends hit dice. A long one gives back every hit point and half its hit dice, and takes off a level of exhaustion if it is fed.",
    block.text(nights, { ruling: "nightsHeal" }),
    "Our rulings: only the whole party's rest moves the clock, and one that is down only comes round in a long one.",
  ];
  const conditions = Object.entries(CONDITIONS).map(([name, effect]) => [capitalised(name), effect.text]);
  const levels = EXHAUSTION.map((effect, index) => [`Exhaustion ${index + 1}`, effect.text]);
  const table = tableOf(["Condition", "What it does"], [...conditions, ...levels]);
  return [
    referenceCard("Attacks and damage", attacks, { order: 5 }),
    referenceCard("At 0 hit points", atZero, { order: 5 }),
    referenceCard("Rests", rests, { order: 5 }),
    referenceCard("Conditions", [table], { order: 6, wide: true }),
  ];
}

export function reference(rules: Rules<FifthEdition>): Card[] {
  const { hayPrice, meatPrice, waterPrice } = rules.rulings;
  const rows = SIZES.map((size) => [
    capitalised(size),
    number(RATIONS[size]),
    number(capacityOf({ name: size, size, str: 1 }) as number),
  ]);
  const table = tableOf(["Size", "Pounds and gallons a day", "Pounds carried, times Strength"], rows);
  const burden = "A beast of burden carries as if it were a size larger.";
  const subtitle = `hay ${rules.money(hayPrice)}, meat ${rules.money(meatPrice)}, water ${rules.money(waterPrice)}`;
  return [...fighting(rules), referenceCard("Food and loads", [table, burden], { subtitle, order: 10 })];
}
