import {
  apart,
  field,
  forNow,
  InputError,
  isDown,
  listed,
  notReady,
  notWithParty,
  type Play,
  say,
  verdict,
} from "../../../kit.ts";
import type { Ability } from "../rules/abilities.ts";
import { abilityOf, among, includes, lessonFields, lessonName, lessonOf } from "../rules/lessons.ts";
import {
  commandTest,
  diceOf,
  modifier,
  poolOf,
  RESPONSES,
  rollCommand,
  successesIn,
  successText,
  USUAL_TARGET,
  withModifier,
} from "../rules/pools.ts";
import { boxesOf, SERIOUS } from "../rules/wounds.ts";
import { kit, type Lesson, type Pet, type Shadowrun, WILLPOWER } from "../state.ts";
import { begin } from "./activities.ts";

export const TRACKING_DICE = 2;

const NEEDING_THE_PARTY: Ability["result"][] = ["attack", "guard", "ride"];
const SCENTS = { sample: "A sample of the scent", familiar: "Met the quarry before", none: "Neither" };

/** The variant can go unsaid when it knows only one. */
function lessonMeant(animal: Pet, ability: Ability, variant: string | undefined): Lesson {
  const lesson = lessonOf(ability, variant);
  const known = among(animal.shadowrun.known, ability.name);
  if (variant || includes(known, lesson)) return lesson;
  if (known.length < 2) return known[0] ?? lesson;
  throw new InputError(`${animal.name} knows ${listed(known.map(lessonName))}. Say which (variant).`, "variant");
}

function followScent(play: Play<Shadowrun>, animal: Pet, target: number): void {
  const { perception } = animal.shadowrun;
  const dice = { size: perception + TRACKING_DICE, source: `${perception} Perception +${TRACKING_DICE} Track` };
  const successes = successesIn(play.roller.pool(poolOf("tracking", "Tracking", dice, true, target)));
  if (successes === 0) animal.shadowrun.activity = undefined;
  const words = successes > 0 ? `has the trail, with ${successText(successes)}` : "finds no trail";
  play.tell("tracking", say`${animal} ${words}.`, verdict(successes > 0));
}

export const command = kit.handledAction({
  name: "command",
  label: "Command",
  summary: "It obeys with no roll unless it is under stress. The order to attack is always rolled.",
  fields: {
    animal: kit.animal(),
    ...lessonFields,
    handler: kit.handler().optional(),
    stress: field.flag("Under stress").optional().help("Left empty, it is under stress in combat and not otherwise."),
    modifier,
    target: field.name("Foe, ward, quarry or object").optional(),
    scent: field.choice("For tracking, it has", SCENTS).or("sample").advanced(),
    trail: field.integer("The trail's target number", { min: 2, max: 50 }).or(USUAL_TARGET).advanced(),
  },
  players: true,
  offered: ({ shadowrun }) => shadowrun.known.length > 0,
  form(world, { animal }) {
    if (!animal) return {};
    const known = new Map(animal.shadowrun.known.map((lesson) => [lesson.ability, abilityOf(world, lesson).effect]));
    return {
      options: { ability: [...known].map(([name, note]) => ({ value: name, label: name, note })) },
      derived: { handler: world.ownerOf(animal)?.name, stress: world.scene !== undefined },
    };
  },
  guards(world, { animal, ability, variant, handler, scent }) {
    const lesson = lessonMeant(animal, ability, variant);
    const shrinks = ability.result === "attack" && boxesOf(animal, world) >= SERIOUS && !isDown(animal, world);
    return [
      !includes(animal.shadowrun.known, lesson) && `${animal.name} has not learned ${lessonName(lesson)}.`,
      ...notReady(animal, handler, world),
      ...(NEEDING_THE_PARTY.includes(ability.result) ? notWithParty(animal, world) : []),
      shrinks && forNow(`${animal.name} will not fight with a Serious wound.`),
      ability.result === "track" &&
        scent === "none" &&
        "It needs a sample of the scent, or to know its quarry already.",
    ];
  },
  outcomes: RESPONSES,
  roll(world, { animal, ability, handler, stress = world.scene !== undefined, modifier }, roller) {
    const dice = diceOf(handler, "handling", animal, modifier);
    const willpower = ability.result === "attack" ? animal.shadowrun.willpower : undefined;
    return rollCommand(commandTest(dice, stress, willpower, world.rulings), roller);
  },
  run(play, { animal, ability, variant, handler, target, trail }, { outcome, disaster }) {
    const lesson = lessonMeant(animal, ability, variant);
    const name = lessonName(lesson);
    const obeys = outcome === "obeys";
    const failure = disaster ? "gets it badly wrong: every die is a 1, and the GM says what follows" : "refuses";
    const object = target ?? (name === ability.name ? undefined : lesson.variant);
    const response = obeys ? `obeys${begin(play, animal, ability, object)}` : failure;
    const text = say`${handler} calls for ${name}${target ? ` (${target})` : ""}, and ${animal} ${response}.`;
    play.tell("command", text, verdict(obeys, disaster ? "disaster" : outcome));
    if (obeys && ability.result === "track") followScent(play, animal, trail);
  },
});

const POOLS = { perception: "Perception", body: "Body", willpower: "Willpower" };

export const test = kit.action({
  name: "test",
  label: "Success test",
  summary: "It rolls one of its own pools: to notice something, or to resist damage. The GM judges the successes.",
  fields: { animal: kit.animal(), pool: field.choice("Pool", POOLS).or("perception"), modifier },
  players: true,
  guards: (world, { animal }) => [isDown(animal, world) && forNow(`${animal.name} is down.`)],
  run(play, { animal, pool, modifier }) {
    const size = animal.shadowrun[pool];
    if (!size)
      throw new InputError(`${animal.name}'s ${POOLS[pool]} is needed first. Give it among its figures.`, "pool");
    const audience = pool === "willpower" ? WILLPOWER : true;
    const result = play.roller.pool(poolOf(`test-${pool}`, POOLS[pool], withModifier({ size }, modifier), audience));
    const tone = successesIn(result) > 0 ? "good" : "bad";
    play.tell("test", say`${animal} tests its ${POOLS[pool]}: ${successText(result)}.`, { public: audience, tone });
  },
});

export const raise = kit.handledAction({
  name: "raise",
  label: "Raising test",
  summary: "For rearing, breeding or care, when the GM calls for one. The GM judges the successes.",
  fields: { animal: kit.animal(), handler: kit.handler().optional(), modifier },
  players: true,
  // An animal that is down or hungry is the one most in need of care.
  guards(world, { animal, handler }) {
    const parted = apart(animal, handler, world);
    return [parted ? forNow(parted) : false];
  },
  run(play, { animal, handler, modifier }) {
    const result = play.roller.pool(poolOf("raising", "Raising", diceOf(handler, "raising", animal, modifier), true));
    play.tell("raising", say`${handler} tends ${animal}: ${successText(result)}.`, verdict(successesIn(result) > 0));
  },
});
