import { block, type Card, capitalised, hoursInDay, type Rules, referenceCard, tableOf } from "../../kit.ts";
import { abilities, effectOf } from "./rules/abilities.ts";
import { CAPACITY_DICE, SLOTS, slotsIn } from "./rules/capacity.ts";
import { BASE_WEEKS } from "./rules/course.ts";
import { KINDS, type Shadowrun } from "./state.ts";

const EXAMPLES = {
  low: "Herd animals, birds",
  medium: "Dogs and their kin, horses, bears",
  high: "Primates, dolphins, hell hounds",
};

function trainabilityRow(level: keyof typeof EXAMPLES): string[] {
  const room = slotsIn(CAPACITY_DICE[level]).map(
    ([slot, dice]) => `${dice.toUpperCase()} ${SLOTS[slot].toLowerCase()}`,
  );
  return [
    capitalised(level),
    EXAMPLES[level],
    [...(CAPACITY_DICE[level].reaction ? [] : ["All reactions"]), ...room].join(", "),
    KINDS.map((kind) => String(BASE_WEEKS[level][kind]).toUpperCase()).join(" · "),
  ];
}

export function reference(rules: Rules<Shadowrun>): Card[] {
  const { slotRounding, attackTest } = rules.rulings;
  const targets = attackTest === "opposed" ? "each side's dice are the other's target" : "both sides roll against 4";
  const tests = [
    "Veterinary Sciences has a concentration in one animal, and specializes in Handling, Training or Raising.",
    "A command needs a test, at target 4 plus modifiers, only under stress. Willpower resists Attack.",
    "Our ruling: roll the best rating that applies, or else an attribute, with the target 4 higher.",
    "Our ruling: sixes explode, ones fail, all 1s is a disaster, and the lowest target is 2.",
    "Our ruling: wounds are Light, Moderate, Serious and Deadly at 1, 3, 6 and 10 boxes.",
    block.text(`Our ruling: Attack is always rolled; ${targets}, and the handler needs more successes.`, {
      ruling: "attackTest",
    }),
  ];
  const training = [
    "A course takes two hours a day. Test at target 4 plus modifiers, and divide the base time by the successes.",
    "With no successes, the ability is closed to it for life.",
    "Our ruling: the roll is made in secret at the start, and stands even if the course is given up.",
    "Our ruling: one course at a time. A failed one takes the whole base time and no slot.",
    block.text(`Our ruling: a trainer has ${hoursInDay(rules)} hours a day, and further courses wait.`, {
      ruling: "workingHours",
    }),
    block.text(`Our ruling: 1D6/2 and 1D6/3 round ${slotRounding}.`, { ruling: "slotRounding" }),
  ];
  const levels = tableOf(
    ["Level", "Such as", "Capacity, rolled once", "Weeks: reaction · trick · task"],
    [
      ["None", "Small mammals, snakes, fish, bugs", "Nothing", "—"],
      ...(["low", "medium", "high"] as const).map(trainabilityRow),
    ],
  );
  const all = tableOf(
    ["Ability", "Kind", "From", "What it does"],
    rules.entries(abilities).map((one) => [one.name, capitalised(one.kind), capitalised(one.minimum), effectOf(one)]),
  );
  return [
    referenceCard("Tests and commands", tests),
    referenceCard("Training", training),
    referenceCard("Trainability", [levels], { wide: true }),
    referenceCard("Abilities", [all], { wide: true }),
  ];
}
