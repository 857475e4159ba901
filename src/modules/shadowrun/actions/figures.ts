import {
  allOptional,
  DAY,
  didYouMean,
  endProject,
  exact,
  field,
  InputError,
  type Play,
  pursePhrase,
  say,
  setDamage,
  type Values,
  type World,
  whosePurse,
  workOf,
} from "../../../kit.ts";
import { abilities } from "../rules/abilities.ts";
import { capacityFields, capacityIn, rollCapacity, roomText, slotsIn, used } from "../rules/capacity.ts";
import { among, barsToLearning, includes, lessonFields, lessonOf, namedLesson, without } from "../rules/lessons.ts";
import { species } from "../rules/species.ts";
import { boxesOf, DEADLY, damageOf } from "../rules/wounds.ts";
import { CAPACITY, kit, type Lesson, type Pet, type Shadowrun, type Traits, traitFields } from "../state.ts";
import { course, courseOf, daysWorked } from "./training.ts";

// How the figures of animals and handlers are first given, and later changed.

const TRAITS = Object.keys(traitFields) as (keyof Traits)[];

/** Each trait from the first of these that has it. */
export function traitsIn(...sources: (Partial<Traits> | undefined)[]): Partial<Traits> {
  return Object.fromEntries(TRAITS.map((key) => [key, sources.find((one) => one?.[key] !== undefined)?.[key]]));
}

/** What the campaign's other rules say of it, which counts for more than its species does. */
export function giftsOf(animal: Pet, world: World<Shadowrun>): Partial<Traits> {
  return { scent: world.figure(animal, "keenSmell") || undefined };
}

const USUAL_TRAITS: Partial<Traits> = Object.fromEntries(TRAITS.map((key) => [key, traitFields[key].spec.default]));

const distinct = (lessons: Lesson[]): Lesson[] => lessons.filter((one, at) => !includes(lessons.slice(0, at), one));

function tellCapacity(play: Play<Shadowrun>, animal: Pet): void {
  const { trainability = "none", capacity } = animal.shadowrun;
  const room = slotsIn(capacity).map(([slot, most]) => roomText(slot, most));
  if (trainability !== "none")
    play.tell("capacity", say`${animal} has a capacity of ${room.join(", ")}.`, { public: CAPACITY });
}

export const addAnimal = kit.addAnimal({
  fields: {
    species: species.field("Species").optional().help("For one that is not listed, give its trainability."),
    ...allOptional(traitFields),
    abilities: field.rows("Abilities it knows", lessonFields).optional(),
    price: field.amount("Price paid").optional().help("For each animal."),
    purse: whosePurse.advanced(),
    ...capacityFields,
  },
  kindOf: (input) => input.species?.name,
  form: (_, { species: listed }) =>
    listed ? { derived: traitsIn(listed), hint: species.definition.describe(listed).note } : {},
  create(play, animal, { abilities: rows = [], ...input }, described) {
    const listed = input.species ?? (described ? play.entry(species, animal.kind) : undefined);
    const traits = traitsIn(input, giftsOf(animal, play), listed, USUAL_TRAITS);
    const { trainability } = traits;
    if (!trainability && !described) throw new InputError("Name its species, or give its trainability.", "species");
    const known = distinct(rows.map(({ ability, variant }) => namedLesson(ability, variant)));
    for (const { ability, variant } of rows) {
      const lesson = lessonOf(ability, variant);
      play.refuse(barsToLearning({ ...traits, known: without(known, [lesson]), never: [] }, ability, lesson));
    }
    const given = capacityIn(input);
    const capacity = trainability ? rollCapacity(trainability, given, play.rulings, play.roller) : given;
    // What it knows already shows that it has room for that much.
    for (const [slot, most] of slotsIn(capacity)) capacity[slot] = Math.max(most, used(slot, known));
    return { ...traits, species: listed?.name, capacity, known, never: [], courses: [] };
  },
  added(play, animal, { price, purse }) {
    tellCapacity(play, animal);
    if (price === undefined) return;
    play.post("Bought", exact(price).neg(), animal, purse);
    play.tell("bought", say`${animal} is bought for ${play.money(price)}${pursePhrase("from", purse)}.`, {
      public: true,
    });
  },
});

