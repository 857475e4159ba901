import { InputError, Refusal } from "../../basics/errors.ts";
import { count, listed, percent } from "../../basics/words.ts";
import { type DoCommand, doing } from "../../campaign/contract/commands.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Answer, Asked, OddsAnswer } from "../../campaign/contract/question.ts";
import { sampled } from "../../odds/sample.ts";
import { bondOf, isFriend, workOf } from "./bonds.ts";
import { termsOf } from "./checks.ts";
import { chanceToPass, checkText, roughly, type Setup, successesRuling } from "./forecast.ts";
import { lessonNames } from "./lessons.ts";
import { handlerIn, setupFields, setupFrom } from "./questions.ts";
import { type Outlook, outlookOf, type Schedule, scheduleFor } from "./schedule.ts";
import { FIGURES_AND_PROGRESS, type Keeper, kit, type Lesson, type Pet, type Valenor } from "./shape.ts";
import { barsToTaming } from "./taming.ts";
import { tricks } from "./tricks.ts";

const fields = {
  want: field.list(tricks.field("Trick"), "Tricks wanted").help("Their prerequisites are added."),
  within: field.integer("Within (days)", { min: 0, max: 36_500 }).optional(),
  ...setupFields,
};
type PlanInput = Values<typeof fields>;

interface Plan extends Outlook {
  handler?: Keeper;
  setup: Setup;
  schedule: Schedule;
}

function planFor(handler: Keeper | undefined, input: PlanInput, asked: Asked<Valenor>): Plan {
  const { animal, want, within } = input;
  if (animal && handler && bondOf(animal, handler.id).attitude === "hostile")
    throw new Refusal(barsToTaming(animal, handler), true);
  const setup = setupFrom(input, asked, handler);
  const schedule = scheduleFor(
    asked.rules,
    setup.pupil,
    want.map(({ name }) => ({ trick: name })),
    {
      picks: animal?.data.picks?.count ?? 0,
      friendly: animal && handler ? isFriend(animal, handler) : animal?.data.partyPet === true,
    },
  );
  return { handler, setup, schedule, ...outlookOf(setup, schedule, within, asked.rules, asked.solver) };
}

const costOf = ({ values }: Plan): number => values?.gp.mean ?? Number.MAX_VALUE;

/** Every handler who could do it, likeliest first and then cheapest; or just the one that the question describes. */
function plansFor(input: PlanInput, asked: Asked<Valenor>): Plan[] {
  const { animal, handler, bonus } = input;
  const everyone = handler || bonus !== undefined ? [] : (asked.world?.handlers() ?? []);
  const able = everyone.filter(({ id }) => !animal || bondOf(animal, id).attitude !== "hostile");
  if (able.length === 0) return [planFor(everyone[0] ?? handlerIn(input, asked), input, asked)];
  return able
    .map((one) => planFor(one, input, asked))
    .sort((a, b) => Math.round((b.outcomes.ready - a.outcomes.ready) * 1e9) || costOf(a) - costOf(b));
}

function adoption(animal: Pet, handler: Keeper, { now, onTaming, courses }: Schedule): DoCommand[] {
  const name = { animal: animal.name };
  const project = workOf(animal);
  const commands = now.length > 0 ? [doing("choose-tricks", { ...name, tricks: now })] : [];
  const stages: [action: string, lessons: Lesson[]][] = courses.map((lessons) => ["train", lessons]);
  if (onTaming) stages.unshift(["tame", onTaming]);
  if (project && stages.length > 0) {
    if (project.handler === handler.id) {
      const [, lessons = []] = stages.shift() ?? [];
      // A choice made in advance, such as a posture, is kept.
      const named = lessons.map((lesson) => project.data.lessons.find(({ trick }) => trick === lesson.trick) ?? lesson);
      if (project.pausedAt !== undefined) commands.push(doing("resume", name));
      if (lessons.length > 0) commands.push(doing("choose-tricks", { ...name, tricks: named }));
    } else commands.push(doing("abandon", name));
  }
  const busy = animal.projects.length > 0 && commands.at(-1)?.action !== "abandon";
  stages.forEach(([action, lessons], index) => {
    const command = doing(action, { ...name, handler: handler.name, tricks: lessons });
    commands.push(busy || index > 0 ? { ...command, queued: true } : command);
  });
  return commands;
}

function stepsOf({ now, onTaming, courses }: Schedule): string[][] {
  return [
    ...(now.length > 0 ? [["Now", lessonNames(now)]] : []),
    ...(onTaming ? [["On taming", lessonNames(onTaming) || "Any"]] : []),
    ...courses.map((lessons, index) => [`Course ${index + 1}`, lessonNames(lessons)]),
  ];
}

const daysText = (days: number | undefined): string => (days === undefined ? "—" : count(days, "day"));
const gpText = (gp: number | undefined): string => (gp === undefined ? "—" : roughly(gp));

