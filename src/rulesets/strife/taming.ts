import { capitalised, count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action, ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Choice, Project } from "../../campaign/state/records.ts";
import { HOUR } from "../../campaign/state/time.ts";
import { begin, effortFields, effortForm, hopelessness } from "./efforts.ts";
import {
  breakingObstacles,
  canCarry,
  choosesForItself,
  isWild,
  MOST_INTELLECT_TO_TAME,
  reasons,
  takesARider,
  tamingObstacles,
} from "./obstacles.ts";
import { FAILED, tamingHour, winsNeeded } from "./roll-offs.ts";
import { type Beast, type Keeper, kit, type Strife } from "./shape.ts";
import { termsOf, trainerOf, wasInterrupted } from "./terms.ts";

const REACTIONS = { flee: "It flees", attack: "It attacks" } as const;

function hourlyAction(
  work: "taming" | "breaking",
  verb: string,
  obstacles: typeof tamingObstacles,
  about: Pick<Action<Strife>, "label" | "summary" | "offered">,
): Action<Strife> {
  return kit.action({
    ...about,
    fields: effortFields,
    form: (world, input) => effortForm(work, world, input),
    run(play, { animal, method, handler: given }) {
      const handler = play.handlerFor(animal, given);
      const title = capitalised(work);
      const project = begin(play, animal, handler, {
        work,
        title,
        method,
        obstacles: obstacles(animal, handler, play),
      });
      const hours = count(winsNeeded(animal.data.threat), "hour");
      play.tell(work, say`${handler} sets out to ${verb} ${animal} by ${capitalised(method)}: ${hours} at the least.`, {
        public: true,
        aside: hopelessness(project, animal, play),
      });
    },
  });
}

function askReaction(play: Play<Strife>, animal: Beast): void {
  const { temper, penned } = animal.data;
  const cornered = penned && temper === "flee";
  const why = cornered ? "It would run, but it is penned in" : `Its nature is to ${temper}`;
  const choices = Object.entries(REACTIONS).map(
    ([how, label]): Choice => ({ label, action: "react", input: { animal: animal.name, how } }),
  );
  play.ask({
    about: animal,
    topic: "react",
    question: say`Does ${animal} flee or attack? ${why}.`,
    choices: temper === "attack" || cornered ? choices.toReversed() : choices,
    halts: true,
  });
}

function askAboutInjury(play: Play<Strife>, animal: Beast, handler: Keeper): void {
  play.ask({
    about: handler,
    topic: "add-condition",
    question: say`${animal} threw ${handler}, which may mean a minor impact injury. Does it?`,
    choices: [
      { label: "No harm done" },
      { label: "Enter the injury", action: "add-condition", input: { handler: handler.name }, form: true },
    ],
  });
}

function fail(play: Play<Strife>, animal: Beast, project: Project<Strife>): void {
  const handler = trainerOf(project, play);
  const mounted = project.kind === "breaking";
  const text = mounted ? say`${animal} throws ${handler}.` : say`${animal} will have none of ${handler}.`;
  play.tell(`${project.kind}-failed`, say`${{ phrase: text }} There is no second try today.`, {
    public: true,
    tone: "bad",
    badge: "failure",
    aside: hopelessness(project, animal, play),
  });
  animal.data.failedOn = play.today;
  play.finish(animal, project);
  if (mounted) askAboutInjury(play, animal, handler);
  else askReaction(play, animal);
}

function succeed(play: Play<Strife>, animal: Beast, project: Project<Strife>): void {
  const handler = trainerOf(project, play);
  play.finish(animal, project);
  if (project.kind === "breaking") {
    animal.data.broken = true;
    play.tell("broken", say`${animal} is broken, and bears ${handler} quietly.`, { public: true, tone: "good" });
    return;
  }
  animal.data.tamed = { by: handler.id, day: play.today };
  animal.owner ??= handler.id;
  play.tell("tamed", say`${animal} is tamed, and docile towards ${handler}.`, { public: true, tone: "good" });
}

