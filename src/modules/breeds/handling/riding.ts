import {
  cargoOf,
  field,
  hurt,
  notReady,
  notWithParty,
  number,
  say,
  setCargo,
  verdict,
  type World,
  withinLimits,
} from "../../../kit.ts";
import { carriedBy, dismount as leaveSaddle } from "../../journeys/party.ts";
import { encumbranceOf, figuresOf, isEquine, riderOf } from "../figures.ts";
import { anyone, cargo, whoOf } from "../inputs.ts";
import { abilityCheck, JUMPS, jumping, jumpSave } from "../rules/checks.ts";
import { BAND_NAMES, loadBandOf, stone } from "../rules/load.ts";
import { type Breeds, type Creature, kit, OPENLY } from "../state.ts";

const CRASH = { rule: "crash", label: "Crash damage", dice: "1d10", public: true };

export const inches = field.number("Height in inches", { min: 0, max: 1_200 }).help("Four feet is 48.");

/** "4 ft 6 in". */
export function heightText(height: number): string {
  const [feet, rest] = [Math.floor(height / 12), number(height % 12, 1)];
  return feet === 0 ? `${rest} in` : rest === "0" ? `${feet} ft` : `${feet} ft ${rest} in`;
}

function loadText(who: Creature, world: World<Breeds>): string {
  const carried = carriedBy(who, riderOf(who, world), world);
  const band = loadBandOf(carried + who.breeds.fatigue + who.breeds.exhaustion, encumbranceOf(who, world));
  return `${stone(carried)} of load, ${BAND_NAMES[band].toLowerCase()}`;
}

export const load = kit.action({
  name: "load",
  label: "Set its cargo",
  summary: "One unnamed weight, beside its named gear. Objects count triple on a dog.",
  fields: { ...anyone, stone: cargo },
  players: true,
  form: (_, input) => ({ values: { stone: (input.animal ?? input.handler) && cargoOf(whoOf(input)) } }),
  run(play, input) {
    const who = whoOf(input);
    withinLimits(play, [who], () => setCargo(who, input.stone));
    play.tell("loaded", say`${who} has ${loadText(who, play)}.`, OPENLY);
  },
});

export const ride = kit.handledAction({
  name: "ride",
  label: "Mount",
  summary: "The rider and their gear count as load.",
  fields: { animal: kit.animal(), handler: kit.handler("Rider").optional() },
  players: true,
  offered: isEquine,
  guards(world, { animal, handler: rider }) {
    if (!isEquine(animal, world)) return [`${animal.name} is not a riding animal.`];
    return [...notWithParty(animal, world), ...notReady(animal, rider, world)];
  },
  run(play, { animal, handler: rider }) {
    withinLimits(play, [animal], () => {
      leaveSaddle(play, rider);
      animal.journeys.rider = rider.id;
    });
    play.tell("mounted", say`${rider} mounts ${animal}: ${loadText(animal, play)}.`, OPENLY);
  },
});

export const dismount = kit.action({
  name: "dismount",
  label: "Dismount",
  summary: "Its rider goes on foot.",
  fields: { animal: kit.animal() },
  players: true,
  offered: ({ journeys }) => journeys.rider !== undefined,
  run(play, { animal }) {
    animal.journeys.rider = undefined;
    play.tell("dismounted", say`${animal} has no rider now.`, OPENLY);
  },
});

export const jump = kit.action({
  name: "jump",
  label: "Jump",
  summary: "From 4 feet it takes a Will save. On a failure it shies or crashes, with even odds.",
  fields: {
    animal: kit.animal(),
    inches: inches.or(48),
    rider: kit.handler("Rider").optional().help("Left empty, whoever is in the saddle."),
  },
  players: true,
  offered: isEquine,
  guards: (world, { animal, rider = riderOf(animal, world) }) => [
    !isEquine(animal, world) && "The rules give jumps for equines only.",
    ...notWithParty(animal, world),
    ...notReady(animal, rider, world),
  ],
  outcomes: JUMPS,
  roll: (world, { animal, inches: height }, roller) =>
    jumping(jumpSave(height, figuresOf(animal, world).will, world.rulings), roller),
  run(play, { animal, inches: height, rider = riderOf(animal, play) }, outcome) {
    const [verb, tone] = (
      { cleared: ["clears", "good"], shied: ["shies at", "warn"], crashed: ["crashes into", "bad"] } as const
    )[outcome];
    play.tell("jump", say`${animal} ${verb} a jump of ${heightText(height)}.`, { ...OPENLY, tone, badge: outcome });
    if (outcome === "crashed")
      for (const who of rider ? [animal, rider] : [animal])
        hurt(play, who, play.roller.total({ ...CRASH, subject: who.id }));
    if (outcome !== "shied" || !rider) return;
    const stays = play.roller.check({ ...abilityCheck("seat", "STR", rider.breeds.str), subject: rider.id });
    if (!stays) animal.journeys.rider = undefined;
    play.tell("seat", say`${rider} ${stays ? "stays in the saddle" : "falls off"}.`, verdict(stays));
  },
});
