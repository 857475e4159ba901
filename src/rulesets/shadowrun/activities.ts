import { InputError } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Due } from "../../campaign/contract/ruleset.ts";
import type { Play, Rules, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { MINUTE, spanText } from "../../campaign/state/time.ts";
import { type Ability, abilities, WITHDRAW } from "./abilities.ts";
import { type Activity, type Critter, kit, ROUND_SECONDS, type Shadowrun } from "./shape.ts";
import { SERIOUS } from "./wound-levels.ts";

/** A fight that Stay has only interrupted counts. */
export function isFighting(activity: Activity | undefined): boolean {
  return activity !== undefined && (activity.fighting === true || isFighting(activity.resumes));
}

export function resultOf({ ability }: Activity, rules: Rules): Ability["result"] {
  return rules.entry(abilities, ability)?.result;
}

/** Replaces whatever it was doing. Returns how long it will last, in words, if that is set. */
export function begin(play: Play<Shadowrun>, animal: Critter, ability: Ability, target?: string): string | undefined {
  const { name, rounds: dice, minutes, held, result } = ability;
  const rounds =
    dice && Math.max(1, play.roller.total({ rule: "duration", label: `Turns of ${name}`, dice, public: true }));
  const seconds = rounds ? rounds * ROUND_SECONDS : minutes && minutes * MINUTE;
  const before = animal.data.activity;
  animal.data.activity =
    seconds || held
      ? {
          ability: name,
          target,
          until: seconds ? play.now + seconds : undefined,
          fighting: result === "attack" || undefined,
          resumes:
            result === "pause" ? (before?.resumes ?? (before?.ability === name ? undefined : before)) : undefined,
        }
      : undefined;
  return rounds ? count(rounds, "turn") : minutes ? `${count(minutes, "minute")} at most` : undefined;
}

/** It runs whether or not it was ever taught to. */
export function flee(play: Play<Shadowrun>, animal: Critter): void {
  const lasts = begin(play, animal, play.entry(abilities, WITHDRAW.name) ?? WITHDRAW);
  play.tell("flees", say`${animal} breaks off and flees${lasts ? ` for ${lasts}` : ""}.`, {
    public: true,
    tone: "warn",
  });
}

/** "Stay, 4 turns left". */
export function activityText({ ability, target, until, fighting }: Activity, world: World<Shadowrun>): string {
  const seconds = until === undefined ? 0 : until - world.now;
  const left =
    seconds > MINUTE
      ? spanText(Math.ceil(seconds / MINUTE) * MINUTE)
      : count(Math.ceil(seconds / ROUND_SECONDS), "turn");
  const doing = fighting && resultOf({ ability }, world) !== "attack" ? `${ability}, fighting` : ability;
  return `${doing}${target ? ` (${target})` : ""}${seconds > 0 ? `, ${left} left` : ""}`;
}

function lapse(play: Play<Shadowrun>, animal: Critter): void {
  const { activity } = animal.data;
  if (!activity) return;
  const { ability, resumes } = activity;
  const goesOn = resumes && (resumes.until === undefined || resumes.until > play.now) ? resumes : undefined;
  animal.data.activity = goesOn;
  const text = {
    pause: say`${animal} stirs, and goes back to ${goesOn?.ability ?? "what it was doing"}.`,
    flight: say`${animal} stops running.`,
  }[resultOf(activity, play) as string];
  play.tell("lapsed", text ?? say`${animal} tires of ${ability} and gives up.`, { public: true });
}

export function due({ data: { activity } }: Critter): Due<Shadowrun, Critter>[] {
  return activity?.until === undefined
    ? []
    : [{ at: activity.until, label: `${activity.ability} ends`, public: true, run: lapse }];
}

function activityOf(animal: Critter): Activity {
  if (!animal.data.activity) throw new InputError(`${animal.name} is under no command.`, "animal");
  return animal.data.activity;
}

export const standDown = kit.action({
  label: "Stand down",
  summary: "It is released, has found what it sought, or has no foe left.",
  fields: { animal: kit.animal(), found: field.flag("It has found what it sought") },
  offered: ({ data }) => data.activity !== undefined,
  run(play, { animal, found }) {
    const { ability, target = "what it sought" } = activityOf(animal);
    animal.data.activity = undefined;
    const text = found ? say`${animal} finds ${target}.` : say`${animal} is done with ${ability}.`;
    play.tell("stood-down", text, { public: true, tone: found ? "good" : "plain" });
  },
});

export function isOnWatch(activity: Activity | undefined, rules: Rules): boolean {
  const result = activity && !activity.fighting && resultOf(activity, rules);
  return result === "guard" || result === "watch";
}

export const danger = kit.action({
  label: "It senses danger",
  summary: "A lookout warns its handler. A bodyguard warns its ward, and then fights.",
  fields: { animal: kit.animal() },
  offered: ({ data }, world) => isOnWatch(data.activity, world),
  run(play, { animal }) {
    const activity = activityOf(animal);
    if (!isOnWatch(activity, play)) throw new InputError(`${animal.name} is not on watch.`, "animal");
    const guards = resultOf(activity, play) === "guard";
    const ward = guards ? (activity.target ?? "its ward") : "its handler";
    const fights = guards && animal.data.boxes < SERIOUS;
    play.tell("danger", say`${animal} warns ${ward}${fights ? ", and goes for the threat" : ""}.`, {
      public: true,
      tone: "warn",
    });
    if (fights) activity.fighting = true;
    else if (guards) flee(play, animal);
  },
});