function summaryOf({ handler, setup, schedule, outcomes, ifTamed }: Plan, { want, within }: PlanInput): string {
  const wanted = listed([...new Set(want.map(({ name }) => name))]);
  const batches = [schedule.now, schedule.onTaming ?? [], ...schedule.courses].filter((lessons) => lessons.length > 0);
  if (batches.length === 0 && !schedule.onTaming) return `${setup.name} already knows ${wanted}.`;
  if (outcomes.hostile === 1 && outcomes.ready + outcomes.late === 0)
    return `${setup.name} is sure to turn hostile${handler ? ` to ${handler.name}` : ""} before it can learn ${wanted}.`;
  const steps = [
    ...(schedule.onTaming ? ["tame it"] : []),
    ...(batches.length > 0 ? [`teach ${batches.map(lessonNames).join(", then ")}`] : []),
  ];
  const deadline = within === undefined ? "" : ` within ${count(within, "day")}`;
  const { medianDays, medianGp } = ifTamed;
  const typical = medianDays === undefined ? "" : `, typically in ${daysText(medianDays)} for ${gpText(medianGp)}`;
  const risk = outcomes.hostile > 0 ? `, and ${percent(outcomes.hostile)} to turn hostile` : "";
  const who = handler ? `have ${handler.name} ` : "";
  return `${setup.name}: ${who}${steps.join(" and ")}; it is ${percent(outcomes.ready)} to know ${wanted}${deadline}${typical}${risk}.`;
}

function tablesOf(best: Plan, plans: readonly Plan[]): NonNullable<Answer["tables"]> {
  const { medianDays, daysNineInTen, medianGp, gpNineInTen } = best.ifTamed;
  const tables = [
    { title: "Order", columns: ["When", "Tricks"], rows: stepsOf(best.schedule) },
    {
      title: best.schedule.onTaming ? "If it is tamed" : "Time and cost",
      columns: ["Done", "Time", "Cost"],
      rows: [
        ["Half the time", daysText(medianDays), gpText(medianGp)],
        ["Nine times in ten", daysText(daysNineInTen), gpText(gpNineInTen)],
      ],
    },
  ];
  const rows = plans.map(({ handler, outcomes, ifTamed }) => [
    handler?.name ?? "",
    percent(outcomes.ready),
    percent(outcomes.hostile),
    daysText(ifTamed.medianDays),
    gpText(ifTamed.medianGp),
  ]);
  if (rows.length > 1)
    tables.push({ title: "Handlers", columns: ["Handler", "Ready", "Hostile", "Median time", "Median cost"], rows });
  return tables.filter((roller) => roller.rows.length > 0);
}

export const planTricks = kit.question({
  label: "Plan its tricks",
  summary: "The order in which to teach the tricks you want, who should do it, and the chance by a deadline.",
  fields,
  example: { creature: "Dire Wolf", bonus: 7, want: ["Heel"], within: 42 },
  public: FIGURES_AND_PROGRESS,
  answer(input, asked): OddsAnswer<"ready" | "late" | "hostile"> {
    const { animal } = input;
    if (input.want.length === 0) throw new InputError("Name at least one trick.", "want");
    const plans = plansFor(input, asked);
    // Work under way is not thrown away unless another handler is asked about by name.
    const trainer = animal && workOf(animal)?.handler;
    const best = plans.find(({ handler }) => trainer && handler?.id === trainer) ?? (plans[0] as Plan);
    const { handler, setup, schedule, outcomes, values = {}, ifTamed, remainder, trials } = best;
    const { check } = termsOf("taming", setup.pupil.creature, setup.trainer, asked.rules.rulings);
    const displaces = trainer && handler && handler.id !== trainer;
    const known = Object.entries(ifTamed).filter((pair): pair is [string, number] => pair[1] !== undefined);
    const supposed = input.bonus !== undefined && !input.handler;
    return {
      summary: summaryOf(best, input),
      method: trials ? "simulated" : "exact",
      remainder,
      outcomes,
      values,
      figures: { courses: schedule.courses.length, ...Object.fromEntries(known) },
      tables: tablesOf(best, plans),
      working: [
        `${checkText(check)}: ${percent(chanceToPass(check))} a check.`,
        successesRuling(asked.rules),
        `Our ruling: a workweek is ${count(asked.rules.rulings.workweekDays, "day")}, and a prerequisite may share a batch.`,
        ...schedule.warnings,
        ...(displaces ? ["Adopting this abandons the work that is under way."] : []),
        ...(animal?.queue.length ? ["What is already queued for it is not counted, and would come first."] : []),
      ],
      ...sampled(outcomes, trials),
      ...(animal && handler && !supposed && { adopt: adoption(animal, handler, schedule) }),
    };
  },
});
