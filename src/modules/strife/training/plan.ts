import {
  type Answer,
  atMost,
  capitalised,
  count,
  type DoCommand,
  doing,
  field,
  HOUR,
  inTime,
  nextMidnight,
  oddsAnswer,
  percent,
  prospectOf,
  Refusal,
  type Rules,
  rivalsOf,
  scaled,
  textsOf,
  type Values,
  type World,
} from "../../../kit.ts";
import { methodsField } from "../fields.ts";
import { statName } from "../rules/methods.ts";
import { dailyAttempts, leadOf, rollOffText, type Terms } from "../rules/roll-offs.ts";
import { type Animal, kit, type Strife } from "../state.ts";
import { given, statsField, supposedAnimal, supposedHandler } from "../supposing.ts";
import { actionFor } from "./actions.ts";
import { figureFields, typedTerms } from "./odds.ts";
import { notToday, taming, termsOf, training } from "./projects.ts";
import { attemptText, bestLessons, chanceOfAttempt, courseText, hourlyStageOf } from "./prospects.ts";

const fields = {
  stats: statsField,
  methods: methodsField.optional().supposed().help("Left empty, all for which a stat is given."),
  ...figureFields,
  within: field.days("Within days", { min: 1, max: 2_000 }).optional(),
  animal: kit.animal().optional().help("For a tame one, the plan is to break it."),
  handler: kit.handler().optional().help("Left empty, the best in the party who is free."),
};

interface Way {
  name: string;
  terms: Terms;
  /** For the course that would follow. */
  afterwards: Terms;
  start?: DoCommand;
}

function typedWays(input: Values<typeof fields>, rules: Rules<Strife>): Way[] {
  return given(input.stats, "stats")
    .filter(({ method }) => input.methods?.includes(method) !== false)
    .map(({ method, stat }) => {
      const terms = typedTerms({ label: statName(method), value: stat }, input, rules);
      return { name: capitalised(method), terms, afterwards: terms };
    })
    .sort((a, b) => leadOf(b.terms) - leadOf(a.terms));
}

function campaignWays(animal: Animal, input: Values<typeof fields>, world: World<Strife>): Way[] {
  const stage = hourlyStageOf(animal);
  const handlers = (input.handler ? [input.handler] : world.handlers()).map((one) => supposedHandler(one, input));
  const against: string[][] = [];
  const ways = bestLessons(stage, animal, handlers, world).flatMap((lesson): Way[] => {
    const { handler, data } = lesson;
    const begin = { method: data.method, retry: true };
    // Its hours must fall within one day, so a wait cannot simply be added to them.
    const [other] = rivalsOf(lesson, world);
    const { reasons } = prospectOf(actionFor(stage), world, { ...begin, animal, handler });
    if (other) reasons.push(`${handler.name} is busy with ${other.animal.name}.`);
    against.push(reasons);
    if (reasons.length > 0) return [];
    const name = `${capitalised(data.method)}, with ${handler.name}`;
    const start = doing(actionFor(stage), { ...begin, animal: animal.name, handler: handler.name });
    return [{ name, start, terms: termsOf(lesson, world), afterwards: termsOf({ ...lesson, kind: training }, world) }];
  });
  if (against.length > 0 && ways.length === 0) throw new Refusal(textsOf(against.flat()));
  return ways;
}

export const tamingPlan = kit.question({
  label: "Best method for a taming",
  summary: "Which method to use, and how many days it takes with a new attempt after each failure.",
  fields,
  example: { stats: "force=11,will=9", resolve: 8, threat: 2 },
  answer(input, { rules, world, solver }): Answer {
    const { animal, within } = input;
    const ways = animal && world ? campaignWays(supposedAnimal(animal, input), input, world) : typedWays(input, rules);
    const [best] = ways;
    if (!best) throw new Refusal(["There is no handler with a stat for any method that it answers to."]);

    const barred = animal && world && notToday(animal, taming, world);
    const hoursToday =
      animal && world && !barred ? Math.ceil((nextMidnight(world.now) - world.now) / HOUR) - 1 : undefined;
    const solution = solver.solve(dailyAttempts(best.terms, 0, hoursToday));
    const days = solution.spent && barred ? scaled(solution.spent, 1, 1) : solution.spent;
    const ready = days && within ? atMost(days.distribution, within) : 0;
    const deadline = within ? `, with a ${percent(ready)} chance within ${count(within, "day")}` : "";
    const chance = chanceOfAttempt(best.terms);
    const summary = days
      ? `Use ${best.name}: each attempt has ${percent(chance)}, so it takes about ${count(days.mean, "day")}${deadline}.`
      : `No method can succeed: even ${best.name} is ${-leadOf(best.terms)} behind its Resolve.`;
    const working = [
      `Each hour: ${rollOffText(best.terms)}`,
      "Today is the first day. After a failure the animal is tracked down, and the next day's attempt starts from no hours.",
    ];
    const rows = ways.map(({ name, terms, afterwards }) => [name, attemptText(terms), courseText(afterwards)]);
    return {
      ...oddsAnswer(solution, summary, working, days && { days }),
      ...(within !== undefined && inTime(ready, solution.trials)),
      figures: { chanceEachDay: chance },
      tables: [{ title: "Every way", columns: ["Method", "One attempt", "A course afterwards"], rows }],
      adopt: days && best.start && [best.start],
    };
  },
});
