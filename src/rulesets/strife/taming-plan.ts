import { Refusal } from "../../basics/errors.ts";
import { capitalised, count, percent } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { type Answer, oddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { inTime } from "../../odds/sample.ts";
import { atMost } from "../../odds/spread.ts";
import { resolveField, threatField } from "./codex.ts";
import { statsField } from "./control-plan.ts";
import { prospectOf, tamingChance } from "./efforts.ts";
import { advantageField, rankField } from "./handlers.ts";
import { type Method, methodsField, statName } from "./methods.ts";
import { canCarry, isWild, naturalObstacles, skillObstacles, takesARider } from "./obstacles.ts";
import { advantageOf, EVERY_SECRET, given, typedTerms, withModifiers } from "./questions.ts";
import { leadOf, rollOffText, type Terms, tamingDaily } from "./roll-offs.ts";
import { type Beast, type Keeper, kit, type Strife } from "./shape.ts";
import { termsFor } from "./terms.ts";

const fields = {
  stats: statsField.optional(),
  methods: methodsField.optional().help("Left empty, all for which a stat is given."),
  resolve: resolveField.optional(),
  threat: threatField.optional(),
  within: field.integer("Within days", { min: 1, max: 2_000 }).optional(),
  advantage: advantageField.or(0).advanced(),
  rank: rankField.optional().advanced(),
  animal: kit.animal().optional().help("Its figures, in place of typed ones. For a tame one, the plan is to break it."),
  handler: kit.handler().optional().help("Left empty, the best in the party."),
};

interface Way {
  method: Method;
  terms: Terms;
  /** For the course that would follow. */
  course: Terms;
  handler?: Keeper;
}

function typedWays(input: Values<typeof fields>, rules: Rules<Strife>): Way[] {
  return given(input.stats, "stats")
    .filter(({ method }) => input.methods?.includes(method) !== false)
    .map(({ method, stat }) => {
      const terms = typedTerms({ label: statName(method), value: stat }, input, rules);
      return { method, terms, course: terms };
    });
}

function campaignWays(animal: Beast, input: Values<typeof fields>, world: World<Strife>): Way[] {
  const work = isWild(animal) ? "taming" : "breaking";
  const obstacles = naturalObstacles(work, animal);
  const handlers = (input.handler ? [input.handler] : world.handlers()).filter(
    (handler) => work === "taming" || (!takesARider(animal) && canCarry(animal, handler)),
  );
  if (work === "breaking" && handlers.length === 0) obstacles.push(`${animal.name} needs neither taming nor breaking.`);
  const able = handlers.filter((handler) => skillObstacles(animal, handler, world).length === 0);
  if (able.length === 0) obstacles.push(...handlers.flatMap((handler) => skillObstacles(animal, handler, world)));
  if (obstacles.length > 0) throw new Refusal(obstacles);
  const extra = advantageOf(input.advantage);
  return able.flatMap((handler) =>
    animal.data.methods.map((method) => ({
      method,
      handler,
      terms: withModifiers(termsFor(work, animal, handler, method, world), extra),
      course: withModifiers(termsFor("training", animal, handler, method, world), extra),
    })),
  );
}

const wayName = ({ method, handler }: Way): string =>
  `${capitalised(method)}${handler ? `, with ${handler.name}` : ""}`;

export const tamingPlan = kit.question({
  label: "Best method for a taming",
  summary: "Which method to use, and how many days it takes with a new attempt after each failure.",
  fields,
  example: { stats: "force=11,will=9", resolve: 8, threat: 2 },
  public: EVERY_SECRET,
  answer(input, { rules, world, solver }): Answer {
    const { animal, within } = input;
    const ways = animal && world ? campaignWays(animal, input, world) : typedWays(input, rules);
    const [best] = ways.sort((a, b) => leadOf(b.terms) - leadOf(a.terms));
    if (!best) throw new Refusal(["There is no handler with a stat for any method that it answers to."]);

    const solution = solver.solve(tamingDaily(best.terms));
    const days = solution.spent;
    const ready = days && within ? atMost(days.distribution, within) : 0;
    const deadline = within ? `, with a ${percent(ready)} chance within ${count(within, "day")}` : "";
    const chance = tamingChance(best.terms);
    const summary = days
      ? `Use ${wayName(best)}: each attempt has ${percent(chance)}, so it takes about ${count(days.mean, "day")}${deadline}.`
      : `No method can succeed: even ${wayName(best)} is ${-leadOf(best.terms)} behind its Resolve.`;
    const working = [
      `Each hour: ${rollOffText(best.terms)}`,
      "Our ruling: after a failure, the next day's attempt starts from no hours. The animal is taken to be at hand each day.",
    ];
    const rows = ways.map((way) => [wayName(way), prospectOf("taming", way.terms), prospectOf("training", way.course)]);
    const start = { animal: animal?.name, handler: best.handler?.name, method: best.method };
    return {
      ...oddsAnswer(solution, summary, working, days && { days }),
      ...(within !== undefined && inTime(ready, solution.trials)),
      figures: { chanceEachDay: chance },
      tables: [{ title: "Every way", columns: ["Method", "One attempt", "A course afterwards"], rows }],
      adopt:
        animal && days && animal.projects.length === 0 ? [doing(isWild(animal) ? "tame" : "break", start)] : undefined,
    };
  },
});
