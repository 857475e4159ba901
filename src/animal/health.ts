import { InputError } from "../basics/errors.ts";
import { animalOrHandler, sharedAction, theSubject } from "../campaign/actions/shared.ts";
import type { Actions } from "../campaign/contract/action.ts";
import { field } from "../campaign/contract/fields.ts";
import type { Module, SubjectRules } from "../campaign/contract/module.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { SHARED } from "../campaign/contract/shared-actions.ts";
import { type Block, button } from "../campaign/contract/sheet.ts";
import type { Play, Telling, World } from "../campaign/contract/world.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import { say } from "../campaign/state/phrase.ts";
import { type Animal, inputNaming, isAnimal, type Parts, type Someone } from "../campaign/state/records.ts";
import { rangeOf } from "../dice/notation.ts";

/** For a module's `edit`, where the game counts damage and not what is left. */
export const damageField = field.integer("Damage taken", { min: 0, max: 1_000_000 }).optional().advanced();

/** Undefined where the rules keep no health for them. */
export function healthOf<S extends Parts>(
  who: Someone<S>,
  world: World<S>,
): { current: number; maximum: number } | undefined {
  const maximum = world.figure(who, "health");
  return maximum === undefined ? undefined : { current: Math.max(0, maximum - (who.damage ?? 0)), maximum };
}

export function isDown<S extends Parts>(who: Someone<S>, world: World<S>): boolean {
  return who.damage !== undefined && healthOf(who, world)?.current === 0;
}

/** Sets the damage, within what its health allows. Nothing is told. */
export function setDamage<S extends Parts>(who: Someone<S>, damage: number, world: World<S>): void {
  who.damage = Math.min(Math.max(0, damage), world.figure(who, "health") ?? damage) || undefined;
}

/** What each module does for an animal, or for a handler. */
export function rulesFor<S extends Parts>(who: Someone<S>, { ruleset }: World<S>): SubjectRules<S, Someone<S>>[] {
  const of = isAnimal(who) ? "animal" : "handler";
  // A herd's are asked for at every event, and `flatMap` is several times slower.
  return ruleset.modules.map((module) => module[of]).filter(Boolean) as never;
}

/** What the game calls it, and who is told of it. */
export function healthWording<S extends Parts>({ modules }: Ruleset): NonNullable<Module<S>["health"]> {
  return Object.assign({ label: "Health" }, ...modules.map(({ health }) => health).reverse());
}

/** "Hit points 4 of 11.", for whoever may know it. */
function whatIsLeft<S extends Parts>(who: Someone<S>, world: World<S>): Telling["aside"] {
  const health = healthOf(who, world);
  if (!health) return undefined;
  const { label, describe, public: audience } = healthWording<S>(world.ruleset);
  const state = describe?.(who, world);
  const buffer = who.temporary ? `, and ${who.temporary} temporary` : "";
  const text = `${label} ${health.current} of ${health.maximum}${buffer}${state ? ` (${state})` : ""}.`;
  return { text, public: isAnimal(who) ? audience : true };
}

/** Temporary points go first. With no points it is only told as hurt, for a game that keeps no health. */
export function hurt<S extends Parts>(
  play: Play<S>,
  who: Someone<S>,
  points?: number,
  how?: string,
  critical?: boolean,
): void {
  const absorbed = Math.min(points ?? 0, who.temporary ?? 0);
  const blow = { before: healthOf(who, play)?.current, through: (points ?? 0) - absorbed, critical };
  if (absorbed > 0) who.temporary = (who.temporary as number) - absorbed || undefined;
  if (points !== undefined) setDamage(who, (who.damage ?? 0) + blow.through, play);
  const down = isDown(who, play) ? ", and is down" : "";
  const badge = down && blow.before !== 0 ? "down" : undefined;
  const harm = points === undefined ? "is hurt" : `takes ${points} damage${down}`;
  const aside = whatIsLeft(who, play);
  play.tell("hurt", say`${who} ${harm}${how ? `: ${how}` : ""}.`, { public: true, tone: "bad", badge, aside });
  // An earlier module's rules may have killed it.
  for (const rules of rulesFor(who, play)) if (!(isAnimal(who) && who.gone)) rules.hurt?.(play, who, points, blow);
}

