import { capitalised, listed, number } from "../../basics/words.ts";
import { type Block, type Card, tableOf } from "../../campaign/contract/sheet.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { SIZES } from "./creature.ts";
import type { Valenor } from "./shape.ts";
import { grantsOf } from "./stat-block.ts";
import { type Trick, tricks } from "./tricks.ts";
import { BY_SIZE } from "./upkeep.ts";

const text = (words: string, ruling?: string): Block => ({ type: "text", text: words, ruling });

function trickRow(trick: Trick): string[] {
  const { name, effect, needs = [], suits, repeats } = trick;
  const grants = grantsOf(trick);
  return [
    name,
    listed([...needs, ...(suits === "predator" ? ["a predator"] : [])]) || "—",
    [effect, grants && `Trainer's proficiency in ${grants}.`, repeats === "variant" && "Repeatable."]
      .filter(Boolean)
      .join(" "),
  ];
}

export function reference(rules: Rules<Valenor>): Card[] {
  const { tamingSuccesses, workweekDays, hayPrice, meatPrice, waterPrice } = rules.rulings;
  const cards: Card[] = [
    {
      title: "Who can be trained",
      blocks: [
        text(
          "A beast with no language, present in person. The GM may admit a beastlike dragon, monstrosity or plant. Int, Wis or Cha of 1 rules it out; of 2, it must be reared from infancy. Use an adult's figures.",
        ),
        text("Our rulings: a language that it only understands counts. An alignment brings only a warning."),
      ],
    },
    {
      title: "Taming",
      blocks: [
        text(
          "It must be indifferent, and fear or hunger is. Each workweek, roll Animal Handling with its Int, Wis and Cha penalties against DC 10 + CR rounded down. Nature gives advantage. A third failure makes it hostile to that tamer for good.",
        ),
        text(
          `Our ruling: it takes ${tamingSuccesses === "ten" ? "ten successes" : "a success for each hit die"}; the text says both hit dice and ten.`,
          "tamingSuccesses",
        ),
        text(`Our ruling: a workweek is ${workweekDays} days, and natural 1s and 20s mean nothing.`, "workweekDays"),
      ],
    },
    {
      title: "Learning tricks",
      blocks: [
        text(
          "Taming and each later course teach 5 + Int modifier tricks, up to twice its Int score. A course is a taming with daily checks and no kennel, and a third failure only starts it over.",
        ),
        text(
          "Our rulings: a prerequisite may come in the same batch. A borrowed proficiency bonus stays as taught. Retraining takes a pick and no slot; each act or route takes a slot.",
        ),
      ],
    },
    {
      title: "Commands",
      blocks: [
        text(
          "Animal Handling against DC 0, 10 or 20, for no, minor or major risk as the animal sees it. Heel is DC 20 while it attacks. One command a turn is free, two take a bonus action or an action, and three take both. Fetch with a throw is free.",
        ),
        text(
          "Our rulings: suffering raises the risk a step, and then ends obedience. A hunt catches 1d6 + Wis pounds on a Survival check, at DC 10, 15 or 20.",
        ),
      ],
    },
    {
      title: "Upkeep a day",
      subtitle: `hay ${rules.money(hayPrice)}, meat ${rules.money(meatPrice)}, water ${rules.money(waterPrice)}; no kennel on your own property`,
      wide: true,
      blocks: [
        tableOf(
          ["Size", ...SIZES.map(capitalised)],
          [
            ["Pounds and gallons", ...SIZES.map((size) => number(BY_SIZE[size].ration))],
            ["Kennel", ...SIZES.map((size) => rules.money(rules.rulings[BY_SIZE[size].kennel]))],
          ],
        ),
      ],
    },
    {
      title: "Tricks",
      wide: true,
      blocks: [tableOf(["Trick", "Needs", "What it does"], rules.entries(tricks).map(trickRow))],
    },
  ];
  return cards.map((card) => ({ ...card, public: true }));
}
