import type { Old } from "../../campaign/contract/migration.ts";
import type { OldRuleset } from "./ruleset.ts";

// Format 1 guessed both from the creature's name. What it guessed is kept, so that its campaigns play on as they did.
const GRAZER =
  /\b(\w*horse|pony|mule|donkey|camel|goat|sheep|ox|cow|cattle|aurochs|yak|llama|deer|elk|elephant|mammoth|rhinoceros|triceratops|rabbit|hare)\b/i;
const DOMESTIC =
  /^((draft|riding) horse|warhorse|horse|pony|mule|donkey|camel|goat|sheep|ox|cow|pig|cat|dog|mastiff)( \([^()]*\))?$/i;

const dietOf = (name: string): string => (GRAZER.test(name) ? "hay" : "meat");

/** The events whose rolls showed the animal's own figures, and were marked public if those were open on the day. */
const OWN_ROLLS = new Set(["hunt", "performance", "tracking"]);

/** A trait was only its name. */
function withNamedTraits(creature: Old): Old {
  if (Array.isArray(creature.traits))
    creature.traits = creature.traits.map((trait: Old) => (typeof trait === "string" ? { name: trait } : trait));
  return creature;
}

/** The form sent its suggestions as if they had been typed, so that they did not follow a corrected creature. */
function addAnimal(input: Old): void {
  const creature = input.creature?.entry;
  if (!creature) {
    if (!input.creature) input.diet ??= dietOf(input.kind ?? "");
    return;
  }
  withNamedTraits(creature).diet = dietOf(creature.name);
  if (input.diet === creature.diet) delete input.diet;
  if (input.reared === (input.pet === true && DOMESTIC.test(creature.name))) delete input.reared;
}

export const valenor: OldRuleset = {
  modules: ["fifth-edition", "valenor"],
  animal(animal, { creature, diet, food, water, bonds, damage, ...own }) {
    Object.assign(animal, {
      fifthEdition: { creature: withNamedTraits({ ...creature, diet }), food, water },
      valenor: own,
      bonds,
      damage,
    });
    for (const project of animal.projects.filter(({ kind }: Old) => kind === "delivery")) {
      project.data = project.data.route;
      animal.away = "away on its route";
    }
  },
  handler: (handler, { level, ...own }) => Object.assign(handler, { fifthEdition: { level }, valenor: own }),
  world: (data) => ({ valenor: data }),
  entry(entry, catalog) {
    if (catalog === "creature") withNamedTraits(entry).diet = dietOf(entry.name);
  },
  call({ action, input }) {
    withNamedTraits(input);
    if (action === "add-animal") addAnimal(input);
    if (action === "house-creature" && input.name) input.diet = dietOf(input.name);
  },
  event({ kind, rolls = [] }) {
    if (OWN_ROLLS.has(kind)) for (const roll of rolls) roll.public = ["figures"];
  },
};
