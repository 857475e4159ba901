import { choice, dropProject, endProject, field, type Id, PARTY, say, verdict } from "../../../kit.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import { attitudeOf, failedChecks, feelings, friendIn, isTame } from "../bonds.ts";
import { eligibilityOf } from "../rules/eligibility.ts";
import { type Animal, ATTITUDES, type Attitude, FIGURES, kit, type Play, pair, SUFFERINGS } from "../state.ts";
import { STAGES, workUnderWay } from "./projects.ts";

/** Sets an attitude, and ends any work of that handler's which it settles or rules out. */
export function imposeAttitude(play: Play, animal: Animal, id: Id, attitude: Attitude): void {
  if (attitude === attitudeOf(animal, { id })) return;
  feelings.change(animal, id, { attitude });
  if (attitude === "indifferent") failedChecks.forget(animal, id);
  const work = workUnderWay(animal, play);
  if (work?.handler.id !== id) return;
  if (work.kind === STAGES.taming) endProject(play, work, attitude === "friendly" ? "tamed" : "hostile");
  else if (attitude !== "friendly") dropProject(work);
}

/** Makes it its owner's pet with no taming, or the party's if it has no owner. */
export function befriend(play: Play, animal: Animal): void {
  const owner = play.ownerOf(animal);
  if (owner) imposeAttitude(play, animal, owner.id, "friendly");
  else animal.valenor.partyPet = true;
  animal.owner ??= PARTY;
}

export const setAttitude = kit.handledAction({
  name: "set-attitude",
  label: "Set its attitude",
  summary: "Toward one handler. Fear, hunger and freezing on the spot are still indifference.",
  fields: { ...pair, attitude: field.choice("Attitude", ATTITUDES) },
  run(play, { animal, handler, attitude }) {
    play.tell("attitude", say`${animal} is ${attitude} to ${handler}.`, { public: true });
    imposeAttitude(play, animal, handler.id, attitude);
  },
});

export const suffer = kit.handledAction({
  name: "suffer",
  label: "Record suffering",
  summary: "Commands that keep hurting it raise the risk it sees by a step, and in the end it stops listening.",
  fields: { ...pair, level: field.choice("Level", SUFFERINGS).optional().help("Left empty, one step worse.") },
  offered: isTame,
  handlerOf: friendIn,
  run(play, { animal, handler, level }) {
    const suffering = level ?? (feelings.of(animal, handler.id).suffering === "none" ? "wary" : "refusing");
    feelings.change(animal, handler.id, { suffering });
    const text = {
      none: say`${animal} trusts ${handler} again.`,
      wary: say`${animal} has grown wary of ${handler}'s commands.`,
      refusing: say`${animal} no longer listens to ${handler}.`,
    }[suffering];
    play.tell("suffering", text, verdict(suffering === "none"));
  },
});

/** One tap that lifts an objection to training it. */
function lifting(mark: "reared" | "admitted", told: string, words: Record<"name" | "label" | "summary", string>) {
  return kit.action({
    ...words,
    fields: { animal: kit.animal() },
    offered: (animal, world) =>
      world.sees(animal, "figures") && eligibilityOf(animal).objections.some(({ unless }) => unless === mark),
    run(play, { animal }) {
      animal.valenor[mark] = true;
      play.tell(mark, say`${animal} ${told}.`, { public: FIGURES });
    },
  });
}

export const LIFTS = {
  reared: lifting("reared", "was reared from infancy", {
    name: "mark-reared",
    label: "Reared from infancy",
    summary: "An animal with a mental score of 2 can then be trained.",
  }),
  admitted: lifting("admitted", "is beastlike enough to be trained", {
    name: "admit",
    label: "Admit as beastlike",
    summary: "The GM's say-so for a dragon, monstrosity, plant or swarm with no language.",
  }),
};

/** Friendship belongs to a pair, so whether it passes to a new owner is the GM's call. */
export function transferred(play: Play, animal: Animal): void {
  play.settle(animal, setAttitude.name);
  const owner = play.ownerOf(animal);
  if (owner && boundAs(animal)) befriend(play, animal);
  if (!owner || !isTame(animal) || attitudeOf(animal, owner) !== "indifferent") return;
  play.ask({
    about: animal,
    topic: setAttitude.name,
    question: say`${animal} is indifferent to ${owner}. Must they tame it themselves?`,
    choices: [
      { label: "They must tame it" },
      choice("It takes to them", setAttitude, { animal: animal.name, handler: owner.name, attitude: "friendly" }),
    ],
  });
}
