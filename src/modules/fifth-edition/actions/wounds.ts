import * as core from "../../../kit.ts";
import { count, field, forNow, InputError, isDown, listed, SHARED, say, verdict } from "../../../kit.ts";
import { DAMAGE_TYPES } from "../damage-types.ts";
import { effectsOn, isSpirit } from "../in-play.ts";
import { type Damage, totalDamage } from "../rules/attacks.ts";
import { d20, leaningOf } from "../rules/d20.ts";
import { afterDeathSave, afterDefences, DEATH_DC, DEATH_SAVES, JUST_FALLEN } from "../rules/wounds.ts";
import { type Animal, type Fallen, FIGURES, kit, type Play, type World } from "../state.ts";

/** As `Animal.away` has it, for a familiar or a steed. */
export const VANISHED = "gone until it is summoned";

type Manner = { magical?: boolean; critical?: boolean; how?: string };

/** Damage, less whatever its defences turn aside. */
export function wound(play: Play, animal: Animal, damage: readonly Damage[], { magical, critical, how }: Manner): void {
  const taken = afterDefences(damage, animal.fifthEdition.creature, effectsOn(animal, play), magical);
  const [because, points] = [taken.flatMap((part) => part.because), totalDamage(taken)];
  if (because.length > 0)
    play.tell("defences", say`${animal} ${listed(because)}, so ${totalDamage(damage)} damage becomes ${points}.`, {
      public: FIGURES,
    });
  if (points > 0) core.hurt(play, animal, points, how, critical);
  else play.tell("unharmed", say`${animal} is unharmed.`, { public: true });
}

const harmFields = {
  type: field.choice("Damage type", DAMAGE_TYPES).optional(),
  magical: field.flag("Magical").advanced().help("It gets past a defence against nonmagical attacks."),
  critical: field.flag("A critical hit").advanced().help("At 0 hit points, that is two failed death saves."),
};
type Points = { animal?: Animal; handler?: unknown; points?: string };

export const withDamageTypes = kit.wrap({
  fields: harmFields,
  run(play, input: Points & Manner & { type?: string }, inner) {
    const { type, magical, critical, ...plain } = input;
    const { animal, handler, points } = plain;
    if (!animal || handler || points === undefined) inner(plain);
    else wound(play, animal, [{ points: core.rollPoints(play, "damage", points), type }], input);
  },
});

/** They do not add up: the larger number stays. */
export const withTemporaryPoints = kit.wrap({
  offered: undefined,
  fields: { temporary: field.flag("As temporary hit points") },
  run(play, { temporary, ...input }: Points & { temporary?: boolean }, inner) {
    const { animal, handler, points } = input;
    if (!temporary) return inner(input);
    if (!animal || handler) throw new InputError("Temporary hit points are kept for animals only.", "animal");
    if (points === undefined) throw new InputError("Say how many temporary hit points.", "points");
    const [had, given] = [animal.temporary ?? 0, core.rollPoints(play, "healing", points)];
    animal.temporary = Math.max(had, given) || undefined;
    const text = `${given > had ? "has" : "keeps its"} ${count(Math.max(had, given), "temporary hit point")}`;
    play.tell("temporary", say`${animal} ${text}.`, { public: true, tone: "good" });
  },
});

/** Undefined while it is on its feet, and for a spirit that has vanished. */
export function fallOf(animal: Animal, world: World): Fallen | undefined {
  return isDown(animal, world) && animal.away !== VANISHED ? (animal.fifthEdition.fallen ?? JUST_FALLEN) : undefined;
}

export function isDying(animal: Animal, world: World): boolean {
  const fall = fallOf(animal, world);
  return fall !== undefined && fall.wakesAt === undefined;
}

export function die(play: Play, animal: Animal, note?: string): void {
  animal.fifthEdition.fallen = undefined;
  play.run(SHARED.recordDeath, { animal: animal.name, note });
}

function becomeStable(play: Play, animal: Animal): void {
  const hours = play.roller.total({ rule: "waking", label: "Hours until it comes round", dice: "d4", public: true });
  animal.fifthEdition.fallen = { ...JUST_FALLEN, wakesAt: play.now + hours * core.HOUR };
  const text = say`${animal} is stable, and will come round in ${count(hours, "hour")}.`;
  play.tell("stable", text, { public: true, tone: "good", badge: "stable" });
}

function keepTally(play: Play, animal: Animal, fallen: Fallen): void {
  animal.fifthEdition.fallen = fallen;
  if (fallen.failures >= DEATH_SAVES) die(play, animal);
  else if (fallen.successes >= DEATH_SAVES) becomeStable(play, animal);
}

