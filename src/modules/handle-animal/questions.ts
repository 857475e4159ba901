import * as core from "../../kit.ts";
import { count, field, Refusal } from "../../kit.ts";
import { command, isBeyond, OUTCOMES, wounded } from "./commands.ts";
import {
  checkOf,
  knownBy,
  type Lesson,
  lessonIn,
  orderCheck,
  type Trainee,
  taught,
  traineeOf,
  unteachable,
  working,
} from "./rules.ts";
import { animalFields, bonus, kit, natureFields, type State } from "./state.ts";
import { type Purpose, purposes, type Trick, tricks } from "./tables.ts";
import { noRanks, subjectOf, subjects, train } from "./tasks.ts";

const { companion, notAnimal, int } = natureFields;
const typed = { bonus: bonus.supposed(), companion: companion.supposed(), notAnimal: notAnimal.supposed() };
const who = core.allOptional({ animal: kit.animal(), handler: kit.handler(), ...typed });
const pupil = { ...who, int: int.supposed() };
const UNTAUGHT = core.readFields(animalFields, { scent: true }, core.NO_NAMES);

/** What is typed lies over the campaign's figures. Without an animal, it is one that knows nothing. */
function traineeAsked({ animal, handler, ...given }: core.Values<typeof who>, world?: core.World<State>) {
  const pair = animal && world && { animal, handler: world.handlerFor(animal, handler) };
  const trainee = { ...(pair ? traineeOf(pair) : { ...UNTAUGHT, bonus: handler?.handleAnimal.bonus }), ...given };
  if (trainee.bonus === undefined) throw new core.InputError("Give the bonus, or pick a handler.", "bonus");
  return { pair, trainee: trainee as Trainee };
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
    const check = orderCheck(input.push, input.wounded || !!pair?.animal.damage, trainee);
    return core.checkAnswer(check, OUTCOMES, solver, core.textsOf(reasons));
  },
});

/** These subjects in turn, each tried until it is learned. A trick that it would know by then is passed over. */
function course(list: (Trick | Purpose)[], input: core.Values<typeof pupil>, asked: core.Asked<State>) {
  const { world, rules, solver } = asked;
  const { pair, trainee } = traineeAsked(input, world);
  let own = {
    ...trainee,
    int: input.int ?? (pair && world && core.neededFigure(pair.animal, "Int", world, {}, "int")),
  };
  const reasons = core.textsOf([pair && noRanks(pair.handler)]);
  const lessons = list.flatMap((subject): Lesson | [] => {
    const lesson = lessonIn(subject, own, rules);
    if (!lesson.as && knownBy(own).includes(lesson.name)) return [];
    reasons.push(...core.textsOf(unteachable(own, lesson, rules)));
    own = taught(own, lesson);
    return lesson;
  });
  if (lessons.length === 0) reasons.push("It knows that already.");
  const tasks = lessons.map((lesson) => ({ ...lesson, again: true, check: checkOf("teaching", lesson.dc, trainee) }));
  const solution = solver.solve(working(tasks, "learned"));
  const days = solution.spent;
  const what = core.listed(lessons.map(({ name }) => name));
  const summary = days ? `Teaching ${what} takes about ${count(days.mean, "day")}.` : `${what} can never be taught.`;
  const lines = tasks.map((task) => `${task.name}, ${count(task.days, "day")}. ${core.checkWorking(task.check)}`);
  return { pair, lessons, reasons, answer: core.oddsAnswer<string>(solution, summary, lines, days && { days }) };
}

export const teachOdds = kit.question({
  label: "Teach a trick or a purpose",
  summary: "How long it takes, trying again after each failure.",
  fields: { ...pupil, ...subjects },
  example: { bonus: 5, trick: "Come" },
  answer({ trick, purpose, ...input }, asked) {
    const { reasons, answer } = course([subjectOf({ trick, purpose })], input, asked);
    if (reasons.length > 0) throw new Refusal(reasons);
    return answer;
  },
});

export const tricksPlan = kit.question({
  label: "The quickest way to some tricks",
  summary: "Trick by trick or through a purpose, whichever takes the fewest days on average.",
  fields: {
    ...pupil,
    want: field.list(tricks.field("Trick"), "Tricks wanted"),
    within: field.days("Within days", { min: 1, max: 2_000 }).optional(),
  },
  example: { bonus: 5, want: "Come, Heel, Stay", within: 35 },
  answer({ want, within, ...input }, asked) {
    if (input.animal?.projects.length) throw new Refusal(["It has work under way. Plan once that has ended."]);
    // A trick that includes another goes first, so that the other need not be taught.
    const wanted = want.toSorted((a, b) => Number(!a.includes) - Number(!b.includes));
    const lesser = ({ replaces = "" }: Purpose): Purpose[] => [asked.rules.entry(purposes, replaces) ?? []].flat();
    const lists = [[], ...asked.rules.entries(purposes).flatMap((one) => [[one], [...lesser(one), one]])];
    const routes = lists.map((first) => course([...first, ...wanted], input, asked));
    const days = ({ answer, reasons }: (typeof routes)[0]): number =>
      reasons[0] ? 2e9 : (answer.values.days?.mean ?? 1e9);
    const { pair, lessons, reasons, answer } = routes.reduce((best, one) => (days(one) < days(best) ? one : best));
    if (reasons.length > 0) throw new Refusal(reasons.slice(0, 1));
    const names = pair && answer.values.days && { animal: pair.animal.name, handler: pair.handler.name, again: true };
    const steps = names && lessons.map(({ name, as }) => ({ ...names, [as ? "purpose" : "trick"]: name }));
    const adopt = steps?.map((step) => ({ ...core.doing(train, step), queued: true }));
    return { ...core.withDeadline(answer, within), adopt };
  },
});
