import { block, type Card, type Rules, referenceCard, tableOf } from "../../kit.ts";
import { type BreedTable, breedTables } from "./market/page.ts";
import { DECLINE_TEXT } from "./rules/age.ts";
import { savesRuling } from "./rules/checks.ts";
import { exhaustionFor } from "./rules/marching.ts";
import type { Breeds } from "./state.ts";

const FAMILY_NOTES = {
  equine:
    "All but the donkey are Large. A palfrey learns anything within a month; its march row, kept as printed, looks copied from its load.",
  dog: "Dogs march as people do and swim 30 feet a minute (a bird dog 60). Objects count triple on them. A hound has Examination; a sheepdog saves by Wile against surprise.",
  bird: "They fly for a sprint and soar for a run, and must fly first. A falcon dives at +4; a raven has +2 Will and Wile.",
};

function breedsCard({ family, title, columns, rows }: BreedTable): Card {
  const named = rows.map(({ breed, cells }) => [breed.name, ...cells]);
  const note = `${FAMILY_NOTES[family]} A failed save against age costs ${DECLINE_TEXT[family]}.`;
  return referenceCard(title, [tableOf(["Breed", ...columns], named), note], { wide: true, order: 1 });
}

export function reference(rules: Rules<Breeds>): Card[] {
  const { rulings } = rules;
  return [
    referenceCard("Animals", [
      `An animal fights and moves with its master. Anything else takes Morale: +2 with the master present, −1 a word after the first. A new master takes ${rulings.masteringDays} days.`,
      "It rolls its own reactions. On a 2 it passes Morale, or attacks or flees; after a 12 it needs Morale to attack. Saves are 16, with +1 Might for each 10 HP. Each level doubles its value.",
      "A horse jumps 4 feet on a Will save, at −1 for each 6 inches more. Failing, it shies (the rider checks STR or falls) or crashes (1d10 to each), with even odds.",
      block.text(
        `${savesRuling(rulings)}; Morale is 2d6 or under; an ability check is a d20 or under; 0 HP is death.`,
        { ruling: "saves" },
      ),
    ]),
    referenceCard("Load and marches", [
      tableOf(
        ["Band", "From (ours)", "A person", "Fumbles", "mph"],
        [
          ["Unencumbered", "0", 0, "1 in 20", 4],
          ["Encumbered", "half the base", 3, "2 in 20", 2],
          ["Overencumbered", "the base", 5, "4 in 20", 1],
          ["At the limit", "twice the base", 10, "4 in 20", 1],
        ],
      ),
      "An animal's second march of a day is forced, and a person's third. Two hours' sleep clears a stone of exhaustion.",
      block.text(
        `Our ruling: a march of ${rulings.watchHours} hours costs 1 exhaustion, a forced one (or +2 mph) 4, and double time (+4 mph) ${exhaustionFor("double", 0, 1, rulings)}. Past the limit, a march takes a Might save.`,
        { ruling: "doubleTime" },
      ),
    ]),
    referenceCard("Keep and age", [
      "A ration of fodder is 1 stone and 1 sp. Three Watches of good grazing feed a grazer for the day, a third each. Dogs and falcons eat 1 meat and 1 water, or iron rations; a raven needs nothing.",
      "An old animal saves by Will on each birthday: horses from 20 (−1 each 2 years), mules and donkeys from 30 (each 3), dogs and birds from 10 (each year).",
      "People risk an attribute point on each birthday after 50. They start with 3d6 × 10 sp, and 1 cp a year to 20, 1 sp a year to 50 and 1 gp a year after. 1 gp = 10 sp = 40 cp.",
    ]),
    ...breedTables(rules).map(breedsCard),
  ];
}
