import {
  type Action,
  type ActionRef,
  capitalised,
  count,
  dropProject,
  type FormHelp,
  field,
  type Input,
  InputError,
  isPaused,
  isWithParty,
  type Option,
  type Phrase,
  type Play,
  SHARED,
  say,
  startProject,
  type Values,
  verdict,
  type World,
  workOf,
} from "../../../kit.ts";
import { FIRST_SET, methodField, RIDDEN_SETS, setField, setNamed, USUAL_SETS } from "../fields.ts";
import { canCarry, choosesForItself, isWild, MOST_INTELLECT_TO_TAME, takesARider } from "../rules/animals.ts";
import { METHODS, STAT_OF, statName } from "../rules/methods.ts";
import { winsNeeded } from "../rules/roll-offs.ts";
import { type Animal, bonds, FLED, kit, type Strife } from "../state.ts";
import { react } from "./aftermath.ts";
import { againstBeginning, againstRiding } from "./guards.ts";
import { breaking, hopelessness, type Lesson, type Stage, taming, termsOf, training } from "./projects.ts";
import { attemptText, courseText, newLesson } from "./prospects.ts";

const lessonFields = { animal: kit.animal(), method: methodField, handler: kit.handler().optional() };

type LessonInput = Values<typeof lessonFields> & { set?: string; retry?: boolean };

function lessonFor(kind: Stage, world: World<Strife>, { animal, handler, method, set, retry }: LessonInput): Lesson {
  // A wrong method that is picked in the open gets this far only by the GM's overrule.
  const allowed = (world.rulings.blindMethods === "off" && !animal.strife.methods.includes(method)) || undefined;
  const data = { method, won: 0, set: set && setNamed(set), retry: retry || undefined, allowed };
  return { kind, animal, handler: world.handlerFor(animal, handler), data };
}

/** Each method with its prospects. */
function methodHelp(stage: Stage, world: World<Strife>, input: Partial<LessonInput>): FormHelp {
  const { animal } = input;
  if (!animal) return {};
  const handler = world.handlerFor(animal, input.handler);
  const options = METHODS.map((method): Option => {
    const terms = termsOf(newLesson(stage, animal, handler, method), world);
    const prospect = terms.answers
      ? (stage === training ? courseText : attemptText)(terms)
      : "it does not answer to this";
    const note = `${statName(method)} ${handler.strife[STAT_OF[method]]} · ${prospect}`;
    return { value: method, label: capitalised(method), note };
  });
  const hint = options.find(({ value }) => value === input.method)?.note;
  return { values: { handler: handler.name }, options: { method: options }, hint };
}

function begin(play: Play<Strife>, lesson: Lesson, title: string, intent: Phrase): void {
  const { kind, animal, handler, data } = lesson;
  play.settle(animal, react.name);
  animal.strife.attacked = undefined;
  if (animal.away === FLED) animal.away = undefined;
  startProject(play, lesson, title);
  const least = count(winsNeeded(animal.strife.threat), kind === training ? "week" : "hour");
  play.tell(kind.name, say`${handler} ${{ phrase: intent }}, by ${capitalised(data.method)}: ${least} at the least.`, {
    public: true,
    aside: hopelessness(lesson, play),
  });
}

const hourlyFields = {
  ...lessonFields,
  retry: field.flag("Try again each day").help("Until it succeeds or is abandoned. One that bolts is tracked down."),
};

function hourlyAction(
  stage: Stage,
  about: Pick<Action<Strife>, "name" | "label" | "summary" | "offered">,
): Omit<Action<Strife>, "takes"> & ActionRef<Input<typeof hourlyFields>> {
  return kit.action({
    ...about,
    fields: hourlyFields,
    form: (world, input) => methodHelp(stage, world, input),
    guards: (world, input) => againstBeginning(lessonFor(stage, world, input), world),
    starts: (world, input) => lessonFor(stage, world, input),
    run(play, input) {
      const intent = say`sets out to ${about.name} ${input.animal}`;
      begin(play, lessonFor(stage, play, input), capitalised(stage.name), intent);
    },
  });
}

export const tame = hourlyAction(taming, {
  name: "tame",
  label: "Tame",
  summary: "A roll-off each hour, for Threat + 1 hours. One loss ends it for the day.",
  offered: (animal) => isWild(animal) && animal.projects.length === 0,
});

