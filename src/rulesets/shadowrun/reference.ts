import { capitalised, listed } from "../../basics/words.ts";
import { type Block, type Card, tableOf } from "../../campaign/contract/sheet.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { abilities } from "./abilities.ts";
import { CAPACITY_DICE, SLOTS, slotsIn } from "./capacity.ts";
import { BASE_WEEKS } from "./course.ts";
import { KINDS, type Shadowrun } from "./shape.ts";

const text = (words: string, ruling?: string): Block => ({ type: "text", text: words, ruling });

const EXAMPLES = {
  low: "Herd animals, birds",
  medium: "Dogs and their kin, horses, bears",
  high: "Primates, dolphins, hell hounds",
};

function trainabilityRow(level: keyof typeof EXAMPLES): string[] {
  const room = slotsIn(CAPACITY_DICE[level]).map(
    ([slot, dice]) => `${dice.toUpperCase()} ${SLOTS[slot].label.toLowerCase()}`,
  );
  return [
    capitalised(level),
    EXAMPLES[level],
    [...(CAPACITY_DICE[level].reaction ? [] : ["All reactions"]), ...room].join(", "),
    KINDS.map((kind) => String(BASE_WEEKS[level][kind]).toUpperCase()).join(" · "),
  ];
}

export function reference(rules: Rules<Shadowrun>): Card[] {
  const { slotRounding, attackTest, workingHours } = rules.rulings;
  const targets = attackTest === "opposed" ? "each side's dice are the other's target" : "both sides roll against 4";
  const cards: Card[] = [
    {
      title: "Tests and commands",
      blocks: [
        text(
          "The skill is Veterinary Sciences, with a concentration in one animal and specializations in Handling, Training and Raising. A command needs a test, at target 4 plus modifiers, only under stress. Willpower resists Attack.",
        ),
        text(
          "Our rulings: roll the best rating that applies, or else an attribute, with the target 4 higher. Sixes explode, ones fail, all 1s is a disaster, and the lowest target is 2. Wounds are Light, Moderate, Serious and Deadly at 1, 3, 6 and 10 boxes.",
        ),
        text(`Our ruling: Attack is always rolled; ${targets}, and the handler needs more successes.`, "attackTest"),
      ],
    },
    {
      title: "Training",
      blocks: [
        text(
          "A course takes two hours a day. Test at target 4 plus modifiers, and divide the base time by the successes. With none, the ability is closed to it for life.",
        ),
        text(
          `Our rulings: the roll is secret, at the start. A failed course takes the whole base time and no slot. One course at a time; a missed day does not count; a trainer has ${workingHours} hours a day.`,
          "workingHours",
        ),
        text(`Our ruling: 1D6/2 and 1D6/3 round ${slotRounding}.`, "slotRounding"),
      ],
    },
    {
      title: "Trainability",
      subtitle: "capacity is rolled once, when the animal is made",
      wide: true,
      blocks: [
        tableOf(
          ["Level", "Such as", "Capacity", "Weeks: reaction · trick · task"],
          [
            ["None", "Small mammals, snakes, fish, bugs", "Nothing", "—"],
            ...(["low", "medium", "high"] as const).map(trainabilityRow),
          ],
        ),
      ],
    },
    {
      title: "Abilities",
      wide: true,
      blocks: [
        tableOf(
          ["Ability", "Kind", "From", "What it does"],
          rules
            .entries(abilities)
            .map(({ name, kind, minimum, effect, needs = [], variant }) => [
              name,
              capitalised(kind),
              capitalised(minimum),
              [effect, needs.length > 0 && `Needs ${listed(needs)}.`, variant && `One for each ${variant}.`]
                .filter(Boolean)
                .join(" "),
            ]),
        ),
      ],
    },
  ];
  return cards.map((card) => ({ ...card, public: true }));
}
