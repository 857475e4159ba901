import { capitalised, count, field, number, percent, SIZES, signed } from "../../../kit.ts";
import { creatures } from "../../fifth-edition/bestiary.ts";
import { challengeText, needed } from "../../fifth-edition/figures.ts";
import { forecastOf, roughDays, roughly, successesRuling } from "../forecast.ts";
import { eligibility } from "../rules/eligibility.ts";
import { mostTricks } from "../rules/lessons.ts";
import { circumstances, kit, type Trainee } from "../state.ts";
import { handlerFields, lodgingFor, ownProperty, trainerFrom, untrained } from "./setup.ts";

type Candidate = { animal: Trainee; chance: number; days: number; gp: number };

// A hopeless taming is also quick and cheap, so time and cost are compared for each animal won.
const ORDERS = {
  chance: (a, b) => b.chance - a.chance || a.days - b.days || a.gp - b.gp,
  time: (a, b) => a.days * b.chance - b.days * a.chance || a.gp - b.gp,
  cost: (a, b) => a.gp * b.chance - b.gp * a.chance || b.chance - a.chance,
} satisfies Record<string, (a: Candidate, b: Candidate) => number>;

function rowOf({ animal, chance, days, gp }: Candidate): (string | number)[] {
  const { creature } = animal.fifthEdition;
  const [size, cr] = [capitalised(needed(creature, "size")), challengeText(needed(creature, "cr"))];
  return [animal.name, size, cr, percent(chance), number(days, 1), number(gp), mostTricks(needed(creature, "int"))];
}

export const planBestiary = kit.question({
  label: "Which animal to tame",
  summary: "The whole bestiary for one handler, ranked by chance, time or cost.",
  fields: {
    ...handlerFields,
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
  answer(input, { rules }) {
    const { handler, by, size, minCr } = input;
    const [trainer, lodging] = [trainerFrom(input, handler), lodgingFor(input.ownProperty)];
    const ranked = rules.entries(creatures).flatMap((creature): Candidate[] => {
      const { objections, missing } = eligibility(creature, input);
      if (objections.length + missing.length > 0 || (size && size !== creature.size) || needed(creature, "cr") < minCr)
        return [];
      const animal = untrained(creature);
      const forecast = forecastOf("taming", { animal, handler: { valenor: trainer }, lodging, rules });
      const { spent, outcomes } = forecast.solution;
      const days = forecast.days(spent?.mean ?? 0);
      return [{ animal, chance: outcomes.tamed as number, days, gp: days * forecast.rate }];
    });
    const [best] = ranked.sort((a, b) => Number(b.chance > 0) - Number(a.chance > 0) || ORDERS[by](a, b));
    const who = handler ? `For ${handler.name}` : `At ${signed(trainer.bonus)}`;
    const superlative = { chance: "likeliest", time: "quickest", cost: "cheapest" }[by];
    const columns = ["Creature", "Size", "CR", "Chance", "Days", "Cost (gp)", "Most tricks"];
    return {
      summary: best?.chance
        ? `${who}, the ${superlative} of ${count(ranked.length, "creature")} is the ${best.animal.name.toLowerCase()}: ${percent(best.chance)} to be tamed, in about ${roughDays(best.days)} for ${roughly(best.gp)}.`
        : `${who}, no such creature can be tamed.`,
      method: "exact" as const,
      figures: { creatures: ranked.length },
      tables: [{ title: "Bestiary", columns, rows: ranked.map(rowOf) }],
      working: [
        `Animal Handling ${signed(trainer.bonus)}${trainer.nature ? ", with advantage from Nature" : ""}.`,
        "Days and cost are averages for one attempt, however it ends. Ranking by either divides it by the chance.",
        successesRuling(rules),
      ],
    };
  },
});
