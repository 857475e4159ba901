import { InputError } from "../../basics/errors.ts";
import { count, fold, number } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { type Phrase, say } from "../../campaign/state/phrase.ts";
import { sumOf } from "../../dice/roller.ts";
import { breedOf, figuresOf } from "./figures.ts";
import { masterAway, moraleOf } from "./handling.ts";
import { anyone, gait, whoOf } from "./inputs.ts";
import { bandOf, stone } from "./load.ts";
import {
  ATTACK,
  beginRound,
  EXPOSED_AC,
  fumbles,
  type Gait,
  gaitName,
  keepsGoing,
  type Legs,
  move,
  type Stride,
  standing,
} from "./movement.ts";
import { legsIn } from "./party.ts";
import { type Creature, isBeast, kit, OPENLY, type Osr } from "./shape.ts";

/** How someone stands, and whether they have begun this round. Rounds spent idle pay off a debt. */
export function strideOf(who: Creature, legs: Legs, world: World<Osr>): Stride & { begun: boolean } {
  const body = { fatigue: who.data.fatigue, aloft: isBeast(who) && who.data.aloft === true };
  const kept = world.scene && world.data.strides?.[who.id];
  if (!world.scene || !kept) return { ...standing(0, 0), ...body, begun: false };
  const { round, ...stride } = kept;
  const idle = world.scene.round - round - 1;
  if (idle < 0) return { ...stride, ...body, begun: true };
  return { ...stride, ...body, left: Math.min(0, stride.left + idle * legs.actions), exposed: false, begun: false };
}

/** `roundsAgo` is 1 for a chase, whose round is played as the next begins. */
export function keep(play: Play<Osr>, who: Creature, stride: Stride, roundsAgo: number = 0): void {
  who.data.fatigue = stride.fatigue;
  if (isBeast(who)) who.data.aloft = stride.aloft || undefined;
  if (!play.scene) return;
  play.data.strides ??= {};
  play.data.strides[who.id] = { ...stride, round: play.scene.round - roundsAgo };
}

export function tellDropped(play: Play<Osr>, who: Creature | string): void {
  play.tell("dropped", say`${who} is at the limit, and drops to rest.`, { ...OPENLY, tone: "bad" });
}

/** Their stride once this round is begun, or undefined if they have just dropped at the limit. */
function ready(play: Play<Osr>, who: Creature, legs: Legs): Stride | undefined {
  const { begun, ...before } = strideOf(who, legs, play);
  if (before.down) play.refuse(`${who.name} has dropped at the limit, and must rest.`, OPENLY);
  const stride = begun && !before.down ? before : beginRound(legs, { ...before, down: false }, play.roller);
  if (!stride.down) return stride;
  keep(play, who, stride);
  tellDropped(play, who);
  return undefined;
}

/** "Mira sprints 80 feet, with 1 action owed. A fumble…" */
export function movedText(who: Creature | string, wanted: Gait, legs: Legs, from: Stride, to: Stride): Phrase {
  const name = gaitName(wanted, legs.flies);
  const verb = name === "fly" ? "flies" : name === "soar" && !from.aloft ? "takes wing and soars" : `${name}s`;
  const actions = to.left === 0 ? "" : `, with ${count(Math.abs(to.left), "action")} ${to.left < 0 ? "owed" : "left"}`;
  const tired = to.fatigue > from.fatigue ? ` Fumbling adds ${stone(to.fatigue - from.fatigue)} of fatigue.` : "";
  const exposed = to.exposed ? ` Off guard: AC ${EXPOSED_AC} for the round.` : "";
  return say`${who} ${verb} ${number(to.at - from.at)} feet${actions}.${tired}${exposed}`;
}

const go = kit.action({
  label: "Walk, run or sprint",
  summary: "Spends this round's actions. A move that costs more than are left is paid for in the next round.",
  fields: {
    ...anyone,
    gait: gait.or("run"),
    moves: field.integer("Moves", { min: 1, max: 20 }).optional().help("Left empty, until the actions are spent."),
  },
  players: true,
  run(play, { gait: wanted, moves = Number.POSITIVE_INFINITY, ...named }) {
    const who = whoOf(named);
    const legs = legsIn(play)(who);
    const from = ready(play, who, legs);
    if (!from) return;
    if (from.left <= 0) play.refuse(`${who.name} has no actions left in this round.`, OPENLY);
    let to = move(legs, wanted, from, play.roller);
    for (let made = 1; made < moves && to.left > 0; made++) to = move(legs, wanted, to, play.roller);
    keep(play, who, to);
    play.tell("moved-in-round", movedText(who, wanted, legs, from, to), {
      ...OPENLY,
      tone: to.exposed ? "warn" : "plain",
    });
  },
});

