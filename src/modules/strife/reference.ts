import { block, type Card, capitalised, type Rules, referenceCard, tableOf } from "../../kit.ts";
import { thresholdTable } from "./control/odds.ts";
import { METHODS, statName } from "./rules/methods.ts";
import type { Strife } from "./state.ts";

export function reference({ rulings }: Rules<Strife>): Card[] {
  const { title, columns, rows } = thresholdTable([1, 2, 3, 4, 6, 8, 10, 12]);
  const noRoll = block.text(
    `No roll is made when the animals cannot win. The source's table is missing, so this one is ours: the Requirement + 11, less any Advantage (a flat bonus for such things as skills, racial preference or being mounted; exhaustion is a Disadvantage).${rulings.requireThreshold === "on" ? " The GM insists on it." : ""}`,
    { ruling: "requireThreshold" },
  );
  return [
    referenceCard("Animals and methods", [
      "Anyone may keep any number of companions. Only common Beasts and Fey Beasts are trained, and some cannot be tamed. Domestic, docile and hand-reared animals skip taming. One with Intellect 6 or more is neither tamed nor broken: it agrees to training, or does not.",
      tableOf(METHODS.map(capitalised), [METHODS.map(statName)]),
      block.text(
        rulings.blindMethods === "on"
          ? "A method that the species does not answer to always fails. Our ruling: the pick is blind, so the dice are thrown and the time is lost as in any failure."
          : "A method that the species does not answer to always fails. Our ruling: players may look the methods up.",
        { ruling: "blindMethods" },
      ),
      block.text(
        rulings.trainerRanks === "basic"
          ? "Taming, breaking and training need the Animal Trainer skill. Control does not, but a second method needs rank 2."
          : "Our ruling, from the game's site: an Animal Trainer's rank is the highest Threat they can work with, and the most methods they can hold at once. Each rank after the first adds 1 to their rolls; in control, only while they use a single method.",
        { ruling: "trainerRanks" },
      ),
    ]),
    referenceCard("Taming and breaking", [
      "With the animal at hand, roll d12 + the method's stat against d12 + its Resolve each hour, until Threat + 1 unbroken hours are won. A tie adds an hour. One loss ends it for the day, and the animal flees or attacks; one that would flee may attack in a pen. Our rulings: the next attempt starts from no hours, and so does one that a combat or any other break cuts into; a handler tames or breaks one animal at a time.",
      "A tamed animal is docile towards its tamer. Until trained, whatever else alarms it may be attacked.",
      "A mount is broken in the same way, never on the day of its taming, unless it takes a rider willingly. A failure usually throws the rider, perhaps with a minor injury. Our ruling: a mount is larger than its rider or marked as one by the GM, and only riding courses need breaking.",
    ]),
    referenceCard("Training", [
      "No animal follows a command before it is trained. Roll off once a week until Threat + 1 weeks are won; a tie or a loss costs only that week. Commands that differ much take separate courses. Training goes on during travel if the GM sees time for it. Our ruling: the animal rolls Resolve, so a handler 11 behind never finishes.",
    ]),
    referenceCard("Control", [
      "Each new owner declares a method and keeps to it. The Requirement is Threat + 1 for every animal under that method. Roll d12 + the stat against d12 + the Requirement: a win or a tie holds, and a loss puts them all out of control.",
      "Roll when combat starts, in the round after damage or a harmful effect, each new day in unnatural surroundings, and when the GM calls for it. Our rulings: the method is one that the animal answers to; one roll covers the group; a loose group gets another roll each round, and whenever the GM allows, but none for changing hands.",
    ]),
    referenceCard("Thresholds", [noRoll, tableOf(columns, rows)], { subtitle: title, wide: true }),
  ];
}
