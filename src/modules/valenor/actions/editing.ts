import {
  allOptional,
  DAY,
  dropProject,
  endIfDecided,
  field,
  InputError,
  timeToStep,
  type Values,
} from "../../../kit.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import {
  failedChecks,
  feelings,
  handlersWith,
  isTame,
  STATUSES,
  type Status,
  statusOf,
  usualHandler,
} from "../bonds.ts";
import { FRESH } from "../rules/checks.ts";
import { isPredator, knows, lessonDetails } from "../rules/lessons.ts";
import { trickNamed } from "../rules/tricks.ts";
import { type Animal, ATTITUDES, kit, type Play, SUFFERINGS, settable } from "../state.ts";
import { befriend, imposeAttitude } from "./attitudes.ts";
import { proficiencyOf, setPicks } from "./picks.ts";
import { STAGES, workUnderWay } from "./projects.ts";
import { tame } from "./training.ts";

const failures = field.integer("Failures", { min: 0, max: 20 });

const fields = allOptional({
  status: field.choice("Status", STATUSES),
  successes: field.integer("Successes", { min: 0, max: 9_999 }).help("In its taming or its course."),
  failures,
  daysToCheck: field.days("Days to the next check", { min: 1, max: 1_000 }).advanced(),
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
  ...settable,
});
type Changes = Values<typeof fields>;

function setProgress(play: Play, animal: Animal, { successes, failures, daysToCheck }: Changes): void {
  if ((successes ?? failures ?? daysToCheck) === undefined) return;
  const work = workUnderWay(animal, play);
  if (!work) throw new InputError(`${animal.name} is neither being tamed nor on a course.`, "successes");
  const { data, project } = work;
  Object.assign(data, { successes: successes ?? data.successes, failures: failures ?? data.failures });
  if (daysToCheck) project.nextAt = (project.pausedAt ?? play.now) + daysToCheck * DAY;
  if (work.kind === STAGES.taming) failedChecks.change(animal, work.handler.id, { failures: data.failures });
  else if (data.failures >= play.rulings.mostFailures) Object.assign(data, FRESH);
  endIfDecided(play, work);
}

function setBonds(play: Play, animal: Animal, rows: NonNullable<Changes["bonds"]>): void {
  for (const [id] of feelings.all(animal).filter(([id]) => !rows.some(({ handler }) => handler.id === id))) {
    imposeAttitude(play, animal, id, animal.valenor.partyPet ? "friendly" : "indifferent");
    for (const bonds of [feelings, failedChecks]) bonds.forget(animal, id);
  }
  for (const { handler, failures, ...feeling } of rows) {
    imposeAttitude(play, animal, handler.id, feeling.attitude);
    feelings.change(animal, handler.id, feeling);
    failedChecks.change(animal, handler.id, { failures });
    const work = workUnderWay(animal, play);
    if (work?.kind === STAGES.taming && work.handler.id === handler.id) setProgress(play, animal, { failures });
  }
}

const ATTITUDE_FOR = { tamed: "friendly", hostile: "hostile", taming: "indifferent" } as const;

function setStatus(play: Play, animal: Animal, status: Status): void {
  const usual = usualHandler(animal, play);
  animal.valenor.partyPet = (status === "tamed" && !usual) || undefined;
  if (animal.valenor.partyPet) return;
  if (status === "wild") {
    dropProject(workUnderWay(animal, play) ?? { animal });
    setBonds(play, animal, []);
    setPicks(play, animal, 0);
    return;
  }
  const handler = play.handlerFor(animal, usual);
  for (const id of handlersWith(animal, "friendly")) imposeAttitude(play, animal, id, "indifferent");
  imposeAttitude(play, animal, handler.id, ATTITUDE_FOR[status]);
  if (status === "taming") play.run(tame, { animal: animal.name, handler: handler.name });
}

export const editAnimal = kit.editAnimal({
  fields,
  current(animal, world) {
    const work = workUnderWay(animal, world);
    return {
      ...animal.valenor,
      predator: isPredator(animal),
      status: statusOf(animal),
      successes: work?.data.successes,
      failures: work?.data.failures,
      daysToCheck: work && Math.max(1, Math.ceil(timeToStep(work, world) / DAY)),
      picks: animal.valenor.picks?.count ?? 0,
      bonds: feelings
        .all(animal)
        .map(([id, feeling]) => ({ handler: world.handler(id).name, ...feeling, ...failedChecks.of(animal, id) })),
    };
  },
  apply(play, animal, { status, successes, failures, daysToCheck, tricks, picks, bonds, ...marks }) {
    const own = Object.assign(animal.valenor, marks);
    // A trick that it already knows may stay, even if its house rule has gone.
    const nameOf = (trick: string): string => trickNamed(play, trick, knows(own.tricks, trick));
    if (tricks) own.tricks = tricks.map((lesson) => ({ ...lesson, trick: nameOf(lesson.trick) }));
    if (boundAs(animal) && !isTame(animal)) befriend(play, animal);
    if (bonds) setBonds(play, animal, bonds);
    if (status && status !== statusOf(animal)) setStatus(play, animal, status);
    setProgress(play, animal, { successes, failures, daysToCheck });
    const left = picks ?? (tricks && own.picks?.count);
    if (left !== undefined)
      setPicks(play, animal, left, own.picks?.proficiency ?? proficiencyOf(usualHandler(animal, play)));
  },
});
