import { block, type Card, capitalised, count, listed, referenceCard, SIZES, tableOf } from "../../../kit.ts";
import { grantsOf } from "../rules/bonuses.ts";
import { type Trick, tricks } from "../rules/tricks.ts";
import type { Rules } from "../state.ts";
import { KENNELS } from "../upkeep.ts";

function trickRow(trick: Trick): string[] {
  const { name, effect, needs = [], suits, repeats } = trick;
  const grants = grantsOf(trick);
  const does = [effect, grants && `Trainer's proficiency in ${grants}.`, repeats === "variant" && "Repeatable."];
  const first = listed([...needs, ...(suits === "predator" ? ["a predator"] : [])]);
  return [name, first || "—", does.filter(Boolean).join(" ")];
}

export function reference(rules: Rules): Card[] {
  const { tamingSuccesses, workweekDays, baseDc, mostFailures } = rules.rulings;
  const failures = count(mostFailures, "failure");
  const successes = tamingSuccesses === "ten" ? "ten successes" : "a success for each hit die";
  const who = [
    "A beast with no language, present in person. The GM may admit a beastlike dragon, monstrosity or plant. Int, Wis or Cha of 1 rules it out; of 2, it must be reared from infancy. Use an adult's figures.",
    "Our rulings: a language that it only understands counts. An alignment brings only a warning.",
  ];
  const taming = `It must be indifferent, and fear or hunger is. Each workweek, roll Animal Handling with its Int, Wis and Cha penalties against DC ${baseDc} + CR rounded down. Nature gives advantage. After ${failures} it is hostile to that tamer for good.`;
  const learning = [
    `Taming and each later course teach 5 + Int modifier tricks, up to twice its Int score. A course is a taming with daily checks and no kennel, which after ${failures} only starts over.`,
    "Our rulings: a taming or a course takes its handler's whole day. A prerequisite may come in the same batch. A borrowed proficiency bonus stays as taught. Retraining takes a pick and no slot; each act or route takes a slot.",
  ];
  const commands = [
    "Animal Handling against DC 0, 10 or 20, for no, minor or major risk as the animal sees it. Heel is DC 20 while it attacks. One command a turn is free, two take a bonus action or an action, and three take both. Fetch with a throw is free.",
    "Our rulings: suffering raises the risk a step, and then ends obedience. Once a day, outside a scene, a hunt catches 1d6 + Wis pounds on a Survival check, at DC 10, 15 or 20.",
  ];
  const fees = SIZES.map((size) => [capitalised(size), rules.money(rules.rulings[KENNELS[size]])]);
  const trickTable = tableOf(["Trick", "Needs", "What it does"], rules.entries(tricks).map(trickRow));
  return [
    referenceCard("Who can be trained", who),
    referenceCard("Taming", [
      taming,
      block.text(`Our ruling: it takes ${successes}.`, { ruling: "tamingSuccesses" }),
      block.text(`Our ruling: a workweek is ${workweekDays} days, and natural 1s and 20s mean nothing.`, {
        ruling: "workweekDays",
      }),
    ]),
    referenceCard("Learning tricks", learning),
    referenceCard("Commands", commands),
    referenceCard("Tricks", [trickTable], { wide: true }),
    referenceCard("Kennels", [tableOf(["Size", "A day"], fees)], {
      subtitle: "while taming, unless on your own property",
    }),
  ];
}