const attack = kit.action({
  label: "Attack",
  summary: "An animal's attacks for one round. The first die can fumble, for a stone of fatigue.",
  fields: {
    animal: kit.animal(),
    defense: field
      .integer("Target's Defense", { min: 0, max: 100 })
      .optional()
      .help("Left empty, the GM judges the hit."),
    target: field.name("Target").optional().help("It needs Morale to attack a stranger that it has taken to."),
    dive: field.flag("Diving"),
    masterAway: masterAway.advanced(),
  },
  players: true,
  form: (_, { animal }) => ({
    public: true,
    options: { target: animal?.data.friends.map((value) => ({ value, label: value })) ?? [] },
  }),
  run(play, { animal, defense, target, dive, masterAway: away }) {
    const breed = breedOf(animal, play);
    if (dive && !animal.data.aloft) play.refuse(`${animal.name} must be on the wing to dive.`, OPENLY);
    const fond = target !== undefined && animal.data.friends.some((friend) => fold(friend) === fold(target));
    if (fond && !play.roller.check(moraleOf(animal, play, away)))
      return play.tell("attack", say`${animal} will not attack ${target}.`, { ...OPENLY, tone: "warn" });
    const legs = legsIn(play)(animal);
    const stride = ready(play, animal, legs);
    if (!stride) return;

    const modifiers = [
      { label: "attack bonus", value: figuresOf(animal, play).attack },
      { label: "diving", value: dive ? breed.dive : 0 },
    ].filter(({ value }) => value !== 0);
    const band = bandOf(legs.load + stride.fatigue, legs.encumbrance);
    let { fatigue } = stride;
    for (const [index, dice] of breed.attacks.entries()) {
      const total = play.roller.total({ ...ATTACK, modifiers });
      const fumbled = index === 0 && fumbles(total - sumOf(modifiers), band);
      if (fumbled) fatigue++;
      const lands = !fumbled && total >= (defense ?? total);
      const damage = lands ? play.roller.total({ rule: "attack-damage", label: "Damage", dice, public: true }) : 0;
      const blow = defense === undefined ? `strikes at Defense ${total}` : `hits ${target ?? "its mark"}`;
      const failure = fumbled ? "fumbles, and gains a stone of fatigue" : "misses";
      const text = say`${animal} ${lands ? `${blow} for ${damage} damage` : failure}.`;
      play.tell("attack", text, { ...OPENLY, tone: lands ? "good" : "bad" });
    }
    keep(play, animal, { ...stride, fatigue, aloft: stride.aloft && !dive });
  },
});

const fight = kit.action({
  label: "Fight on",
  summary: "One d20 for each round of fighting. Each fumble adds a stone of fatigue.",
  fields: { ...anyone, rounds: field.integer("Rounds", { min: 1, max: 1_000 }).or(1).help("Ten make a minute.") },
  players: true,
  run(play, { rounds, ...named }) {
    const who = whoOf(named);
    const legs = legsIn(play)(who);
    const from = ready(play, who, legs);
    if (!from) return;
    let { fatigue } = from;
    let fought = 0;
    do if (fumbles(play.roller.total(ATTACK), bandOf(legs.load + fatigue, legs.encumbrance))) fatigue++;
    while (++fought < rounds && keepsGoing(legs, fatigue, play.roller));
    keep(play, who, { ...from, fatigue, down: fought < rounds });
    const tired = fatigue > from.fatigue ? `and gains ${stone(fatigue - from.fatigue)} of fatigue` : "without a fumble";
    play.tell("fought", say`${who} fights for ${count(fought, "round")} ${tired}.`, OPENLY);
    if (fought < rounds) tellDropped(play, who);
  },
});

const land = kit.action({
  label: "Land",
  summary: "A bird comes down, and must fly again before it soars.",
  fields: { animal: kit.animal() },
  players: true,
  offered: ({ data }) => data.aloft === true,
  run(play, { animal }) {
    if (!animal.data.aloft) throw new InputError(`${animal.name} is not on the wing.`, "animal");
    animal.data.aloft = undefined;
    play.tell("landed", say`${animal} comes down.`, OPENLY);
  },
});

export const roundActions = { go, attack, fight, land };
