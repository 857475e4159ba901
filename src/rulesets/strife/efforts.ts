import { capitalised, count, percent } from "../../basics/words.ts";
import type { Option } from "../../campaign/contract/field.ts";
import type { FormHelp } from "../../campaign/contract/ruleset.ts";
import type { Play, Telling, World } from "../../campaign/contract/world.ts";
import type { Project } from "../../campaign/state/records.ts";
import { HOUR, WEEK } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { METHODS, type Method, methodField, STAT_OF, statName } from "./methods.ts";
import { reasons, wrongMethod } from "./obstacles.ts";
import { leadOf, SURE_LEAD, type Terms, taming, training } from "./roll-offs.ts";
import { type Beast, type Keeper, kit, methodsAudience, oddsAudience, type Strife } from "./shape.ts";
import { termsFor, termsOf, type Work } from "./terms.ts";

// What taming, breaking and training have in common.

export const effortFields = { animal: kit.animal(), method: methodField, handler: kit.handler().optional() };

export function tamingChance(terms: Terms): number {
  return terms.answers ? exactSolver.solve(taming(terms)).outcomes.tamed : 0;
}

/** "39.4%", or "about 4 weeks". */
export function prospectOf(work: Work, terms: Terms): string {
  if (work !== "training") return percent(tamingChance(terms));
  const weeks = exactSolver.solve(training(terms)).spent;
  return weeks ? `about ${count(weeks.mean, "week")}` : "never";
}

/** The method that it answers to in which this handler has the greatest lead. */
export function bestMethod(work: Work, animal: Beast, handler: Keeper, world: World<Strife>): Method | undefined {
  const lead = (method: Method): number => leadOf(termsFor(work, animal, handler, method, world));
  return animal.data.methods.toSorted((a, b) => lead(b) - lead(a))[0];
}

/** Each method with its prospects, for those who may know them. */
export function effortForm(
  work: Work,
  world: World<Strife>,
  input: { animal?: Beast; handler?: Keeper; method?: Method },
): FormHelp {
  const { animal, method: picked } = input;
  if (!animal) return {};
  const handler = world.handlerFor(animal, input.handler);
  const options = METHODS.map((method): Option => {
    const terms = termsFor(work, animal, handler, method, world);
    const prospect = terms.answers ? prospectOf(work, terms) : "it does not answer to this";
    const note = `${statName(method)} ${handler.data[STAT_OF[method]]} · ${prospect}`;
    return { value: method, label: capitalised(method), note };
  });
  return {
    public: oddsAudience(world),
    values: { handler: handler.name },
    options: { method: options },
    hint: options.find(({ value }) => value === picked)?.note,
  };
}

interface Beginning {
  work: Work;
  title: string;
  method: Method;
  obstacles: string[];
  set?: string;
}

export function begin(play: Play<Strife>, animal: Beast, handler: Keeper, beginning: Beginning): Project<Strife> {
  const { work, title, method, obstacles, set } = beginning;
  // A blind pick is never refused, since the refusal would say that it was wrong.
  const openlyWrong = play.rulings.blindMethods === "off" && wrongMethod(animal, method);
  play.refuse(reasons(...obstacles, openlyWrong));
  play.settle(animal, "react");
  Object.assign(animal.data, { away: undefined, attacked: undefined });
  const data = { method, won: 0, spent: 0, set, allowed: openlyWrong ? true : undefined };
  return play.start(animal, { kind: work, title, handler, after: work === "training" ? WEEK : HOUR, data });
}

/** For the GM's ear: why no roll can bring this project any further. */
export function hopelessness(project: Project<Strife>, animal: Beast, world: World<Strife>): Telling["aside"] {
  const terms = termsOf(project, animal, world);
  if (!terms.answers)
    return { text: `${wrongMethod(animal, project.data.method)} No roll can succeed.`, public: methodsAudience(world) };
  if (leadOf(terms) > -SURE_LEAD) return undefined;
  const text = `At ${-leadOf(terms)} behind its Resolve no roll can be won, so this will never be finished.`;
  return { text, public: oddsAudience(world) };
}
