import * as core from "../../../kit.ts";
import { type Asked, count, type DoCommand, doing, field, percent, SHARED } from "../../../kit.ts";
import { chooseTricks } from "../actions/picks.ts";
import { tame, train } from "../actions/training.ts";
import { attitudeOf, trainingOf } from "../bonds.ts";
import { checkWithChance, roughly, type Setup, successesRuling } from "../forecast.ts";
import { termsOf } from "../rules/checks.ts";
import { lessonNames } from "../rules/lessons.ts";
import { type Syllabus, syllabusFor } from "../rules/syllabus.ts";
import { tricks } from "../rules/tricks.ts";
import { type Animal, type Handler, kit, type Lesson, type Valenor } from "../state.ts";
import { checkStart, handlerIn, setupFields, setupFrom } from "./setup.ts";
import { type Timing, timingOf } from "./timing.ts";

const fields = {
  want: field.list(tricks.field("Trick"), "Tricks wanted").help("Their prerequisites are added."),
  within: field.days("Within (days)", { min: 0, max: 36_500 }).optional(),
  ...setupFields,
};
type PlanInput = core.Values<typeof fields>;

interface TricksPlan extends Timing, Syllabus {
  handler?: Handler;
  setup: Setup;
}

function planFor(handler: Handler | undefined, input: PlanInput, asked: Asked<Valenor>): TricksPlan {
  const { animal, want, within } = input;
  const setup = setupFrom(input, asked, handler);
  const friendly = animal !== undefined && attitudeOf(animal, handler ?? { id: "" }) === "friendly";
  if (!friendly) checkStart("taming", setup);
  const wanted = want.map(({ name }) => name);
  const syllabus = syllabusFor(asked.rules, setup.animal, wanted, friendly);
  if (setup.world && (syllabus.onTaming || syllabus.courses.length > 0))
    core.refuseFor(core.notReady(setup.animal, setup.handler, setup.world));
  return { handler, setup, ...syllabus, ...timingOf(setup, syllabus, asked.solver, within) };
}

const costOf = ({ values }: TricksPlan): number => values?.gp.mean ?? Number.MAX_VALUE;

/** Every handler who could do it, likeliest first and then cheapest; or just the one that the question describes. */
function plansFor(input: PlanInput, asked: Asked<Valenor>): TricksPlan[] {
  const { animal, handler, bonus } = input;
  const { world } = asked;
  const everyone = world && !handler && bonus === undefined ? world.handlers() : [];
  const able = everyone.filter(
    (one) => !animal || !world || (attitudeOf(animal, one) !== "hostile" && !core.apart(animal, one, world)),
  );
  return (able.length > 0 ? able : [everyone[0] ?? handlerIn(input, asked)])
    .map((one) => planFor(one, input, asked))
    .sort((a, b) => Math.round((b.outcomes.ready - a.outcomes.ready) * 1e9) || costOf(a) - costOf(b));
}

function adoption(animal: Animal, handler: Handler, { now, onTaming, courses }: Syllabus): DoCommand[] {
  const name = { animal: animal.name };
  const stages: [action: typeof train, lessons: Lesson[]][] = courses.map((lessons) => [train, lessons]);
  if (onTaming) stages.unshift([tame, onTaming]);
  const commands = now.length > 0 ? [doing(chooseTricks, { ...name, tricks: now })] : [];
  const project = stages.length > 0 ? trainingOf(animal) : undefined;
  const carriesOn = project?.handler === handler.id;
  if (carriesOn) {
    const [, lessons = []] = stages.shift() ?? [];
    // A choice made in advance, such as a posture, is kept.
    const named = lessons.map((lesson) => project.data.lessons.find(({ trick }) => trick === lesson.trick) ?? lesson);
    if (core.isPaused(project)) commands.push(doing(SHARED.resume, name));
    if (named.length > 0) commands.push(doing(chooseTricks, { ...name, tricks: named }));
  } else if (project) commands.push(doing(SHARED.abandon, name));
  const starts = stages.map(([action, lessons]) => doing(action, { ...name, handler: handler.name, tricks: lessons }));
  return [...commands, ...starts.map((start, index) => (carriesOn || index > 0 ? { ...start, queued: true } : start))];
}

const daysText = (days: number | undefined): string => (days === undefined ? "—" : count(days, "day"));
const gpText = (gp: number | undefined): string => (gp === undefined ? "—" : roughly(gp));

