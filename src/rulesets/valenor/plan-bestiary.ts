import { capitalised, count, number, percent, signed } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import { circumstances, kindOf } from "./animals.ts";
import { creatures, usualDiet } from "./bestiary.ts";
import { FRESH } from "./checks.ts";
import { type Creature, SIZES } from "./creature.ts";
import { eligibility } from "./eligibility.ts";
import { challengeText, needed } from "./figures.ts";
import { roughDays, roughly, successesRuling, tamingForecast } from "./forecast.ts";
import { mostTricks } from "./lessons.ts";
import { lodgingFor, ownProperty, trainerFields } from "./questions.ts";
import { kit, type Trainer, type Valenor } from "./shape.ts";

interface Prospect {
  creature: Creature;
  chance: number;
  days: number;
  gp: number;
}

const likelier = (a: Prospect, b: Prospect): number => b.chance - a.chance;
const quicker = (a: Prospect, b: Prospect): number => a.days - b.days;
const cheaper = (a: Prospect, b: Prospect): number => a.gp - b.gp;

// A hopeless taming is also quick and cheap, so time and cost are compared for each animal won.
const ORDERS = {
  chance: (a, b) => likelier(a, b) || quicker(a, b) || cheaper(a, b),
  time: (a, b) => a.days * b.chance - b.days * a.chance || cheaper(a, b),
  cost: (a, b) => a.gp * b.chance - b.gp * a.chance || likelier(a, b),
} satisfies Record<string, (a: Prospect, b: Prospect) => number>;

function prospectOf(creature: Creature, trainer: Trainer, owned: boolean, rules: Rules<Valenor>): Prospect {
  const pupil = { creature, diet: usualDiet(creature), tricks: [] };
  const setup = { name: creature.name, pupil, trainer, lodging: lodgingFor(owned), tally: FRESH };
  const { solution, period, rate } = tamingForecast(setup, rules, exactSolver);
  const days = (solution.spent?.mean ?? 0) * period;
  return { creature, chance: solution.outcomes.tamed, days, gp: days * rate };
}

function rowOf({ creature, chance, days, gp }: Prospect): (string | number)[] {
  return [
    kindOf(creature),
    capitalised(needed(creature, "size")),
    challengeText(needed(creature, "cr")),
    percent(chance),
    number(days, 1),
    number(gp),
    mostTricks(needed(creature, "int")),
  ];
}

export const planBestiary = kit.question({
  label: "Which animal to tame",
  summary: "The whole bestiary for one handler, ranked by chance, time or cost.",
  fields: {
    ...trainerFields,
    by: field.choice("Ranked by", ["chance", "time", "cost"]).or("chance"),
    size: field.choice("Only this size", SIZES).optional(),
    minCr: field.number("Challenge rating at least", { min: 0, max: 100 }).or(0),
    reared: circumstances.reared.help("Counts those that must be reared from infancy."),
    admitted: circumstances.admitted.help(
      "Counts the dragons, monstrosities, plants and swarms that the GM might admit.",
    ),
    ownProperty,
  },
  example: { bonus: 7 },
  public: true,
  answer(input, { rules }) {
    const { handler, by, size, minCr } = input;
    const trainer = {
      bonus: handler?.data.bonus ?? input.bonus ?? 0,
      nature: input.nature || handler?.data.nature === true,
    };
    const ranked = rules
      .entries(creatures)
      .filter((creature) => {
        const { objections, missing } = eligibility(creature, input);
        return (
          objections.length + missing.length === 0 &&
          (size ?? creature.size) === creature.size &&
          needed(creature, "cr") >= minCr
        );
      })
      .map((creature) => prospectOf(creature, trainer, input.ownProperty, rules))
      .sort((a, b) => Number(b.chance > 0) - Number(a.chance > 0) || ORDERS[by](a, b));
    const [best] = ranked;
    const who = handler ? `For ${handler.name}` : `At ${signed(trainer.bonus)}`;
    const superlative = { chance: "likeliest", time: "quickest", cost: "cheapest" }[by];
    return {
      summary: best?.chance
        ? `${who}, the ${superlative} of ${count(ranked.length, "creature")} is the ${kindOf(best.creature).toLowerCase()}: ${percent(best.chance)} to be tamed, in about ${roughDays(best.days)} for ${roughly(best.gp)}.`
        : `${who}, no such creature can be tamed.`,
      method: "exact" as const,
      figures: { creatures: ranked.length },
      tables: [
        {
          title: "Bestiary",
          columns: ["Creature", "Size", "CR", "Chance", "Days", "Cost (gp)", "Most tricks"],
          rows: ranked.map(rowOf),
        },
      ],
      working: [
        `Animal Handling ${signed(trainer.bonus)}${trainer.nature ? ", with advantage from Nature" : ""}.`,
        "Days and cost are averages for one attempt, however it ends. Ranking by either divides it by the chance.",
        successesRuling(rules),
      ],
    };
  },
});