/** Heals without telling of it, for a rule that has its own words. Returns what is left. With no points, wholly. */
export function mend<S extends Parts>(play: Play<S>, who: Someone<S>, points?: number): Telling["aside"] {
  setDamage(who, points === undefined ? 0 : (who.damage ?? 0) - points, play);
  for (const rules of rulesFor(who, play)) rules.healed?.(play, who);
  return whatIsLeft(who, play);
}

/** With no points, wholly. */
export function heal<S extends Parts>(play: Play<S>, who: Someone<S>, points?: number): void {
  const amount = points === undefined ? "" : ` for ${points}`;
  play.tell("healed", say`${who} is healed${amount}.`, { public: true, tone: "good", aside: mend(play, who, points) });
}

/** Points given as a number or as dice. `rule` keys the dice. */
export function rollPoints<S extends Parts>(
  play: Play<S>,
  rule: "damage" | "healing",
  dice: string,
  input = "points",
): number {
  if (rangeOf(dice)[1] < 1)
    throw new InputError(`"${dice}" is no ${rule}. Give 1 or more, or dice such as 1d8.`, input);
  const label = rule === "damage" ? "Damage" : "Healing";
  return Math.max(0, play.roller.total({ rule, label, dice, public: true }));
}

/** The track, for whoever may know it, and the GM's buttons. Nothing where no health is kept. */
export function healthBlocks<S extends Parts>(who: Someone<S>, world: World<S>): Block[] {
  const health = world.ifKnown(who, healthOf);
  if (!health) return [];
  const { label, describe } = healthWording<S>(world.ruleset);
  const named = inputNaming(who);
  const buttons = [button("Hurt", SHARED.hurt, named, { form: true })];
  if (who.damage) buttons.push(button("Heal", SHARED.heal, named, { form: true }));
  const state = describe?.(who, world);
  const track = { label: state ? `${label} (${state})` : label, filled: health.current, of: health.maximum };
  const tone = health.current * 2 > health.maximum ? "good" : "bad";
  const known = !!world.player || !!(world as unknown as WorldView).asAnyPlayer().ifKnown(who, healthOf);
  return [
    { type: "tracks", items: [{ ...track, tone, public: known }] },
    { type: "buttons", items: buttons, public: false },
  ];
}

/** Nothing forbids a wound or a healing. Reading the figure makes it the GM's to confirm where that is secret. */
function readsHealth(world: World, { animal }: { animal?: Animal }): [] {
  if (animal) healthOf(animal, world);
  return [];
}

export function healthActions(ruleset: Ruleset): Actions {
  const points = field.dice(healthWording(ruleset).label).optional();
  return {
    hurt: sharedAction({
      label: "Hurt",
      summary: "It takes damage, or suffers some harm.",
      players: true,
      guards: readsHealth,
      fields: {
        ...animalOrHandler,
        points: points.help("A number, or dice such as 1d8."),
        how: field.text("What happened").optional(),
      },
      run(play, { points: dice, how, ...named }) {
        const who = theSubject(named);
        if (dice === undefined && !how && healthOf(who, play)) throw new InputError("Say how much damage.", "points");
        hurt(play, who, dice === undefined ? undefined : rollPoints(play, "damage", dice), how);
      },
    }),

    heal: sharedAction({
      label: "Heal",
      summary: "Takes damage off again.",
      players: true,
      guards: readsHealth,
      offered: ({ damage }) => damage !== undefined,
      fields: { ...animalOrHandler, points: points.help("A number or dice. Left empty, all of it.") },
      run: (play, input) =>
        heal(
          play,
          theSubject(input),
          input.points === undefined ? undefined : rollPoints(play, "healing", input.points),
        ),
    }),
  };
}
