import { InputError } from "../../basics/errors.ts";
import { didYouMean } from "../../basics/words.ts";
import { allOptional, type Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { DAY } from "../../campaign/state/time.ts";
import { circumstances, rations } from "./animals.ts";
import { imposeAttitude } from "./attitudes.ts";
import { changeBond, holding, STATUSES, statusOf, usualHandler, workOf } from "./bonds.ts";
import { courseOutcome, FRESH, MOST_FAILURES, tamingOutcome, termsOf } from "./checks.ts";
import { figuresOf, otherFigures, proficiencyAt, tamingFigures, withFigures } from "./figures.ts";
import { isPredator, knows, lessonDetails } from "./lessons.ts";
import { setPicks } from "./picks.ts";
import { ATTITUDES, kit, type Lesson, type Pet, SUFFERINGS, type Valenor } from "./shape.ts";
import { endTaming } from "./taming.ts";
import { endCourse } from "./training.ts";
import { tricks } from "./tricks.ts";

const failures = field.integer("Failures", { min: 0, max: MOST_FAILURES });

const plain = allOptional({
  ...circumstances,
  ...rations,
  excused: field.flag("Trainable whatever its kind").advanced(),
  partyPet: field.flag("Friendly to the whole party").advanced(),
  damage: field.integer("Damage taken", { min: 0, max: 1_000_000 }).advanced(),
});

const fields = allOptional({
  status: field.choice("Status", STATUSES),
  successes: field.integer("Successes", { min: 0, max: 9_999 }).help("In its taming or its course."),
  failures,
  daysToCheck: field.integer("Days to the next check", { min: 1, max: 1_000 }).advanced(),
  tricks: field.rows("Tricks it knows", {
    trick: field.name("Trick"),
    ...lessonDetails,
    proficiency: field.integer("Trainer's proficiency", { min: 0, max: 20 }).optional().advanced(),
  }),
  picks: field.integer("Tricks earned and not yet chosen", { min: 0, max: 200 }).advanced(),
  bonds: field
    .rows("Attitudes", {
      handler: kit.handler(),
      attitude: field.choice("Attitude", ATTITUDES),
      failures: failures.or(0),
      suffering: field.choice("Suffering", SUFFERINGS).or("none"),
    })
    .advanced(),
  kind: field.name("Kind").advanced(),
  ...tamingFigures,
  ...plain,
  ...otherFigures,
});
type Changes = Values<typeof fields>;

function setStatus(play: Play<Valenor>, animal: Pet, status: NonNullable<Changes["status"]>): void {
  if (status === "wild") {
    const project = workOf(animal);
    if (project) play.finish(animal, project);
    Object.assign(animal.data, { bonds: {}, partyPet: undefined });
    setPicks(play, animal, 0, 0);
    return;
  }
  const usual = usualHandler(animal, play);
  if (status === "tamed" && !usual) {
    animal.data.partyPet = true;
    return;
  }
  const handler = play.handlerFor(animal, usual);
  if (status !== "tamed") {
    animal.data.partyPet = undefined;
    for (const id of holding(animal, "friendly")) imposeAttitude(play, animal, id, "indifferent");
  }
  imposeAttitude(
    play,
    animal,
    handler.id,
    ({ tamed: "friendly", hostile: "hostile", taming: "indifferent" } as const)[status],
  );
  if (status === "taming") play.run("tame", { animal: animal.name, handler: handler.name });
}

function setProgress(play: Play<Valenor>, animal: Pet, { successes, failures, daysToCheck }: Changes): void {
  if ((successes ?? failures ?? daysToCheck) === undefined) return;
  const project = workOf(animal);
  if (!project) throw new InputError(`${animal.name} is neither being tamed nor on a course.`, "successes");
  const { data, kind, handler = "" } = project;
  data.successes = successes ?? data.successes;
  data.failures = failures ?? data.failures;
  if (daysToCheck) project.nextAt = (project.pausedAt ?? play.now) + daysToCheck * DAY;

  const terms = termsOf(kind, animal.data.creature, play.handler(handler).data, play.rulings);
  if (kind === "taming") {
    changeBond(animal, handler, { failures: data.failures });
    const outcome = tamingOutcome(data, terms);
    if (outcome) endTaming(play, animal, project, outcome);
  } else if (courseOutcome(data, terms)) endCourse(play, animal, project);
  else if (data.failures >= MOST_FAILURES) Object.assign(data, FRESH);
}

function setBonds(play: Play<Valenor>, animal: Pet, rows: NonNullable<Changes["bonds"]>): void {
  const listed = new Set(rows.map(({ handler }) => handler.id));
  for (const id of Object.keys(animal.data.bonds).filter((other) => !listed.has(other))) {
    imposeAttitude(play, animal, id, animal.data.partyPet ? "friendly" : "indifferent");
    delete animal.data.bonds[id];
  }
  for (const { handler, ...bond } of rows) {
    imposeAttitude(play, animal, handler.id, bond.attitude);
    changeBond(animal, handler.id, bond);
    const project = workOf(animal);
    if (project?.kind === "taming" && project.handler === handler.id)
      setProgress(play, animal, { failures: bond.failures });
  }
}

/** A trick that it already knows may stay, even if its house rule has gone. */
function named(play: Play<Valenor>, animal: Pet, lesson: Lesson): Lesson {
  const trick = play.entry(tricks, lesson.trick)?.name;
  if (trick || knows(animal.data.tricks, lesson.trick)) return { ...lesson, trick: trick ?? lesson.trick };
  const mend = didYouMean(
    lesson.trick,
    play.entries(tricks).map(({ name }) => name),
  );
  throw new InputError(`There is no trick called "${lesson.trick}".${mend}`, "tricks");
}

export const edit = kit.editAnimal({
  fields,
  current(animal, world) {
    const { data, kind } = animal;
    const project = workOf(animal);
    return {
      ...figuresOf(data.creature),
      ...Object.fromEntries(Object.keys(plain).map((key) => [key, data[key as keyof typeof plain]])),
      kind,
      predator: isPredator(data),
      status: statusOf(animal),
      successes: project?.data.successes,
      failures: project?.data.failures,
      daysToCheck: project && Math.max(1, Math.ceil((project.nextAt - (project.pausedAt ?? world.now)) / DAY)),
      tricks: data.tricks,
      picks: data.picks?.count ?? 0,
      bonds: Object.entries(data.bonds).map(([id, bond]) => ({ handler: world.handler(id).name, ...bond })),
    };
  },
  apply(play, animal, changes) {
    const { data } = animal;
    data.creature = withFigures(data.creature, changes);
    for (const key of Object.keys(plain))
      if (key in changes) Object.assign(data, { [key]: changes[key as keyof Changes] });
    animal.kind = changes.kind ?? animal.kind;
    if (changes.tricks) data.tricks = changes.tricks.map((lesson) => named(play, animal, lesson));
    if (changes.bonds) setBonds(play, animal, changes.bonds);
    if (changes.status && changes.status !== statusOf(animal)) setStatus(play, animal, changes.status);
    setProgress(play, animal, changes);
    if (changes.picks === undefined && !(changes.tricks && data.picks)) return;
    const proficiency = data.picks?.proficiency ?? proficiencyAt(usualHandler(animal, play)?.data.level ?? 1);
    setPicks(play, animal, changes.picks ?? data.picks?.count ?? 0, proficiency);
  },
});
