import { type Block, type Card, tableOf } from "../../campaign/contract/sheet.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import type { Breed } from "./breeds.ts";
import { declineText } from "./calendar.ts";
import { savesText } from "./checks.ts";
import { exhaustionFor } from "./marching.ts";
import { breedTable } from "./market.ts";
import type { Osr } from "./shape.ts";

const text = (words: string, ruling?: string): Block => ({ type: "text", text: words, ruling });

function breedsCard(title: string, family: Breed["family"], note: string, rules: Rules<Osr>): Card {
  const { columns, rows } = breedTable(family, rules);
  const roller = tableOf(
    ["Breed", ...columns],
    rows.map(({ breed, cells }) => [breed.name, ...cells]),
  );
  return {
    title,
    wide: true,
    blocks: [roller, text(`${note} A failed save against age costs ${declineText({ family })}.`)],
  };
}

export function reference(rules: Rules<Osr>): Card[] {
  const { rulings } = rules;
  return [
    {
      title: "Animals",
      blocks: [
        text(
          `An animal fights and moves with its master. Anything else takes Morale: +2 with the master present, −1 a word after the first. A new master takes ${rulings.masteringDays} days.`,
        ),
        text(
          "It rolls its own reactions. On a 2 it passes Morale, or attacks or flees; after a 12 it needs Morale to attack. Saves are 16, with +1 Might for each 10 HP. Each level doubles its value.",
        ),
        text(
          "A horse jumps 4 feet on a Will save, at −1 for each 6 inches more. Failing, it shies (the rider checks STR or falls) or crashes (1d10 to each), with even odds.",
        ),
        text(
          `Our ruling: ${savesText(rulings)}; Morale is 2d6 or under; an ability check is a d20 or under; 0 HP is death.`,
          "saves",
        ),
      ],
    },
    {
      title: "Rounds",
      blocks: [
        text(
          "A round is 6 seconds and 4 actions, plus the DEX modifier, to 7. A walk is 5 feet for 1 action; a run 40 feet for 1d4; a sprint 40 feet for the lower of 2d4, with a STR check or AC 6. Our ruling: a move may borrow from the next round.",
        ),
        text(
          "A fumble in a sprint or a fight adds a stone of fatigue, and a Turn's rest clears one. At the limit, save by Might each round or drop.",
        ),
        text(
          "Each skill level gives 20 feet a minute sneaking, 30 swimming or 10 climbing. Climbing costs a stone a minute. Double time adds 1d4, and a sneak checks DEX. A falling climber checks DEX (our ruling) each 10 feet, up to their Climb distance.",
        ),
      ],
    },
    {
      title: "Load and marches",
      blocks: [
        tableOf(
          ["Band", "From (ours)", "A person", "Fumbles", "mph"],
          [
            ["Unencumbered", "0", 0, "1 in 20", 4],
            ["Encumbered", "half the base", 3, "2 in 20", 2],
            ["Overencumbered", "the base", 5, "4 in 20", 1],
            ["At the limit", "twice the base", 10, "4 in 20", 1],
          ],
        ),
        text(
          "An animal's second march of a day is forced, and a person's third. Two hours' sleep clears a stone of exhaustion.",
        ),
        text(
          `Our ruling: a march of ${rulings.watchHours} hours costs 1 exhaustion, a forced one (or +2 mph) 4, and double time (+4 mph) ${exhaustionFor("double", 0, 1, rulings)}. Past the limit, a march takes a Might save.`,
          "doubleTime",
        ),
      ],
    },
    {
      title: "Keep and age",
      blocks: [
        text(
          "A ration of fodder is 1 stone and 1 sp. Three Watches of good grazing meet a day's upkeep, a third each. Dogs and falcons eat 1 meat and 1 water, or iron rations; a raven needs nothing.",
        ),
        text(
          "An old animal saves by Will on each birthday: horses from 20 (−1 each 2 years), mules and donkeys from 30 (each 3), dogs and birds from 10 (each year).",
        ),
        text(
          "People age from 50. They start with 3d6 × 10 sp, and 1 cp a year to 20, 1 sp a year to 50 and 1 gp a year after. 1 gp = 10 sp = 40 cp.",
        ),
      ],
    },
    breedsCard(
      "Equines",
      "equine",
      "All but the donkey are Large. A palfrey learns anything within a month; its march row, kept as printed, looks copied from its load.",
      rules,
    ),
    breedsCard(
      "Dogs",
      "dog",
      "Dogs march as people do and swim 30 feet a minute (a bird dog 60). Objects count triple on them. A hound has Examination; a sheepdog saves by Wile against surprise.",
      rules,
    ),
    breedsCard(
      "Birds",
      "bird",
      "They fly for a sprint and soar for a run, and must fly first. A falcon dives at +4; a raven has +2 Will and Wile.",
      rules,
    ),
  ];
}
