import { InputError, Refusal } from "../../basics/errors.ts";
import { count, percent } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { type Asked, oddsAnswer } from "../../campaign/contract/question.ts";
import { circumstances, kindOf } from "./animals.ts";
import { creatures, unlisted, usualDiet } from "./bestiary.ts";
import { bondOf, commanderOf, usualHandler } from "./bonds.ts";
import { FRESH } from "./checks.ts";
import { SIZES } from "./creature.ts";
import { vetted } from "./eligibility.ts";
import { tamingFigures, withFigures } from "./figures.ts";
import { checkText, courseAnswer, type Setup, setupOf, tamingAnswer } from "./forecast.ts";
import { bonus, nature } from "./handlers.ts";
import { mostTricks, tricksPerCourse } from "./lessons.ts";
import { commandCheck, commandDc, obeys, RISKS } from "./obedience.ts";
import { DIETS, FIGURES_AND_PROGRESS, type Keeper, kit, type Pupil, SUFFERINGS, type Valenor } from "./shape.ts";
import { barsToTaming } from "./taming.ts";
import { tricks } from "./tricks.ts";
import { BY_SIZE, gpPerDay, type Lodging } from "./upkeep.ts";

const KENNEL: Lodging = { owned: false, grazing: 0, fee: "0" };
const OWN_PROPERTY: Lodging = { ...KENNEL, owned: true };

export const ownProperty = field.flag("Kept on your own property").advanced().help("There is then no kennel fee.");
export const lodgingFor = (owned: boolean): Lodging => (owned ? OWN_PROPERTY : KENNEL);

export const trainerFields = { handler: kit.handler().optional(), bonus: bonus.optional(), nature };

export const setupFields = {
  animal: kit.animal().optional(),
  creature: creatures.field("Creature").optional(),
  ...trainerFields,
  ...circumstances,
  ...tamingFigures,
  ownProperty,
};
type SetupInput = Values<typeof setupFields>;

function pupilOf(input: SetupInput): Pupil {
  const own = input.animal?.data;
  const listed = own?.creature ?? input.creature;
  if (!listed && input.hitDice === undefined && input.int === undefined)
    throw new InputError(
      "Name a creature, or give its hit dice, challenge rating, size and mental scores.",
      "creature",
    );
  const creature = withFigures(listed ?? unlisted("The animal"), input);
  return {
    creature,
    diet: input.diet ?? own?.diet ?? usualDiet(creature),
    reared: input.reared || own?.reared,
    admitted: input.admitted || own?.admitted,
    excused: own?.excused,
    predator: input.predator || own?.predator,
    doublings: input.doublings ?? own?.doublings,
    food: own?.food,
    water: own?.water,
    tricks: own?.tricks ?? [],
  };
}

/** The handler whose work a question about a campaign's animal carries on, if it concerns one. */
export function handlerIn(
  { animal, handler, bonus: typed }: SetupInput,
  { world }: Asked<Valenor>,
): Keeper | undefined {
  if (handler || !animal || !world) return handler;
  const usual = usualHandler(animal, world) ?? commanderOf(animal, world);
  return typed === undefined ? world.handlerFor(animal, usual) : usual;
}

/** A named handler's own bonus comes before a typed one, and a typed one before that of the animal's usual handler. */
export function setupFrom(input: SetupInput, { world }: Asked<Valenor>, handler: Keeper | undefined): Setup {
  const { animal } = input;
  const pupil = pupilOf(input);
  vetted(pupil);
  const own = input.handler || input.bonus === undefined ? handler?.data : undefined;
  const trainer = { bonus: own?.bonus ?? input.bonus ?? 0, nature: input.nature || own?.nature === true };
  const lodging = animal && world && !input.ownProperty ? world.placeOf(animal) : lodgingFor(input.ownProperty);
  if (animal && world && handler) return { ...setupOf(animal, handler, world), pupil, trainer, lodging };
  return { name: animal?.name ?? kindOf(pupil.creature), pupil, trainer, lodging, tally: FRESH };
}

const tame = kit.question({
  label: "Tame an animal",
  summary: "The chance of taming it before it turns hostile, with the time and the cost.",
  fields: setupFields,
  example: { creature: "Dire Wolf", bonus: 7, reared: false },
  public: FIGURES_AND_PROGRESS,
  answer(input, asked) {
    const handler = handlerIn(input, asked);
    const bars = input.animal && handler ? barsToTaming(input.animal, handler) : [];
    if (bars.length > 0) throw new Refusal(bars, true);
    return tamingAnswer(setupFrom(input, asked, handler), asked.rules, asked.solver);
  },
});

