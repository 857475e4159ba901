import * as core from "../../../kit.ts";
import { count, field, HOUR, InputError, isDown, say } from "../../../kit.ts";
import { type Creature, HIT_DIE } from "../creature.ts";
import { modifierOf } from "../figures.ts";
import { creatureOf } from "../in-play.ts";
import { exhaustionOf } from "../rules/conditions.ts";
import { type Animal, FIGURES, type FifthEdition, kit, type Play, type World } from "../state.ts";
import { relieve } from "./conditions.ts";
import { comeRound, fallOf, lieDown, VANISHED } from "./wounds.ts";

const LENGTHS = { short: HOUR, long: 8 * HOUR };
type Kind = keyof typeof LENGTHS;

/** As its stat block prints it, or else by its size. */
export function hitDieOf({ hpDice = "", size = "medium" }: Creature): string {
  return /d[1-9]\d?\b/.exec(hpDice)?.[0] ?? `d${HIT_DIE[size]}`;
}

export function hitDiceLeft(animal: Animal, world: World): number {
  return Math.max(0, (creatureOf(animal, world).hitDice ?? 0) - (animal.fifthEdition.hitDiceSpent ?? 0));
}

/** Spends hit dice one by one, and stops when it is whole. */
function shortRest(play: Play, animal: Animal, most: number = Number.POSITIVE_INFINITY): void {
  const [own, creature] = [animal.fifthEdition, creatureOf(animal, play)];
  const modifiers = [{ label: "Con", value: modifierOf(creature.con ?? 10) }];
  const roll = {
    rule: "hit-die",
    label: "Hit die",
    dice: hitDieOf(creature),
    modifiers,
    public: FIGURES,
    subject: animal.id,
  };
  const allowed = Math.min(most, hitDiceLeft(animal, play));
  let [spent, points] = [0, 0];
  for (; spent < allowed && points < (animal.damage ?? 0); spent++) points += Math.max(0, play.roller.total(roll));
  own.spent = undefined;
  own.hitDiceSpent = (own.hitDiceSpent ?? 0) + spent || undefined;
  const text = `It spends ${count(spent, "hit die", "hit dice")}, and has ${hitDiceLeft(animal, play)} left.`;
  const aside = animal.damage ? { text, public: FIGURES } : undefined;
  play.tell("rested", say`${animal} takes a short rest.`, { public: true, aside });
  if (points > 0) core.heal(play, animal, points);
}

/** Only a fed animal sleeps off exhaustion. */
const sleepsItOff = (animal: Animal, world: World): boolean =>
  exhaustionOf(animal.conditions) > 0 && !core.isStarving(animal, world);

/** One that is down gains nothing from the rest, but comes round during it. */
function longRest(play: Play, animal: Animal, words: string): void {
  if (isDown(animal, play)) {
    lieDown(play, animal);
    return;
  }
  const own = animal.fifthEdition;
  if (sleepsItOff(animal, play)) relieve(play, animal, 1);
  const regained = Math.max(1, Math.floor((creatureOf(animal, play).hitDice ?? 0) / 2));
  own.hitDiceSpent = Math.max(0, (own.hitDiceSpent ?? 0) - regained) || undefined;
  own.spent = undefined;
  animal.temporary = undefined;
  const aside = animal.damage ? core.mend(play, animal) : undefined;
  play.tell("rested", say`${animal} ${words}.`, { public: true, tone: "good", aside });
}

export function wantsRest({ damage, temporary, conditions, fifthEdition: own }: Animal): boolean {
  return !!(damage || temporary || own.hitDiceSpent || own.spent) || exhaustionOf(conditions) > 0;
}

function takeRest(play: Play, animal: Animal, kind: Kind, hitDice?: number): void {
  core.endConditions(play, animal, play.now + LENGTHS[kind]);
  if (kind === "long") longRest(play, animal, "takes a long rest");
  else shortRest(play, animal, hitDice);
}

/** Those with nothing to gain are passed over, and one that is down gains nothing from a short rest. */
function restAll(play: Play, kind: Kind, hitDice?: number): void {
  const until = play.now + LENGTHS[kind];
  const gains = (animal: Animal): boolean =>
    animal.away !== VANISHED &&
    (wantsRest(animal) || animal.conditions.some((one) => (one.until ?? until + 1) <= until));
  play.tell("rested", say`The animals take a ${kind} rest.`, { public: true });
  for (const animal of play.animals(gains)) {
    if (kind === "short" && isDown(animal, play)) core.endConditions(play, animal, until);
    else takeRest(play, animal, kind, hitDice);
  }
}

const KIND = field.choice("Rest", ["short", "long"]).or("long");

export const rest = kit.action({
  name: "rest",
  label: "Rest",
  summary: "A short rest spends hit dice, and a long one heals it wholly. The clock does not move.",
  players: true,
  fields: {
    animal: kit.animal().optional().help("Left empty, every animal."),
    kind: KIND,
    hitDice: field
      .integer("Most hit dice to spend", { min: 0, max: 9_999 })
      .optional()
      .help("In a short rest. Left empty, as many as it needs."),
  },
  offered: ({ away }) => away !== VANISHED,
  guards(world, { animal, kind }) {
    if (!animal) return [];
    const [down, { hitDice }] = [isDown(animal, world), creatureOf(animal, world)];
    if (animal.away === VANISHED) throw new InputError(`${animal.name} is ${VANISHED}.`, "animal");
    if (kind === "short" && animal.damage && hitDice === undefined)
      throw new InputError(`${animal.name}: a short rest needs its hit dice. Enter them among its figures.`, "animal");
    return [kind === "short" && down && `${animal.name} is down, and must come round first.`];
  },
  run(play, { animal, kind, hitDice }) {
    if (animal) takeRest(play, animal, kind, hitDice);
    else restAll(play, kind, hitDice);
  },
});

export const restParty = kit.action({
  name: "rest-party",
  label: "Rest the party",
  summary: "Every animal rests, and the time passes: an hour for a short rest, or eight for a long one.",
  fields: { kind: KIND },
  available: ({ scene }) => !scene,
  guards: ({ scene }) => [scene !== undefined && "Nobody can rest until the scene has ended."],
  run(play, { kind }) {
    // Midnight ends a long rest by itself, and one night must not count twice.
    const overnight = play.rulings.nightsHeal === "on" && core.nextMidnight(play.now) <= play.now + LENGTHS.long;
    if (kind === "short" || !overnight) restAll(play, kind);
    play.pass(LENGTHS[kind]);
  },
});

function night(play: Play, animal: Animal): void {
  // Midnight in the middle of a fight is no night's sleep.
  const fighting = play.scene && play.now - play.scene.at < HOUR;
  const { hitDiceSpent, spent } = animal.fifthEdition;
  const changes = animal.damage || animal.temporary || hitDiceSpent || spent || sleepsItOff(animal, play);
  if (changes && !fighting && animal.away !== VANISHED) longRest(play, animal, "has a night's rest");
}

function wake(play: Play, animal: Animal): void {
  if (fallOf(animal, play)) comeRound(play, animal);
}

export function recoveryDues(animal: Animal, world: World): core.Due<FifthEdition, Animal>[] {
  if (!wantsRest(animal) || animal.away === VANISHED) return [];
  const wakesAt = fallOf(animal, world)?.wakesAt;
  const heals = world.rulings.nightsHeal === "on";
  return [
    ...(wakesAt === undefined ? [] : [{ at: wakesAt, label: "Comes round", public: FIGURES, run: wake }]),
    ...(heals ? [{ at: core.nextMidnight(world.now), label: "A night's rest", public: FIGURES, run: night }] : []),
  ];
}
