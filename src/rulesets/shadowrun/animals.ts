import { InputError } from "../../basics/errors.ts";
import { capitalised, count, didYouMean } from "../../basics/words.ts";
import { allOptional, type Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Standing } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { DAY } from "../../campaign/state/time.ts";
import { abilities, among, isSame, variantField } from "./abilities.ts";
import { capacityFields, capacityIn, capacityInput, rollCapacity, roomText, slotsIn, used } from "./capacity.ts";
import { barsByNature, lacking } from "./course.ts";
import { CAPACITY, type Critter, kit, type Lesson, type Shadowrun } from "./shape.ts";
import { species, trainabilityText, traitFields, USUAL_RATING } from "./species.ts";
import { daysWorked, endCourse, namedLesson } from "./training.ts";
import { DEADLY, SERIOUS, woundLevel } from "./wound-levels.ts";

const traits = allOptional(traitFields);

export const lessonColumns = { ability: abilities.field("Ability"), variant: variantField };

const once = (lessons: readonly Lesson[]): Lesson[] =>
  lessons.filter((lesson, index) => lessons.findIndex((other) => isSame(other, lesson)) === index);

function tellCapacity(play: Play<Shadowrun>, animal: Critter): void {
  if (animal.data.trainability === "none") return;
  const room = slotsIn(animal.data.capacity).map(([slot, most]) => roomText(slot, most));
  play.tell("capacity", say`${animal} has a capacity of ${room.join(", ")}.`, { public: CAPACITY });
}

export const add = kit.addAnimal({
  fields: {
    species: species.field("Species").optional().help("For one that is not listed, give its trainability."),
    ...traits,
    perception: traits.perception.advanced(),
    hands: traits.hands.advanced(),
    kind: field.name("Kind").optional().advanced().help('What to call it, such as "Doberman".'),
    abilities: field.rows("Abilities it knows", lessonColumns).optional(),
    ...capacityFields,
  },
  suggestName: ({ species: listed, kind }) => kind ?? listed?.name,
  form: (_, { species: listed }) => ({
    derived: listed && { scent: listed.scent, hands: listed.hands },
    hint: listed && species.definition.describe(listed).note,
    public: true,
  }),
  create(play, { species: listed, kind, abilities: rows = [], ...input }) {
    const trainability = input.trainability ?? listed?.trainability;
    if (!trainability) throw new InputError("Name its species, or give its trainability.", "species");
    const nature = {
      trainability,
      scent: input.scent ?? listed?.scent ?? false,
      hands: input.hands ?? listed?.hands ?? false,
    };
    const known = once(rows.map(({ ability, variant }) => namedLesson(ability, variant)));
    const reasons = rows.flatMap(({ ability }) => [
      ...barsByNature(ability, nature),
      ...lacking(ability, known).map((name) => `${ability.name} needs ${name} first.`),
    ]);
    play.refuse([...new Set(reasons)], { public: true });
    const capacity = rollCapacity(trainability, capacityIn(input), play.rulings, play.roller);
    // What it knows already shows that it has room for that much.
    for (const [slot, most] of slotsIn(capacity)) capacity[slot] = Math.max(most, used(slot, known));
    const willpower = input.willpower ?? listed?.willpower ?? USUAL_RATING;
    const perception = input.perception ?? listed?.perception ?? USUAL_RATING;
    return {
      kind: kind ?? listed?.name ?? "Animal",
      data: { ...nature, willpower, perception, species: listed?.name, capacity, known, never: [], boxes: 0 },
    };
  },
  added: tellCapacity,
});

const lessonRows = (
  label: string,
): ReturnType<typeof field.rows<{ ability: ReturnType<typeof field.name>; variant: typeof variantField }>> =>
  field.rows(label, { ability: field.name("Ability"), variant: variantField });

const editable = allOptional({
  kind: field.name("Kind"),
  ...traitFields,
  trainability: traitFields.trainability.help("A change rolls its capacity again, unless that is set too."),
  boxes: field.integer("Wound boxes", { min: 0, max: DEADLY }),
  known: lessonRows("Abilities it knows"),
  never: lessonRows("Abilities it can never learn"),
  courseDays: field.integer("Days that its course takes", { min: 0, max: 10_000 }),
  daysWorked: field.integer("Days of it done", { min: 0, max: 10_000 }),
  learns: field.flag("Its course will succeed"),
  ...capacityFields,
});
type Changes = Values<typeof editable>;