export function comeRound(play: Play, animal: Animal, how: string = "comes round"): void {
  // Its damage may be more than its hit points, if those have fallen since.
  const aside = core.mend(play, animal, (animal.damage ?? 0) - (play.figure(animal, "health") ?? 0) + 1);
  play.tell("came-round", say`${animal} ${how}.`, { public: true, tone: "good", aside });
}

export function wounded(play: Play, animal: Animal, _: unknown, { before = 0, through, critical }: core.Blow): void {
  const health = core.healthOf(animal, play);
  if (through === 0 || health?.current !== 0) return;
  if (isSpirit(animal)) {
    if (before > 0) play.tell("vanished", say`${animal} vanishes, until it is summoned again.`, { public: true });
    animal.away = VANISHED;
  } else if (play.rulings.atZero === "dies") die(play, animal);
  else if (through - before >= health.maximum) die(play, animal, "The blow kills it outright.");
  else if (before > 0) animal.fifthEdition.fallen = JUST_FALLEN;
  else {
    const { successes, failures, rolledAt } = animal.fifthEdition.fallen ?? JUST_FALLEN;
    const text = say`That counts as ${critical ? "two failed death saves" : "a failed death save"} for ${animal}.`;
    play.tell("death-save", text, { public: true, tone: "bad" });
    keepTally(play, animal, { successes, failures: failures + (critical ? 2 : 1), rolledAt });
  }
}

/** With a hit point, its death saves are forgotten. */
export function mended(play: Play, animal: Animal): void {
  if (!isDown(animal, play)) animal.fifthEdition.fallen = undefined;
}

/** An overrule cannot make it so. */
function dyingAnimal(world: World, animal: Animal): Fallen {
  if (!isDying(animal, world)) throw new InputError(`${animal.name} is not dying.`, "animal");
  return fallOf(animal, world) as Fallen;
}

const seemsDying = (animal: Animal, world: World): boolean => world.ifKnown(animal, isDying) === true;

type DeathSave = { outcome: "success" | "failure"; face: number };

function rollDeathSave(world: World, animal: Animal, roller: core.Roller): DeathSave {
  const roll = d20("death-save", "Death save", leaningOf({}, ["save", effectsOn(animal, world)]));
  const face = roller.total({ ...roll, public: true, subject: animal.id });
  return { outcome: face >= DEATH_DC ? "success" : "failure", face };
}

function markDeathSave(play: Play, animal: Animal, { outcome, face }: DeathSave): void {
  const fallen = { ...afterDeathSave(dyingAnimal(play, animal), face), rolledAt: play.now };
  const tally = `${count(fallen.successes, "success", "successes")} and ${count(fallen.failures, "failure")}`;
  const text = face >= 20 ? say`${animal} rolls a 20 on its death save.` : say`${animal}'s death saves: ${tally}.`;
  play.tell("death-save", text, verdict(outcome === "success", outcome));
  if (face >= 20) comeRound(play, animal);
  else keepTally(play, animal, fallen);
}

export const deathSave = kit.action({
  name: "death-save",
  label: "Death save",
  summary: "A d20 against 10. Three successes make it stable, and three failures kill it.",
  players: true,
  fields: { animal: kit.animal() },
  offered: seemsDying,
  guards: (world, { animal }) => [
    dyingAnimal(world, animal).rolledAt === world.now &&
      world.scene &&
      forNow(`${animal.name} has made its death save for this round.`),
  ],
  outcomes: ["success", "failure"],
  roll: (world, { animal }, roller) => rollDeathSave(world, animal, roller),
  run: (play, { animal }, rolled) => markDeathSave(play, animal, rolled),
});

/** Hours pass over one that is down. Unless it dies meanwhile, it comes round. */
export function lieDown(play: Play, animal: Animal): void {
  while (play.rulings.leftDying === "rolls" && !animal.gone && isDying(animal, play))
    markDeathSave(play, animal, rollDeathSave(play, animal, play.roller));
  if (animal.gone || !isDown(animal, play)) return;
  comeRound(play, animal, isDying(animal, play) ? "has been tended, and comes round" : undefined);
}

export const stabilize = kit.action({
  name: "stabilize",
  label: "Stabilize",
  summary: "By a DC 10 Medicine check, a healer's kit or a spell. It comes round in 1d4 hours.",
  players: true,
  fields: { animal: kit.animal() },
  offered: seemsDying,
  guards(world, { animal }) {
    dyingAnimal(world, animal);
    return [];
  },
  run: (play, { animal }) => becomeStable(play, animal),
});