export const breakIn = hourlyAction(breaking, {
  name: "break",
  label: "Break to the saddle",
  summary: "The same hours as taming, on a later day. A riding course needs it.",
  offered: (animal, world) =>
    !isWild(animal) &&
    !takesARider(animal) &&
    animal.projects.length === 0 &&
    world.handlers().some((rider) => canCarry(animal, rider, world)),
});

/** Of a set with a name of the GM's own, only they can say. They are asked where breaking turns on it. */
function isRidden({ animal, handler, data }: Lesson, answer: boolean | undefined, world: World<Strife>): boolean {
  const { set = FIRST_SET } = data;
  if (answer === undefined && !USUAL_SETS.includes(set) && canCarry(animal, handler, world) && !takesARider(animal))
    throw new InputError(`Is ${animal.name} ridden in "${set}"? Say yes or no (riding).`, "riding");
  return answer === true || RIDDEN_SETS.includes(set);
}

export const train = kit.action({
  name: "train",
  label: "Train",
  summary: "One command set: a roll-off each week, until Threat + 1 weeks are won.",
  fields: {
    ...lessonFields,
    set: setField.or(FIRST_SET).help("Commands that differ much from those it knows need a course of their own."),
    riding: field.flag("It is ridden in this set").optional().help("Then it must be broken first."),
  },
  offered: (animal) => !isWild(animal) && animal.projects.length === 0,
  form(world, input) {
    const help = methodHelp(training, world, input);
    return { ...help, values: { ...help.values, riding: RIDDEN_SETS.includes(setNamed(input.set ?? "")) } };
  },
  guards(world, input) {
    const lesson = lessonFor(training, world, input);
    const ridden = isRidden(lesson, input.riding, world);
    return [...againstBeginning(lesson, world), ...(ridden ? againstRiding(lesson, world) : [])];
  },
  starts: (world, input) => lessonFor(training, world, input),
  run(play, input) {
    const set = setNamed(input.set);
    begin(play, lessonFor(training, play, input), `Training in ${set}`, say`begins to teach ${input.animal} ${set}`);
  },
});

export const actionFor = (stage: Stage): typeof tame =>
  stage === taming ? tame : stage === breaking ? breakIn : train;

export const consent = kit.action({
  name: "consent",
  label: "Ask its consent",
  summary: `An animal of Intellect above ${MOST_INTELLECT_TO_TAME} decides for itself whether it will be trained.`,
  fields: {
    animal: kit.animal(),
    answer: field.choice("Its answer", { yes: "It agrees", no: "It refuses" }).or("yes"),
    handler: kit.handler().optional(),
  },
  offered: (animal, world) => world.ifKnown(animal, choosesForItself) === true,
  guards: (_, { animal }) => [
    !choosesForItself(animal) &&
      `${animal.name} has Intellect ${animal.strife.intellect}, too little to be asked. It is tamed instead.`,
  ],
  run(play, { animal, answer, handler: given }) {
    const handler = play.handlerFor(animal, given);
    const agrees = answer === "yes";
    bonds.change(animal, handler.id, { consent: agrees });
    if (agrees) animal.owner ??= handler.id;
    else for (const project of animal.projects) if (project.handler === handler.id) dropProject({ animal, project });
    play.tell("consent", say`${animal} ${agrees ? "agrees" : "refuses"} to be trained by ${handler}.`, verdict(agrees));
  },
});

function learningOnTheRoad(world: World<Strife>, paused: boolean): Animal[] {
  return world.animals((animal) => {
    const lesson = workOf(animal, training, world);
    return lesson !== undefined && isPaused(lesson.project) === paused && isWithParty(animal, world);
  });
}

export const spareTime = kit.action({
  name: "spare-time",
  label: "Spare time on the road",
  summary: "Courses of animals that travel with the party go on only while the GM sees time enough for them.",
  fields: { enough: field.choice("Time enough to train", ["yes", "no"]) },
  available: (world) => [false, true].some((paused) => learningOnTheRoad(world, paused).length > 0),
  run(play, { enough }) {
    const resuming = enough === "yes";
    const animal = learningOnTheRoad(play, resuming).map(({ name }) => name);
    const text = say`The road leaves ${resuming ? "time enough" : "no time"} for training.`;
    play.tell("spare-time", text, { public: true });
    if (animal.length > 0) play.run(resuming ? SHARED.resume : SHARED.pause, { animal, project: training.name });
  },
});
