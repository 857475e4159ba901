import { InputError } from "../basics/errors.ts";
import { capitalised } from "../basics/words.ts";
import { sharedAction } from "../campaign/actions/shared.ts";
import type { Actions } from "../campaign/contract/action.ts";
import { core } from "../campaign/contract/kit.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { World } from "../campaign/contract/world.ts";
import type { Session } from "../campaign/play/session.ts";
import { isWithParty } from "../campaign/play/whereabouts.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Scene } from "../campaign/state/records.ts";
import { endBriefConditions } from "./conditions.ts";
import { notWithParty } from "./place.ts";

const inScene = (world: World): boolean => world.scene !== undefined;

function sceneOf(play: Session): Scene {
  const scene = play.draft.editSingle("scene");
  if (!scene)
    throw new InputError(`No scene is under way. Begin one with "${play.ruleset.timing.startLabel}" (start-scene).`);
  return scene;
}

export function sceneActions({ timing: rules, modules }: Ruleset): Actions {
  const scenes = modules.flatMap(({ scene }) => scene ?? []);
  const unit = capitalised(rules.unit);
  return {
    "start-scene": sharedAction({
      label: rules.startLabel,
      summary: `Play goes by ${rules.unit}s until the scene is ended.`,
      available: (world) => !inScene(world),
      fields: { animals: core.animals("Animals present").optional().help("Left empty, all that are with the party.") },
      guards: (world, { animals = [] }) => animals.flatMap((animal) => notWithParty(animal, world)),
      run(play, { animals }) {
        if (play.scene) throw new InputError("A scene is already under way. End it first.");
        const present = animals ?? play.view.animals((animal) => isWithParty(animal, play));
        play.draft.putSingle("scene", { round: 1, at: play.now, present: present.map(({ id }) => id) });
        play.tell("scene-started", say`${unit} 1 begins.`, { public: true });
        for (const { started } of scenes) started?.(play);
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
        for (const { nextRound } of scenes) nextRound?.(play);
      },
    }),

    "end-scene": sharedAction({
      label: "End the scene",
      summary: "Play returns to hours and days.",
      available: inScene,
      fields: {},
      run(play) {
        sceneOf(play);
        for (const { ended } of scenes) ended?.(play);
        play.draft.putSingle("scene", undefined);
        play.tell("scene-ended", say`The scene ends.`, { public: true });
        endBriefConditions(play);
      },
    }),

    "join-scene": sharedAction({
      label: "Join the scene",
      summary: "It is present from now on.",
      offered: ({ id }, { scene }) => scene?.present.includes(id) === false,
      fields: { animal: core.animal() },
      guards: (world, { animal }) => notWithParty(animal, world),
      run(play, { animal }) {
        const { present } = sceneOf(play);
        if (present.includes(animal.id)) throw new InputError(`${animal.name} is in the scene already.`, "animal");
        present.push(animal.id);
        play.tell("joined", say`${animal} joins the scene.`, { public: true });
        for (const { joined } of scenes) joined?.(play, animal);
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
  };
}
