import { count, type Due, field, InputError, MINUTE, type Play, type Rules, say } from "../../../kit.ts";
import { type Ability, abilities } from "../rules/abilities.ts";
import { boxesOf, SERIOUS } from "../rules/wounds.ts";
import { kit, type OngoingTask, type Pet, type Shadowrun } from "../state.ts";

// What an animal goes on doing after a command, and how that ends.

/** A fight that Stay has only interrupted counts. */
export function isFighting(activity: OngoingTask | undefined): boolean {
  return activity !== undefined && (activity.fighting === true || isFighting(activity.resumes));
}

export function isOnWatch(activity: OngoingTask | undefined, rules: Rules): boolean {
  const result = activity && !activity.fighting && rules.entry(abilities, activity.ability)?.result;
  return result === "guard" || result === "watch";
}

/** Replaces whatever it was doing. Returns the words for how long it will last: " for 3 turns". */
export function begin(play: Play<Shadowrun>, { shadowrun }: Pet, ability: Ability, target?: string): string {
  const { name, rounds: dice, minutes, held, result } = ability;
  const { unit, seconds: roundSeconds } = play.ruleset.timing;
  const rounds =
    dice && Math.max(1, play.roller.total({ rule: "duration", label: `Turns of ${name}`, dice, public: true }));
  const seconds = rounds ? rounds * roundSeconds : minutes && minutes * MINUTE;
  const before = shadowrun.activity;
  const resumes = result === "pause" ? (before?.resumes ?? (before?.ability === name ? undefined : before)) : undefined;
  const until = seconds ? play.now + seconds : undefined;
  const fighting = result === "attack" || undefined;
  shadowrun.activity = until || held ? { ability: name, target, until, fighting, resumes } : undefined;
  return rounds ? ` for ${count(rounds, unit)}` : minutes ? ` for ${count(minutes, "minute")} at most` : "";
}

/** It runs whether or not it was ever taught to. A house rule can change Withdraw, but not remove it. */
export function flee(play: Play<Shadowrun>, animal: Pet): void {
  const lasts = begin(play, animal, play.entry(abilities, "Withdraw") as Ability);
  play.tell("flees", say`${animal} breaks off and flees${lasts}.`, { public: true, tone: "warn" });
}

function lapse(play: Play<Shadowrun>, animal: Pet): void {
  if (!animal.shadowrun.activity) return;
  const { ability, resumes } = animal.shadowrun.activity;
  const goesOn = resumes && (resumes.until === undefined || resumes.until > play.now) ? resumes : undefined;
  animal.shadowrun.activity = goesOn;
  const words = {
    pause: `stirs, and goes back to ${goesOn?.ability ?? "what it was doing"}`,
    flight: "stops running",
  }[play.entry(abilities, ability)?.result as string];
  play.tell("lapsed", say`${animal} ${words ?? `tires of ${ability} and gives up`}.`, { public: true });
}

export function activityDue({ shadowrun: { activity } }: Pet): Due<Shadowrun, Pet>[] {
  return activity?.until ? [{ at: activity.until, label: `${activity.ability} ends`, public: true, run: lapse }] : [];
}

/** Turns are counted only in combat, so whatever is measured in them ends with it. */
export function endCombat(play: Play<Shadowrun>): void {
  const isOver = ({ shadowrun: { activity } }: Pet): boolean =>
    isFighting(activity) || (activity !== undefined && play.entry(abilities, activity.ability)?.rounds !== undefined);
  for (const animal of play.animals(isOver)) animal.shadowrun.activity = undefined;
}

export const standDown = kit.action({
  name: "stand-down",
  label: "Stand down",
  summary: "It is released, has found what it sought, or has no foe left.",
  fields: { animal: kit.animal(), found: field.flag("It has found what it sought") },
  offered: ({ shadowrun }) => shadowrun.activity !== undefined,
  run(play, { animal, found }) {
    if (!animal.shadowrun.activity) throw new InputError(`${animal.name} is under no command.`, "animal");
    const { ability, target = "what it sought" } = animal.shadowrun.activity;
    animal.shadowrun.activity = undefined;
    const text = found ? say`${animal} finds ${target}.` : say`${animal} is done with ${ability}.`;
    play.tell("stood-down", text, { public: true, tone: found ? "good" : "plain" });
  },
});

export const danger = kit.action({
  name: "danger",
  label: "It senses danger",
  summary: "A lookout warns its handler. A bodyguard warns its ward, and then fights.",
  fields: { animal: kit.animal() },
  offered: ({ shadowrun }, world) => isOnWatch(shadowrun.activity, world),
  run(play, { animal }) {
    const { activity } = animal.shadowrun;
    if (!activity || !isOnWatch(activity, play)) throw new InputError(`${animal.name} is not on watch.`, "animal");
    const guards = play.entry(abilities, activity.ability)?.result === "guard";
    const ward = guards ? (activity.target ?? "its ward") : "its handler";
    const fights = guards && boxesOf(animal, play) < SERIOUS;
    const text = say`${animal} warns ${ward}${fights ? ", and goes for the threat" : ""}.`;
    play.tell("danger", text, { public: true, tone: "warn" });
    if (fights) activity.fighting = true;
    else if (guards) flee(play, animal);
  },
});