/** An ability that it already has on a list may stay, even if its house rule has gone. */
function lessonsIn(play: Play<Shadowrun>, { data }: Critter, rows: NonNullable<Changes["known"]>): Lesson[] {
  return once(
    rows.map(({ ability: name, variant }) => {
      const ability = play.entry(abilities, name);
      const [kept] = among([...data.known, ...data.never], name);
      if (ability) return namedLesson(ability, variant);
      if (kept) return { ...kept, variant };
      const mend = didYouMean(
        name,
        play.entries(abilities).map((one) => one.name),
      );
      throw new InputError(`There is no ability called "${name}".${mend}`, "known");
    }),
  );
}

function setCourse(play: Play<Shadowrun>, animal: Critter, { courseDays, daysWorked: worked, learns }: Changes): void {
  if ((courseDays ?? worked ?? learns) === undefined) return;
  const [course] = animal.projects;
  if (!course) {
    if (learns === false && (courseDays ?? worked) === undefined) return;
    throw new InputError(`${animal.name} is not on a course.`, "courseDays");
  }
  const { data } = course;
  const skipped = worked === undefined ? 0 : worked - daysWorked(course, play);
  course.nextAt += ((courseDays ?? data.days) - data.days - skipped) * DAY;
  data.days = courseDays ?? data.days;
  data.learns = learns ?? data.learns;
  if (course.nextAt <= (course.pausedAt ?? play.now)) endCourse(play, animal, course);
}

export const edit = kit.editAnimal({
  fields: editable,
  current({ kind, data, projects: [course] }, world) {
    const { trainability, willpower, perception, scent, hands, boxes } = data;
    const rows = (lessons: Lesson[]): Changes["known"] => lessons.map(({ ability, variant }) => ({ ability, variant }));
    return {
      ...{ kind, trainability, willpower, perception, scent, hands, boxes },
      ...capacityInput(data.capacity),
      known: rows(data.known),
      never: rows(data.never),
      courseDays: course?.data.days,
      daysWorked: course && daysWorked(course, world),
      learns: course?.data.learns,
    };
  },
  apply(play, animal, changes) {
    const { data } = animal;
    const { kind = animal.kind, known, never, trainability } = changes;
    animal.kind = kind;
    for (const key of [...Object.keys(traitFields), "boxes"])
      if (key in changes) Object.assign(data, { [key]: changes[key as keyof Changes] });
    const [learned, barred] = [known && lessonsIn(play, animal, known), never && lessonsIn(play, animal, never)];
    data.known = learned ?? data.known.filter((lesson) => !barred?.some((other) => isSame(other, lesson)));
    data.never = (barred ?? data.never).filter((lesson) => !data.known.some((other) => isSame(other, lesson)));
    const given = capacityIn(changes);
    data.capacity = trainability
      ? rollCapacity(trainability, given, play.rulings, play.roller)
      : { ...data.capacity, ...given };
    if (trainability) tellCapacity(play, animal);
    setCourse(play, animal, changes);
  },
});

function badgeOf({ data, projects: [course] }: Critter, status: string): Pick<Standing, "badge" | "tone"> {
  if (data.boxes >= SERIOUS) return { badge: `${capitalised(woundLevel(data.boxes) ?? "")} wound`, tone: "bad" };
  if (data.activity) return { badge: data.activity.ability, tone: "warn" };
  if (course) return { badge: course.pausedAt === undefined ? "Training" : "Paused", tone: "warn" };
  if (status === "trained") return { badge: count(data.known.length, "ability", "abilities"), tone: "good" };
  return { badge: capitalised(status), tone: status === "untrainable" ? "bad" : "plain" };
}

export function standing(animal: Critter, world: World<Shadowrun>): Standing {
  const { trainability, known, willpower } = animal.data;
  const untaught = trainability === "none" ? "untrainable" : "untrained";
  const status = animal.projects.length > 0 ? "training" : known.length > 0 ? "trained" : untaught;
  const will = world.sees(animal, "willpower") ? ` · Willpower ${willpower}` : "";
  return { status, ...badgeOf(animal, status), line: trainabilityText(trainability) + will };
}
