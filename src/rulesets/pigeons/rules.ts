import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Check, Roller } from "../../dice/roller.ts";
import type { Process } from "../../odds/process.ts";

export const rulings = {
  flights: field
    .integer("Flights to learn the way home", { min: 1, max: 20 })
    .or(3)
    .ruling('It says "a few flights".', "Three, which takes about a week."),
  seedPrice: field.amount("Price of a scoop of seed").or("1/4"),
};

/** What this ruleset keeps in a campaign. */
export interface Pigeons {
  animal: { instinct: number; homing: boolean };
  handler: { skill: number };
  project: { flights: number };
  world: Record<string, never>;
  rulings: Values<typeof rulings>;
}

export const kit: Kit<Pigeons> = new Kit();

export function flightCheck(skill: number, instinct: number): Check {
  const modifiers = [
    { label: "skill", value: skill },
    { label: "instinct", value: instinct },
  ];
  // The roll shows the instinct, so players see it only once that is revealed.
  return { rule: "flight", label: "Flight", dice: "2d6", modifiers, atLeast: 9, public: ["instinct"] };
}

/** One day: a pigeon that finds its way home has one more good flight. Play and the odds both run this. */
export function flightDay(flights: number, check: Check, roller: Roller): number {
  return roller.check(check) ? flights + 1 : flights;
}

export function training(flights: number, needed: number, check: Check): Process<number, "homing"> {
  return {
    start: flights,
    outcomes: ["homing"],
    key: (done) => done,
    outcome: (done) => (done >= needed ? "homing" : undefined),
    step: (done, roller) => flightDay(done, check, roller),
  };
}
