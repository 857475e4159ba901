import { percent } from "../../basics/words.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { chanceOf } from "../../odds/dice.ts";
import { abilityCheck, checkText, rollerFor } from "./checks.ts";
import { breedOf, carriedBy, figuresOf, legsOf } from "./figures.ts";
import { wound } from "./harm.ts";
import { anyone, cargo, inches, whoOf } from "./inputs.ts";
import { heightText, jump, jumpSave } from "./jumping.ts";
import { BAND_NAMES, bandOf, HAIR, limitOf, stone } from "./load.ts";
import { type Beast, type Creature, kit, OPENLY, type Osr, type Person } from "./shape.ts";

const CRASH = { rule: "crash", label: "Crash damage", dice: "1d10", public: true };

/** Refuses a load past the limit, and says how the load stands. */
function weighed(play: Play<Osr>, who: Creature): string {
  const { encumbrance, load } = legsOf(who, play);
  const [carried, limit] = [carriedBy(who, play), limitOf(encumbrance)];
  if (carried > limit + HAIR)
    play.refuse(`That makes ${stone(carried)}, and the limit for ${who.name} is ${limit}.`, OPENLY);
  return `${stone(carried)} of load, ${BAND_NAMES[bandOf(load + who.data.fatigue, encumbrance)].toLowerCase()}`;
}

function seat(play: Play<Osr>, mount: Beast, rider: Person): void {
  for (const other of play.animals(({ data }) => data.rider === rider.id)) other.data.rider = undefined;
  mount.data.rider = rider.id;
}

const load = kit.action({
  label: "Set its gear",
  summary: "What it carries of its own. Objects count triple on a dog.",
  fields: { ...anyone, stone: cargo },
  players: true,
  form: (_, { animal, handler }) => ({ public: true, values: { stone: (animal ?? handler)?.data.cargo } }),
  run(play, input) {
    const who = whoOf(input);
    who.data.cargo = input.stone;
    play.tell("loaded", say`${who} has ${weighed(play, who)}.`, OPENLY);
  },
});

const ride = kit.action({
  label: "Mount",
  summary: "The rider and their gear count as load.",
  fields: { animal: kit.animal(), handler: kit.handler("Rider").optional() },
  players: true,
  offered: (animal, world) => breedOf(animal, world).family === "equine",
  run(play, { animal, handler: given }) {
    const rider = play.handlerFor(animal, given);
    if (breedOf(animal, play).family !== "equine") play.refuse(`${animal.name} is not a riding animal.`, OPENLY);
    seat(play, animal, rider);
    play.tell("mounted", say`${rider} mounts ${animal}: ${weighed(play, animal)}.`, OPENLY);
  },
});

const dismount = kit.action({
  label: "Dismount",
  summary: "Its rider goes on foot.",
  fields: { animal: kit.animal() },
  players: true,
  offered: ({ data }) => data.rider !== undefined,
  run(play, { animal }) {
    animal.data.rider = undefined;
    play.tell("dismounted", say`${animal} has no rider now.`, OPENLY);
  },
});

const leap = kit.action({
  label: "Jump",
  summary: "From 4 feet it takes a Will save. On a failure it shies or crashes, with even odds.",
  fields: {
    animal: kit.animal(),
    inches: inches.or(48),
    rider: kit.handler("Rider").optional().help("Left empty, whoever is in the saddle."),
  },
  players: true,
  offered: (animal, world) => breedOf(animal, world).family === "equine",
  form(world, { animal, inches: height = 48 }) {
    if (!animal) return {};
    const check = jumpSave(height, figuresOf(animal, world).will, world.rulings);
    const hint = check ? `${percent(chanceOf(check))} to clear it. ${checkText(check)}.` : "It needs no roll.";
    return { public: true, hint };
  },
  run(play, { animal, inches: height, rider: given }) {
    if (breedOf(animal, play).family !== "equine") play.refuse("The rules give jumps for equines only.", OPENLY);
    const rider = given ?? (animal.data.rider ? play.handler(animal.data.rider) : undefined);
    const result = jump(jumpSave(height, figuresOf(animal, play).will, play.rulings), play.roller);
    const verb = { cleared: "clears", shied: "shies at", crashed: "crashes into" }[result];
    const tone = ({ cleared: "good", shied: "warn", crashed: "bad" } as const)[result];
    play.tell("jump", say`${animal} ${verb} a jump of ${heightText(height)}.`, { ...OPENLY, tone, badge: result });

    if (result === "crashed")
      for (const who of rider ? [animal, rider] : [animal])
        wound(play, who, rollerFor(play.roller, who.id).total(CRASH));
    if (result !== "shied" || !rider) return;
    const stays = rollerFor(play.roller, rider.id).check(abilityCheck("seat", "STR", rider.data.str));
    if (!stays) animal.data.rider = undefined;
    play.tell("seat", say`${rider} ${stays ? "stays in the saddle" : "falls off"}.`, {
      ...OPENLY,
      tone: stays ? "good" : "bad",
    });
  },
});

export const ridingActions = { load, ride, dismount, jump: leap };
