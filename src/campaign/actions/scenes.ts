import { InputError } from "../../basics/errors.ts";
import { capitalised, fold } from "../../basics/words.ts";
import { field } from "../contract/fields.ts";
import { core } from "../contract/kit.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { World } from "../contract/world.ts";
import type { Actions } from "../play/calls.ts";
import type { Session } from "../play/session.ts";
import { say } from "../state/phrase.ts";
import type { Scene } from "../state/records.ts";
import { animalOrHandler, theSubject } from "./editing.ts";
import { sharedAction } from "./shared.ts";

const inScene = (world: World): boolean => world.scene !== undefined;

function sceneOf(play: Session): Scene {
  const scene = play.draft.editSingle("scene");
  if (!scene)
    throw new InputError(`No scene is under way. Begin one with "${play.ruleset.scene.startLabel}" (start-scene).`);
  return scene;
}

export function sceneActions({ scene: rules }: Ruleset): Actions {
  const unit = capitalised(rules.unit);
  return {
    "start-scene": sharedAction({
      label: rules.startLabel,
      summary: `Play goes by ${rules.unit}s until the scene is ended.`,
      available: (world) => !inScene(world),
      fields: { animals: core.animals("Animals present").optional().help("Left empty, all that are with the party.") },
      run(play, { animals }) {
        if (play.scene) throw new InputError("A scene is already under way. End it first.");
        const present = animals ?? play.view.animals((animal) => play.placeOf(animal).routine === "party");
        play.draft.putSingle("scene", { round: 1, at: play.now, present: present.map(({ id }) => id) });
        play.tell("scene-started", say`${unit} 1 begins.`, { public: true });
        rules.started?.(play);
      },
    }),

    "next-round": sharedAction({
      label: `Next ${rules.unit}`,
      summary: "The scene moves on, and whatever falls due is raised.",
      available: inScene,
      fields: {},
      run(play) {
        const scene = sceneOf(play);
        scene.at = play.now + rules.seconds;
        play.pass(rules.seconds);
        play.tell("round", say`${unit} ${++scene.round} begins.`, { public: true });
        rules.nextRound?.(play);
      },
    }),

    "end-scene": sharedAction({
      label: "End the scene",
      summary: "Play returns to hours and days.",
      available: inScene,
      fields: {},
      run(play) {
        sceneOf(play);
        rules.ended?.(play);
        play.draft.putSingle("scene", undefined);
        play.tell("scene-ended", say`The scene ends.`, { public: true });
      },
    }),

    "join-scene": sharedAction({
      label: "Join the scene",
      summary: "It is present from now on.",
      offered: ({ id }, { scene }) => scene?.present.includes(id) === false,
      fields: { animal: core.animal() },
      run(play, { animal }) {
        const { present } = sceneOf(play);
        if (!present.includes(animal.id)) present.push(animal.id);
        play.tell("joined", say`${animal} joins the scene.`, { public: true });
      },
    }),

    "leave-scene": sharedAction({
      label: "Leave the scene",
      summary: "It takes no further part.",
      offered: ({ id }, { scene }) => scene?.present.includes(id) === true,
      fields: { animal: core.animal() },
      run(play, { animal }) {
        const scene = sceneOf(play);
        scene.present = scene.present.filter((id) => id !== animal.id);
        play.tell("left", say`${animal} leaves the scene.`, { public: true });
      },
    }),

    "add-condition": sharedAction({
      label: "Add a condition",
      summary: "A word on its sheet, such as Prone or Hungry. What it does is the GM's to say.",
      fields: { ...animalOrHandler, condition: field.name("Condition") },
      run(play, { condition, ...named }) {
        const subject = theSubject(named);
        subject.conditions = [...subject.conditions.filter((other) => fold(other) !== fold(condition)), condition];
        play.tell("condition", say`${subject}: ${condition}.`, { public: true, tone: "warn" });
      },
    }),

    "remove-condition": sharedAction({
      label: "Remove a condition",
      summary: "It no longer applies.",
      offered: ({ conditions }) => conditions.length > 0,
      fields: { ...animalOrHandler, condition: field.name("Condition") },
      form: (_, { animal, handler }) => ({
        public: true,
        options: { condition: (animal ?? handler)?.conditions.map((value) => ({ value, label: value })) ?? [] },
      }),
      run(play, { condition, ...named }) {
        const subject = theSubject(named);
        const others = subject.conditions.filter((other) => fold(other) !== fold(condition));
        if (others.length === subject.conditions.length)
          throw new InputError(`${subject.name} has no condition called "${condition}".`, "condition");
        subject.conditions = others;
        play.tell("condition-ended", say`${subject} is no longer ${condition}.`, { public: true });
      },
    }),
  };
}
