import type { Due } from "../contract/module.ts";
import { SHARED } from "../contract/shared-actions.ts";
import type { Play } from "../contract/world.ts";
import { say } from "../state/phrase.ts";
import { type Animal, type Handler, isAnimal, type Parts } from "../state/records.ts";
import { DAY, dayOf } from "../state/time.ts";
import type { WorldView } from "./world-view.ts";

/** An animal, a handler, or the campaign as a whole. */
export type Scheduled = Animal | Handler | undefined;

/** All that has a schedule, in the order in which things due at one instant happen. */
export function allScheduled(world: WorldView): Scheduled[] {
  return [...world.everyone(), undefined];
}

export function duesOf(subject: Scheduled, world: WorldView): Due<Parts, Scheduled>[] {
  const { modules } = world.ruleset;
  if (!subject)
    return [
      ...modules.flatMap((module) => module.due?.(world) ?? []),
      ...forgottenScene(world),
      ...reminderDues(world),
    ];
  if (!isAnimal(subject)) return modules.flatMap((module) => module.handler?.due?.(subject, world) ?? []);
  // A herd's are asked for at every event, and `flatMap` is several times slower.
  const dues: Due<Parts, Scheduled>[] = [];
  if (!subject.gone) for (const { animal } of modules) if (animal?.due) dues.push(...animal.due(subject, world));
  return dues;
}

/** Or a fight that nobody ended would still be going on months later. */
function forgottenScene({ scene }: WorldView): Due<Parts, undefined>[] {
  if (!scene) return [];
  const run = (play: Play): void => play.scene && play.run(SHARED.endScene, {});
  return [{ at: scene.at + DAY, label: "The scene ends, unless it is played on", public: true, run }];
}

function reminderDues({ draft }: WorldView): Due<Parts, undefined>[] {
  return (draft.single("reminders") ?? []).map(({ at, text, public: open }, place) => ({
    at,
    label: text,
    public: open,
    reminder: true,
    run(play) {
      const left = draft.single("reminders")?.filter((other) => other.at !== at || other.text !== text);
      draft.putSingle("reminders", left?.length ? left : undefined);
      play.tell("reminder", [text], { public: open, tone: "warn" });
      const question = say`Reminder: ${text.replace(/(?<![.!?])$/, ".")}`;
      play.ask({ topic: `reminder-${dayOf(at)}-${place + 1}`, question, choices: [{ label: "Noted" }], halts: true });
    },
  }));
}