const train = kit.question({
  label: "A course of tricks",
  summary: "How many days a course takes, starting over at each third failure.",
  fields: setupFields,
  example: { creature: "Wolf", bonus: 5 },
  public: FIGURES_AND_PROGRESS,
  answer: (input, asked) => courseAnswer(setupFrom(input, asked, handlerIn(input, asked)), asked.rules, asked.solver),
});

const OBEDIENCE = ["obeys", "refuses"] as const;

const command = kit.question({
  label: "Give a command",
  summary: "The chance that a friendly animal does as it is told.",
  fields: {
    animal: kit.animal().optional(),
    handler: trainerFields.handler,
    bonus: trainerFields.bonus,
    risk: field.choice("Risk, as the animal sees it", RISKS).or("none"),
    trick: tricks.field("Trick").optional().advanced(),
    attacking: field.flag("It is attacking").advanced(),
    suffering: field.choice("Suffering", SUFFERINGS).optional().advanced(),
  },
  example: { bonus: 3, risk: "minor" },
  public: true,
  answer({ animal, risk, trick, ...input }, { solver, world }) {
    const handler = input.handler ?? (animal && world && commanderOf(animal, world));
    const suffering = input.suffering ?? (animal && handler ? bondOf(animal, handler.id).suffering : "none");
    const attacking = input.attacking || animal?.data.attacking !== undefined;
    const skill = input.handler?.data.bonus ?? input.bonus ?? handler?.data.bonus ?? 0;
    const check = commandCheck(skill, commandDc({ risk, suffering, attacking, trick }));
    const listens = suffering !== "refusing";
    const solution = solver.once(OBEDIENCE, (roller) => (listens && obeys(check, roller) ? "obeys" : "refuses"));
    return oddsAnswer(solution, `It obeys ${percent(solution.outcomes.obeys)} of the time.`, [
      listens ? `${checkText(check)}.` : "It has suffered too much to listen.",
      "Our ruling: DC 0, 10 or 20 by risk, a step higher once it is wary, with no mental modifiers and no Nature.",
    ]);
  },
});

const upkeep = kit.question({
  label: "Upkeep",
  summary: "Food, water and kennel for a day.",
  fields: {
    size: field.choice("Size", SIZES),
    diet: field.choice("Diet", DIETS).or("meat"),
    doublings: circumstances.doublings,
    ownProperty,
  },
  example: { size: "large", diet: "meat" },
  answer({ size, diet, doublings, ownProperty: owned }, { rules }) {
    const keep = { creature: { name: "The animal", size }, diet, doublings };
    const taming = gpPerDay(keep, "taming", lodgingFor(owned), rules);
    const training = gpPerDay(keep, "course", lodgingFor(owned), rules);
    const { ration } = BY_SIZE[size];
    return {
      summary: `It costs ${rules.money(taming)} a day while it is tamed, and ${rules.money(training)} on a course.`,
      figures: { gpPerDay: taming, gpPerCourseDay: training, poundsOfFood: ration, gallonsOfWater: ration },
      working: [
        `${ration} lb of ${diet} at ${rules.money(rules.rulings[`${diet}Price`])}, and as many gallons of water at ${rules.money(rules.rulings.waterPrice)}.`,
        owned ? "No kennel fee on your own property." : `Kennel: ${rules.money(taming - training)}.`,
      ],
    };
  },
});

const trickCount = kit.question({
  label: "How many tricks",
  summary: "What it learns at a time, and in all.",
  fields: { int: field.integer("Intelligence", { min: 1, max: 100 }) },
  example: { int: 3 },
  answer({ int }) {
    const figures = { perCourse: tricksPerCourse(int), maximum: mostTricks(int) };
    const caveat = ["At Intelligence 1 it can never be trained.", "At Intelligence 2, only a hand-reared one learns."];
    return {
      summary: `It learns ${count(figures.perCourse, "trick")} on taming and from each course, up to ${figures.maximum}.`,
      figures,
      working: ["5 + its Intelligence modifier at a time, and twice its score in all.", ...caveat.slice(int - 1, int)],
    };
  },
});

export const odds = { tame, train, command };
export const calc = { upkeep, tricks: trickCount };