const namedRows = { ability: field.name("Ability"), variant: lessonFields.variant };

const editable = allOptional({
  ...traitFields,
  trainability: traitFields.trainability.help("A change rolls its capacity again, unless that is set too."),
  boxes: field.integer("Wound boxes", { min: 0, max: DEADLY }),
  known: field.rows("Abilities it knows", namedRows),
  never: field.rows("Abilities it can never learn", namedRows),
  courseDays: field.days("Days that its course takes", { min: 0, max: 10_000 }),
  daysWorked: field.integer("Days of it done", { min: 0, max: 10_000 }),
  learns: field.flag("Its course will succeed"),
  ...capacityFields,
});

/** An ability that it already has on a list may stay, even if its house rule has gone. */
function lessonIn(
  play: Play<Shadowrun>,
  { shadowrun }: Pet,
  { ability: name, variant }: Values<typeof namedRows>,
): Lesson {
  const ability = play.entry(abilities, name);
  if (ability) return namedLesson(ability, variant);
  const [kept] = among([...shadowrun.known, ...shadowrun.never], name);
  if (kept) return { ...kept, variant };
  const names = play.entries(abilities).map((one) => one.name);
  throw new InputError(`There is no ability called "${name}".${didYouMean(name, names)}`, "known");
}

function setCourse(play: Play<Shadowrun>, animal: Pet, changes: Values<typeof editable>): void {
  const { courseDays, daysWorked: worked, learns } = changes;
  const work = workOf(animal, course, play);
  if (!work && (learns || (courseDays ?? worked) !== undefined))
    throw new InputError(`${animal.name} is not on a course.`, "courseDays");
  if (!work) return;
  const { project } = work;
  const rolled = courseOf(work);
  const skipped = worked === undefined ? 0 : worked - daysWorked(work, play);
  project.nextAt += ((courseDays ?? rolled.days) - rolled.days - skipped) * DAY;
  Object.assign(rolled, { days: courseDays ?? rolled.days, learns: learns ?? rolled.learns });
  if (project.nextAt <= (project.pausedAt ?? play.now)) endProject(play, work, "done");
}

export const editAnimal = kit.editAnimal({
  fields: editable,
  current(animal, world) {
    const { capacity, known, never } = animal.shadowrun;
    const work = workOf(animal, course, world);
    return {
      ...traitsIn(animal.shadowrun),
      ...Object.fromEntries(slotsIn(capacity).map(([slot, most]) => [`${slot}Slots`, most])),
      boxes: boxesOf(animal, world),
      known: known.map(({ ability, variant }) => ({ ability, variant })),
      never: never.map(({ ability, variant }) => ({ ability, variant })),
      ...(work && {
        courseDays: courseOf(work).days,
        daysWorked: daysWorked(work, world),
        learns: courseOf(work).learns,
      }),
    };
  },
  apply(play, animal, changes) {
    const { shadowrun } = animal;
    const { trainability, boxes } = changes;
    Object.assign(shadowrun, traitsIn(changes, shadowrun));
    if (boxes !== undefined) setDamage(animal, damageOf(boxes, animal, play), play);
    const [known, never] = [changes.known, changes.never].map(
      (rows) => rows && distinct(rows.map((row) => lessonIn(play, animal, row))),
    );
    shadowrun.known = known ?? without(shadowrun.known, never ?? []);
    shadowrun.never = without(never ?? shadowrun.never, shadowrun.known);
    const given = capacityIn(changes);
    shadowrun.capacity = trainability
      ? rollCapacity(trainability, given, play.rulings, play.roller)
      : { ...shadowrun.capacity, ...given };
    if (trainability) tellCapacity(play, animal);
    setCourse(play, animal, changes);
  },
});
