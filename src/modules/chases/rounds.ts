import {
  type Animal,
  count,
  field,
  forNow,
  InputError,
  optionsOf,
  type Play,
  type Reasons,
  SHARED,
  say,
  sumOf,
  verdict,
  type World,
} from "../../kit.ts";
import { breedOf, figuresOf } from "../breeds/figures.ts";
import { isFondOf, masterAway, moraleOf } from "../breeds/handling/morale.ts";
import { whoOf } from "../breeds/inputs.ts";
import { type LoadBand, loadBandOf, stone } from "../breeds/rules/load.ts";
import { OPENLY } from "../breeds/state.ts";
import { anyone, gait, meanwhile } from "./inputs.ts";
import { mobilityIn } from "./mobility.ts";
import { ATTACK, fumbles, move, ROUND } from "./rules/movement.ts";
import { type Chases, type Creature, kit } from "./state.ts";
import { absent, actionsLeft, begin, cannotAct, drop, keep, movedText, strideOf } from "./strides.ts";

/** One set of attacks a round, for one action. */
function cannotSpend(who: Creature, world: World<Chases>, fighting: boolean): Reasons {
  const [mobility, unable] = [mobilityIn(world)(who), cannotAct(who, world)];
  if (unable.some(Boolean)) return unable;
  return [
    ...(fighting ? absent(who, world) : []),
    fighting && strideOf(who, mobility, world)[0].fought && forNow(`${who.name} has already attacked in this round.`),
    actionsLeft(who, mobility, world) <= 0 && forNow(`${who.name} has no actions left in this round.`),
  ];
}

export const go = kit.action({
  name: "go",
  label: "Walk, run or sprint",
  summary: "Spends this round's actions. A move that costs more than are left is paid for in the next round.",
  fields: {
    ...anyone,
    gait: gait.or("run"),
    moves: field.integer("Moves", { min: 1, max: 20 }).optional().help("Left empty, until the actions are spent."),
  },
  players: true,
  guards: (world, input) => cannotSpend(whoOf(input), world, false),
  run(play, { gait: wanted, moves = Number.POSITIVE_INFINITY, ...named }) {
    const who = whoOf(named);
    const mobility = mobilityIn(play)(who);
    const from = begin(play, who, mobility);
    let to = from;
    for (let made = 0; !from.down && made < moves && (made === 0 || to.left > 0); made++)
      to = move(mobility, wanted, to, play.roller);
    keep(play, who, { ...to, fought: from.fought });
    if (from.down) return drop(play, who);
    const tone = to.exposed ? "warn" : "plain";
    play.tell("moved-in-round", movedText(who, wanted, mobility, from, to), { ...OPENLY, tone });
  },
});

/** One round's fighting, of which `strike` says whether it fumbled. False if they drop at the limit instead. */
function fightRound(play: Play<Chases>, who: Creature, strike: (band: LoadBand) => boolean): boolean {
  const mobility = mobilityIn(play)(who);
  const stride = begin(play, who, mobility);
  if (stride.down) keep(play, who, stride);
  else {
    const fumbled = strike(loadBandOf(mobility.load + stride.fatigue, mobility.encumbrance));
    keep(play, who, { ...stride, left: stride.left - 1, fatigue: stride.fatigue + Number(fumbled), fought: true });
  }
  return !stride.down;
}

/** Tells of each blow, and says whether the first fumbled. */
function strikeBlows(
  play: Play<Chases>,
  animal: Animal<Chases>,
  band: LoadBand,
  { defense, target, dive }: { defense?: number; target?: string; dive: boolean },
): boolean {
  const breed = breedOf(animal, play);
  const modifiers = [
    { label: "attack bonus", value: figuresOf(animal, play).attack },
    { label: "diving", value: dive ? breed.dive : 0 },
  ].filter(({ value }) => value !== 0);
  const fumbled = breed.attacks.map((dice, index) => {
    const total = play.roller.total({ ...ATTACK, modifiers });
    const fumble = index === 0 && fumbles(total - sumOf(modifiers), band);
    const lands = !fumble && total >= (defense ?? total);
    const damage = lands ? play.roller.total({ rule: "attack-damage", label: "Damage", dice, public: true }) : 0;
    const blow = defense === undefined ? `strikes at Defense ${total}` : `hits ${target ?? "its mark"}`;
    const result = lands ? `${blow} for ${damage} damage` : fumble ? "fumbles, and gains a stone of fatigue" : "misses";
    play.tell("attack", say`${animal} ${result}.`, verdict(lands));
    return fumble;
  });
  return fumbled.includes(true);
}

export const attack = kit.action({
  name: "attack",
  label: "Attack",
  summary: "An animal's attacks for one round, which take an action. The first die can fumble, for a stone of fatigue.",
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
  form: (_, { animal }) => ({ options: { target: optionsOf(animal?.breeds.friends) } }),
  guards: (world, { animal, dive }) => [
    dive && !animal.chases.aloft && `${animal.name} must be on the wing to dive.`,
    ...cannotSpend(animal, world, true),
  ],
  run(play, input) {
    const { animal, target, dive } = input;
    const balks = !!target && isFondOf(animal, target) && !play.roller.check(moraleOf(animal, play, input.masterAway));
    if (balks) play.tell("attack", say`${animal} will not attack ${target}.`, { ...OPENLY, tone: "warn" });
    if (!fightRound(play, animal, (band) => !balks && strikeBlows(play, animal, band, input)))
      return drop(play, animal);
    if (dive && !balks) animal.chases.aloft = undefined;
    if (!play.scene) play.pass(ROUND);
  },
});

export const fight = kit.action({
  name: "fight",
  label: "Fight on",
  summary: "One d20 for each round of fighting, which goes on the clock. Each fumble adds a stone of fatigue.",
  fields: {
    ...anyone,
    rounds: field.integer("Rounds", { min: 1, max: 1_000 }).or(1).help("Ten make a minute."),
    meanwhile,
  },
  players: true,
  guards: (world, input) => cannotSpend(whoOf(input), world, true),
  run(play, { rounds, ...input }) {
    const who = whoOf(input);
    const before = who.breeds.fatigue;
    let fought = 0;
    while (fought < rounds && fightRound(play, who, (band) => fumbles(play.roller.total(ATTACK), band)))
      if (++fought < rounds && play.scene) play.run(SHARED.nextRound, {});
    const gained = who.breeds.fatigue - before;
    const tired = gained > 0 ? `and gains ${stone(gained)} of fatigue` : "without a fumble";
    if (fought > 0) play.tell("fought", say`${who} fights for ${count(fought, "round")} ${tired}.`, OPENLY);
    if (fought > 0 && !input.meanwhile && !play.scene) play.pass(fought * ROUND);
    if (fought < rounds) drop(play, who);
  },
});

export const land = kit.action({
  name: "land",
  label: "Land",
  summary: "A bird comes down, and must fly again before it soars.",
  fields: { animal: kit.animal() },
  players: true,
  offered: ({ chases }) => chases.aloft === true,
  run(play, { animal }) {
    if (!animal.chases.aloft) throw new InputError(`${animal.name} is not on the wing.`, "animal");
    animal.chases.aloft = undefined;
    play.tell("landed", say`${animal} comes down.`, OPENLY);
  },
});
