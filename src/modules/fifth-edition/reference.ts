import { type Card, capitalised, number, type Rules, SIZES, tableOf } from "../../kit.ts";
import { RATIONS } from "./feeding.ts";
import { capacityOf } from "./figures.ts";
import type { FifthEdition } from "./state.ts";

export function reference(rules: Rules<FifthEdition>): Card[] {
  const { hayPrice, meatPrice, waterPrice } = rules.rulings;
  const rows = SIZES.map((size) => [
    capitalised(size),
    number(RATIONS[size]),
    number(capacityOf({ name: size, size, str: 1 }) as number),
  ]);
  return [
    {
      title: "Food and loads",
      subtitle: `hay ${rules.money(hayPrice)}, meat ${rules.money(meatPrice)}, water ${rules.money(waterPrice)}`,
      order: 10,
      blocks: [
        tableOf(["Size", "Pounds and gallons a day", "Pounds carried, times Strength"], rows),
        { type: "text", text: "A beast of burden carries as if it were a size larger." },
      ],
    },
  ];
}