function summaryOf(plan: TricksPlan, { want, within }: PlanInput): string {
  const { handler, setup, now, onTaming, courses, outcomes, ifTamed } = plan;
  const { name } = setup.animal;
  const wanted = core.listed([...new Set(want.map((trick) => trick.name))]);
  const batches = [now, onTaming ?? [], ...courses].map(lessonNames).filter(Boolean);
  const steps = [onTaming && "tame it", batches.length > 0 && `teach ${batches.join(", then ")}`].filter(Boolean);
  if (steps.length === 0) return `${name} already knows ${wanted}.`;
  if (outcomes.hostile === 1 && outcomes.ready + outcomes.late === 0)
    return `${name} is sure to turn hostile${handler ? ` to ${handler.name}` : ""} before it can learn ${wanted}.`;
  const deadline = within === undefined ? "" : ` within ${count(within, "day")}`;
  const { medianDays, medianGp } = ifTamed;
  const typical = medianDays === undefined ? "" : `, typically in ${daysText(medianDays)} for ${gpText(medianGp)}`;
  const risk = outcomes.hostile > 0 ? `, and ${percent(outcomes.hostile)} to turn hostile` : "";
  const who = handler ? `have ${handler.name} ` : "";
  return `${name}: ${who}${steps.join(" and ")}; it is ${percent(outcomes.ready)} to know ${wanted}${deadline}${typical}${risk}.`;
}

function tablesOf(
  { now, onTaming, courses, ifTamed }: TricksPlan,
  plans: readonly TricksPlan[],
): core.Answer["tables"] {
  const order = [
    ...(now.length > 0 ? [["Now", lessonNames(now)]] : []),
    ...(onTaming ? [["On taming", lessonNames(onTaming) || "Any"]] : []),
    ...courses.map((lessons, index) => [`Course ${index + 1}`, lessonNames(lessons)]),
  ];
  const times = [
    ["Half the time", daysText(ifTamed.medianDays), gpText(ifTamed.medianGp)],
    ["Nine times in ten", daysText(ifTamed.daysNineInTen), gpText(ifTamed.gpNineInTen)],
  ];
  const handlers = (plans.length > 1 ? plans : []).map(({ handler, outcomes, ifTamed: theirs }) => [
    handler?.name ?? "",
    percent(outcomes.ready),
    percent(outcomes.hostile),
    daysText(theirs.medianDays),
    gpText(theirs.medianGp),
  ]);
  return [
    { title: "Order", columns: ["When", "Tricks"], rows: order },
    { title: onTaming ? "If it is tamed" : "Time and cost", columns: ["Done", "Time", "Cost"], rows: times },
    { title: "Handlers", columns: ["Handler", "Ready", "Hostile", "Median time", "Median cost"], rows: handlers },
  ].filter(({ rows }) => rows.length > 0);
}

export const planTricks = kit.question({
  label: "Plan its tricks",
  summary: "The order in which to teach the tricks you want, who should do it, and the chance by a deadline.",
  fields,
  example: { creature: "Dire Wolf", bonus: 7, want: ["Heel"], within: 42 },
  answer(input, asked): core.OddsAnswer<"ready" | "late" | "hostile"> {
    const { animal } = input;
    if (input.want.length === 0) throw new core.InputError("Name at least one trick.", "want");
    const plans = plansFor(input, asked);
    // Work under way is not thrown away unless another handler is asked about by name.
    const trainer = animal && trainingOf(animal)?.handler;
    const best = plans.find(({ handler }) => trainer && handler?.id === trainer) ?? (plans[0] as TricksPlan);
    const { handler, setup, outcomes, values = {}, ifTamed, remainder, trials } = best;
    const known = Object.entries(ifTamed).filter(([, figure]) => figure !== undefined);
    const displaces = trainer && handler && handler.id !== trainer;
    const queued = !displaces && animal !== undefined && animal.queue.length > 0;
    const answer: core.OddsAnswer<keyof typeof outcomes> = {
      summary: summaryOf(best, input),
      method: trials ? "simulated" : "exact",
      remainder,
      outcomes,
      values,
      figures: { courses: best.courses.length, ...Object.fromEntries(known) },
      tables: tablesOf(best, plans),
      working: core.textsOf([
        checkWithChance(termsOf("taming", setup.animal, setup.handler.valenor, asked.rules).check),
        successesRuling(asked.rules),
        `Our ruling: a workweek is ${count(asked.rules.rulings.workweekDays, "day")}, and a prerequisite may share a batch.`,
        ...best.warnings,
        !!displaces && "Adopting this abandons the work that is under way.",
        queued && "What is already queued for it is not counted, and would come first.",
      ]),
      ...core.sampled(outcomes, trials),
      ...(queued && { notAdoptable: `${animal.name} has actions queued already. Let them run, or abandon them.` }),
      ...(animal && handler && !queued && { adopt: adoption(animal, handler, best) }),
    };
    return core.withWait(answer, best.waited);
  },
});
