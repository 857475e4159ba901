import { field } from "../../campaign/contract/fields.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Choice, Id } from "../../campaign/state/records.ts";
import { bondOf, changeBond, commanderOf, isTame, workOf } from "./bonds.ts";
import { eligibility } from "./eligibility.ts";
import { ATTITUDES, type Attitude, FIGURES, kit, type Pet, SUFFERINGS, type Valenor } from "./shape.ts";
import { endTaming } from "./taming.ts";

/** Sets an attitude, and ends any work of that handler's which it settles or rules out. */
export function imposeAttitude(play: Play<Valenor>, animal: Pet, handler: Id, attitude: Attitude): void {
  const before = bondOf(animal, handler);
  if (attitude === before.attitude) return;
  changeBond(animal, handler, { attitude, failures: attitude === "indifferent" ? 0 : before.failures });
  const project = workOf(animal);
  if (project?.handler !== handler) return;
  if (project.kind === "taming") endTaming(play, animal, project, attitude === "friendly" ? "tamed" : "hostile");
  else if (attitude !== "friendly") play.finish(animal, project);
}

export const setAttitude = kit.action({
  label: "Set its attitude",
  summary: "Toward one handler. Fear, hunger and freezing on the spot are still indifference.",
  fields: {
    animal: kit.animal(),
    handler: kit.handler().optional(),
    attitude: field.choice("Attitude", ATTITUDES),
  },
  run(play, { animal, handler: given, attitude }) {
    const handler = play.handlerFor(animal, given);
    play.tell("attitude", say`${animal} is ${attitude} to ${handler}.`, { public: true });
    imposeAttitude(play, animal, handler.id, attitude);
  },
});

export const suffer = kit.action({
  label: "Record suffering",
  summary: "Commands that keep hurting it raise the risk it sees by a step, and in the end it stops listening.",
  fields: {
    animal: kit.animal(),
    handler: kit.handler().optional(),
    level: field.choice("Level", SUFFERINGS).optional().help("Left empty, one step worse."),
  },
  offered: isTame,
  run(play, { animal, handler: given, level }) {
    const handler = play.handlerFor(animal, given ?? commanderOf(animal, play));
    const suffering = level ?? (bondOf(animal, handler.id).suffering === "none" ? "wary" : "refusing");
    changeBond(animal, handler.id, { suffering });
    const text = {
      none: say`${animal} trusts ${handler} again.`,
      wary: say`${animal} has grown wary of ${handler}'s commands.`,
      refusing: say`${animal} no longer listens to ${handler}.`,
    }[suffering];
    play.tell("suffering", text, { public: true, tone: suffering === "none" ? "good" : "bad" });
  },
});

function lifting(
  unless: "reared" | "admitted",
  label: string,
  summary: string,
  told: string,
): ReturnType<typeof kit.action> {
  return kit.action({
    label,
    summary,
    fields: { animal: kit.animal() },
    offered: (animal, world) =>
      world.sees(animal, "figures") &&
      eligibility(animal.data.creature, animal.data).objections.some((objection) => objection.unless === unless),
    run(play, { animal }) {
      animal.data[unless] = true;
      play.tell(unless, say`${animal} ${told}.`, { public: FIGURES });
    },
  });
}

export const markReared = lifting(
  "reared",
  "Reared from infancy",
  "An animal with a mental score of 2 can then be trained.",
  "was reared from infancy",
);

export const admit = lifting(
  "admitted",
  "Admit as beastlike",
  "The GM's say-so for a dragon, monstrosity, plant or swarm with no language.",
  "is beastlike enough to be trained",
);

/** Friendship belongs to a pair, so whether it passes to a new owner is the GM's call. */
export function transferred(play: Play<Valenor>, animal: Pet): void {
  play.settle(animal, "set-attitude");
  const owner = play.ownerOf(animal);
  if (!owner || !isTame(animal) || bondOf(animal, owner.id).attitude !== "indifferent") return;
  const takes: Choice = {
    label: "It takes to them",
    action: "set-attitude",
    input: { animal: animal.name, handler: owner.name, attitude: "friendly" },
  };
  play.ask({
    about: animal,
    topic: "set-attitude",
    question: say`${animal} is indifferent to ${owner}. Must they tame it themselves?`,
    choices: [{ label: "They must tame it" }, takes],
  });
}
