import * as core from "../../kit.ts";
import { count, field, Refusal } from "../../kit.ts";
import { bonusTrick, command, isBeyond, OUTCOMES, wounded } from "./commands.ts";
import * as skill from "./rules.ts";
import { animalFields, bonus, kit, natureFields, type State } from "./state.ts";
import { type Purpose, purposes, type Trick, tricks } from "./tables.ts";
import { noRanks, subjectOf, subjects, teaching, train } from "./tasks.ts";

const { companion, notAnimal, int } = natureFields;
const typed = { bonus: bonus.supposed(), companion: companion.supposed(), notAnimal: notAnimal.supposed() };
const who = core.allOptional({ animal: kit.animal(), handler: kit.handler(), ...typed });
const learner = { ...who, int: int.supposed() };
const UNTAUGHT = core.readFields(animalFields, { scent: true }, core.NO_NAMES);

/** What is typed lies over the campaign's figures. Without an animal, it is one that knows nothing. */
function traineeAsked({ animal, handler, ...given }: core.Values<typeof who>, world?: core.World<State>) {
  const pair = animal && world && { animal, handler: world.handlerFor(animal, handler) };
  const trainee = { ...(pair ? skill.traineeOf(pair) : { ...UNTAUGHT, bonus: handler?.handleAnimal.bonus }), ...given };
  if (trainee.bonus === undefined) throw new core.InputError("Give the bonus, or pick a handler.", "bonus");
  return { pair, trainee: trainee as skill.Trainee };
}

export const commandOdds = kit.question({
  label: "Command or push",
  summary: "The chance that it does as it is told.",
  fields: { ...who, push: field.flag("A push: it does not know the trick"), wounded },
  example: { bonus: 5 },
  foretells: command,
  answer(input, { world, solver }) {
    const { pair, trainee } = traineeAsked(input, world);
    const reasons = pair && world && [...core.notReady(pair.animal, pair.handler, world), isBeyond(pair)];
    const check = skill.orderCheck(input.push, input.wounded || !!pair?.animal.damage, trainee);
    return core.checkAnswer(check, OUTCOMES, solver, core.textsOf(reasons));
  },
});

/** These subjects in turn. A trick that it would know by then is passed over, and bonus tricks go first, if `free`. */
function course(list: (Trick | Purpose)[], input: core.Values<typeof learner>, asked: core.Asked<State>, free = false) {
  const { world, rules, solver } = asked;
  const { pair, trainee } = traineeAsked(input, world);
  const int = input.int ?? (pair && world && core.neededFigure(pair.animal, "Int", world, {}, "int"));
  let own = { ...trainee, int };
  const work = pair && world && core.workOf(pair.animal, teaching, world);
  const begun = work?.data.name === list[0]?.name && work?.handler.id === pair?.handler.id ? work : undefined;
  const reasons: string[] = [];
  const lessons = list.flatMap((subject) => {
    const lesson = skill.lessonIn(subject, own, rules);
    const fresh = skill.newIn(lesson, own);
    if (!lesson.as && !fresh.includes(lesson.name)) return [];
    const isFree = free && !lesson.as && fresh.length <= skill.bonusLeft(own);
    const bars = [pair && noRanks(pair.handler), ...skill.unteachable(own, lesson, rules)];
    reasons.push(...core.textsOf(isFree ? [skill.lacksScent(own, fresh, rules)] : bars));
    own = isFree ? { ...own, freeTricks: [...own.freeTricks, ...fresh] } : skill.taught(own, lesson);
    const check = skill.checkOf("teaching", lesson.dc, own);
    return { ...lesson, isFree, check, again: true, passed: subject === list[0] && begun?.data.passed };
  });
  if (lessons.length === 0) reasons.push("It knows that already.");
  const tasks = lessons.filter(({ isFree }) => !isFree);
  return { pair, begun, lessons, tasks, reasons, solution: solver.solve(skill.working(tasks, "learned")) };
}