/** Taming and breaking go by the same hours. */
export const hourlyProject: ProjectKind<Strife> = {
  next: "roll-off",
  public: true,
  step(play, animal, project) {
    const { data } = project;
    if (wasInterrupted(project)) {
      play.tell("interrupted", say`The hours with ${animal} were broken off, so the count starts again.`, {
        public: true,
        tone: "warn",
      });
      Object.assign(data, { won: 0, spent: 0 });
      project.startedAt = play.now - HOUR;
    }
    const terms = termsOf(project, animal, play);
    if (data.won < terms.needed) {
      const won = tamingHour(data.won, terms, play.roller);
      if (won === FAILED) return fail(play, animal, project);
      const handler = trainerOf(project, play);
      const tie = won === data.won;
      const text = tie
        ? say`Neither ${handler} nor ${animal} gives way. It will take an hour more.`
        : say`${animal} yields a little to ${handler}: ${won} of ${count(terms.needed, "hour")}.`;
      play.tell("hour", text, { public: true, tone: tie ? "plain" : "good", badge: tie ? "tie" : "success" });
      Object.assign(data, { won, spent: data.spent + 1 });
      project.nextAt += HOUR;
    }
    if (data.won >= terms.needed) succeed(play, animal, project);
  },
};

export const tamingActions: Record<string, Action<Strife>> = {
  tame: hourlyAction("taming", "tame", tamingObstacles, {
    label: "Tame",
    summary: "A roll-off each hour, for Threat + 1 hours. One loss ends it for the day.",
    offered: (animal) => isWild(animal) && animal.projects.length === 0,
  }),

  break: hourlyAction("breaking", "break", breakingObstacles, {
    label: "Break to the saddle",
    summary: "The same hours as taming, on a later day. A riding course needs it.",
    offered: (animal, world) =>
      !isWild(animal) &&
      !takesARider(animal) &&
      animal.projects.length === 0 &&
      world.handlers().some((rider) => canCarry(animal, rider)),
  }),

  react: kit.action({
    label: "Flee or attack",
    summary: "What an animal does once a taming has failed.",
    fields: { animal: kit.animal(), how: field.choice("What it does", REACTIONS) },
    offered: (animal, world) => isWild(animal) && animal.data.failedOn === world.today,
    run(play, { animal, how }) {
      const { data } = animal;
      play.refuse(reasons(data.failedOn === undefined && `No attempt to tame ${animal.name} has failed.`));
      data.attacked = how === "attack" || undefined;
      data.away = (how === "flee" && !data.penned) || undefined;
      const does = how === "attack" ? "attacks" : data.penned ? "bolts to the far side of the pen" : "bolts";
      play.tell(how, say`${animal} ${does}.`, { public: true, tone: how === "attack" ? "bad" : "warn" });
    },
  }),

  catch: kit.action({
    label: "Find or capture",
    summary: "It is at hand again: tracked down in the wild, or caught and penned.",
    fields: { animal: kit.animal(), penned: field.flag("Put it in a pen") },
    offered: (animal) => isWild(animal) || animal.data.away === true,
    run(play, { animal, penned }) {
      Object.assign(animal.data, { away: undefined, penned: penned || undefined });
      play.tell("caught", say`${animal} is ${penned ? "caught and penned" : "at hand, in the open"}.`, {
        public: true,
      });
    },
  }),

  consent: kit.action({
    label: "Ask its consent",
    summary: `An animal of Intellect above ${MOST_INTELLECT_TO_TAME} decides for itself whether it will be trained.`,
    fields: {
      animal: kit.animal(),
      answer: field.choice("Its answer", { yes: "It agrees", no: "It refuses" }).or("yes"),
      handler: kit.handler().optional(),
    },
    offered: (animal, world) => world.sees(animal, "nature") && choosesForItself(animal),
    run(play, { animal, answer, handler: given }) {
      const handler = play.handlerFor(animal, given);
      const { name, data } = animal;
      const tooSimple = `${name} has Intellect ${data.intellect}, too little to be asked. It is tamed instead.`;
      play.refuse(reasons(!choosesForItself(animal) && tooSimple));
      const agrees = answer === "yes";
      data.consent[handler.id] = agrees;
      if (agrees) animal.owner ??= handler.id;
      else for (const project of animal.projects) if (project.handler === handler.id) play.finish(animal, project);
      play.tell("consent", say`${animal} ${agrees ? "agrees" : "refuses"} to be trained by ${handler}.`, {
        public: true,
        tone: agrees ? "good" : "bad",
      });
    },
  }),
};
