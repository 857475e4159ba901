import { InputError } from "../../basics/errors.ts";
import { capitalised, count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Standing } from "../../campaign/contract/ruleset.ts";
import type { World } from "../../campaign/contract/world.ts";
import { PARTY } from "../../campaign/state/records.ts";
import { creatures, isDomestic, unlisted, usualDiet } from "./bestiary.ts";
import { changeBond, statusOf, workOf } from "./bonds.ts";
import type { Creature } from "./creature.ts";
import { eligibility } from "./eligibility.ts";
import { figureNames, figuresLine, otherFigures, proficiencyAt, tamingFigures, withFigures } from "./figures.ts";
import { lessonsField, lessonsFrom, mostTricks, teaching } from "./lessons.ts";
import { warn } from "./picks.ts";
import { DIETS, figuresAreOpen, kit, type Pet, type Valenor } from "./shape.ts";

export const circumstances = {
  diet: field.choice("Diet", DIETS).optional().help("Left empty, hay for a grazer and otherwise meat."),
  reared: field.flag("Reared from infancy").optional().help("It must have been, if it has a mental score of 2."),
  admitted: field
    .flag("Admitted as beastlike")
    .optional()
    .advanced()
    .help("The GM's say-so for a dragon, monstrosity or plant."),
  doublings: field
    .integer("Further doublings of length", { min: 0, max: 10 })
    .optional()
    .advanced()
    .help("Each doubles a Gargantuan's kennel fee."),
  predator: field.flag("Predator").optional().advanced().help("Left empty, it is one if it eats meat."),
};

export const rations = {
  food: field
    .amount("Pounds of food a day", { min: 0, max: 1e6 })
    .optional()
    .advanced()
    .help("Left empty, by its size."),
  water: field
    .amount("Gallons of water a day", { min: 0, max: 1e6 })
    .optional()
    .advanced()
    .help("Left empty, by its size."),
};

/** Bestiaries put every word in capitals: "Dire Wolf" is shown as "Dire wolf". */
export function kindOf({ name, source }: Creature): string {
  return source?.startsWith("SRD") ? capitalised(name.toLowerCase()) : name;
}

export const add = kit.addAnimal({
  fields: {
    creature: creatures.field("Creature").optional().help("From the bestiary. For one of your own, give its numbers."),
    pet: field.flag("Already a pet").help("Friendly to its owner, or to the whole party if it has none."),
    ...circumstances,
    ...tamingFigures,
    kind: field.name("Kind").optional().advanced().help("What to call a creature of your own."),
    tricks: lessonsField("Tricks it knows").optional().advanced(),
    str: otherFigures.str,
    dex: otherFigures.dex,
    con: otherFigures.con,
    ac: otherFigures.ac,
    hp: otherFigures.hp,
    ...rations,
  },
  suggestName: ({ creature, kind }) => kind ?? (creature && kindOf(creature)),
  form(_, input) {
    if (!input.creature) return {};
    const creature = withFigures(input.creature, input);
    const reared = input.reared ?? (input.pet === true && isDomestic(creature));
    const { objections, warnings, missing } = eligibility(creature, { ...input, reared });
    const lacking = missing.length > 0 ? [`Taming will need its ${figureNames(missing)}.`] : [];
    const verdict = [...objections.map(({ reason }) => reason), ...lacking].join(" ") || "It can be trained.";
    const derived = { diet: usualDiet(creature), reared };
    return { derived, hint: [verdict, ...warnings].join(" "), public: true };
  },
  create(_, input) {
    const { pet, admitted, doublings, predator, food, water } = input;
    const creature = structuredClone(withFigures(input.creature ?? unlisted(input.kind ?? "Beast"), input));
    const reared = input.reared ?? (pet && isDomestic(creature));
    const diet = input.diet ?? usualDiet(creature);
    return {
      kind: input.kind ?? kindOf(creature),
      data: { creature, diet, reared, admitted, doublings, predator, food, water, tricks: [], bonds: {} },
    };
  },
  added(play, animal, { pet, tricks = [] }) {
    if (!pet && tricks.length > 0) throw new InputError('Only an animal that is "already a pet" knows tricks.', "pet");
    if (!pet) return;
    const owner = play.ownerOf(animal);
    if (owner) changeBond(animal, owner.id, { attitude: "friendly" });
    else animal.data.partyPet = true;
    animal.owner ??= PARTY;
    const proficiency = owner && proficiencyAt(owner.data.level);
    const { known, reasons, warnings } = teaching(play, animal.data, lessonsFrom(tricks), proficiency);
    play.refuse(reasons, { public: figuresAreOpen(animal) });
    animal.data.tricks = known;
    warn(play, animal, warnings);
  },
});

function badgeOf(animal: Pet, status: string, seesFigures: boolean): Pick<Standing, "badge" | "tone"> {
  const { creature, tricks, picks } = animal.data;
  const project = workOf(animal) ?? animal.projects[0];
  if (project) return { badge: project.pausedAt === undefined ? project.title : "Paused", tone: "warn" };
  if (status === "hostile") return { badge: "Hostile", tone: "bad" };
  if (status === "wild") {
    const objection = seesFigures ? eligibility(creature, animal.data).objections[0] : undefined;
    return objection ? { badge: objection.brief, tone: "bad" } : { badge: "Wild", tone: "plain" };
  }
  if (picks) return { badge: "Choose tricks", tone: "warn" };
  if (tricks.length < 2) return { badge: "Tamed", tone: "good" };
  const most = seesFigures && creature.int !== undefined ? mostTricks(creature.int) : undefined;
  return { badge: most ? `${tricks.length} of ${most} tricks` : count(tricks.length, "trick"), tone: "good" };
}

export function standing(animal: Pet, world: World<Valenor>): Standing {
  const status = statusOf(animal);
  const seesFigures = world.sees(animal, "figures");
  const { creature } = animal.data;
  const line = figuresLine(seesFigures ? creature : { name: creature.name, size: creature.size });
  return { status, ...badgeOf(animal, status, seesFigures), line };
}