type Course = ReturnType<typeof course>;

/** The days from now, trying each lesson until it is learned. */
function answerTo({ pair, begun, lessons, tasks, solution, reasons }: Course, world?: core.World<State>) {
  if (reasons.length > 0) throw new Refusal(reasons);
  // Each goes by its own check, which has any figures that were typed.
  const kindOf = (task: (typeof tasks)[0]) => ({ ...teaching, process: () => skill.working([task], "learned") });
  const works = tasks.flatMap((data) => (pair ? { ...pair, kind: kindOf(data), data } : []));
  const time = solution.spent && core.daysFromNow(solution.spent, works, begun?.project, world);
  const days = time?.days;
  const what = core.listed(lessons.map(({ name, isFree }) => (isFree ? `${name} (a bonus trick)` : name)));
  const summary = days ? `Teaching ${what} takes about ${count(days.mean, "day")}.` : `${what} can never be taught.`;
  const lines = tasks.map((task) => `${task.name}, ${count(task.days, "day")}. ${core.checkWorking(task.check)}`);
  return core.withWait(core.oddsAnswer<string>(solution, summary, lines, days && { days }), time);
}

export const teachOdds = kit.question({
  label: "Teach a trick or a purpose",
  summary: "How long it takes, trying again after each failure.",
  fields: { ...learner, ...subjects },
  example: { bonus: 5, trick: "Come" },
  answer: ({ trick, purpose, ...input }, asked) =>
    answerTo(course([subjectOf({ trick, purpose })], input, asked), asked.world),
});

const doubleFirst = (list: Trick[], way: number = 1): Trick[] =>
  list.toSorted((a, b) => way * (Number(!a.includes) - Number(!b.includes)));

export const tricksPlan = kit.question({
  label: "The quickest way to some tricks",
  summary: "Trick by trick or through a purpose, whichever takes the fewest days on average.",
  fields: {
    ...learner,
    bonusTricks: natureFields.bonusTricks.optional().supposed(),
    want: field.list(tricks.field("Trick"), "Tricks wanted"),
    within: field.days("Within days", { min: 1, max: 2_000 }).optional(),
  },
  example: { bonus: 5, want: "Come, Heel, Stay", within: 35 },
  answer({ want, within, ...input }, asked) {
    if (input.animal?.projects.length) throw new Refusal(["It has work under way. Plan once that has ended."]);
    // As asked, or the hardest first for the bonus tricks. One that includes another saves a lesson, but takes two.
    const hardest = want.toSorted((a, b) => b.dc - a.dc);
    const orders = [doubleFirst(want), doubleFirst(hardest), doubleFirst(hardest, -1)];
    const lesser = ({ replaces = "" }: Purpose): Purpose[] => [asked.rules.entry(purposes, replaces) ?? []].flat();
    const lists = [[], ...asked.rules.entries(purposes).flatMap((one) => [[one], [...lesser(one), one]])];
    const routes = lists.flatMap((first) => orders.map((rest) => course([...first, ...rest], input, asked, true)));
    const days = ({ solution, reasons }: Course): number => (reasons[0] ? 2e9 : (solution.spent?.mean ?? 1e9));
    const best = routes.reduce((sofar, one) => (days(one) < days(sofar) - 1e-9 ? one : sofar));
    const answer = answerTo({ ...best, reasons: best.reasons.slice(0, 1) }, asked.world);
    const names = best.pair && { animal: best.pair.animal.name, handler: best.pair.handler.name, again: true };
    const steps = best.lessons.flatMap(({ name, as, isFree }) => {
      if (!names || !answer.values.days) return [];
      if (isFree) return core.doing(bonusTrick, { animal: names.animal, trick: name });
      return core.doing(train, { ...names, [as ? "purpose" : "trick"]: name });
    });
    return { ...core.withDeadline(answer, within), adopt: steps[0] && steps.map((one) => ({ ...one, queued: true })) };
  },
});
