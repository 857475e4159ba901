import { InputError } from "../../basics/errors.ts";
import { count, listed, percent } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Roller } from "../../dice/roller.ts";
import { type Ability, abilities, abilityOf, among, isSame, lessonName, lessonOf, variantField } from "./abilities.ts";
import { begin } from "./activities.ts";
import {
  attackContest,
  attackTest,
  chanceToObey,
  commandTest,
  diceOf,
  kindsOf,
  poolOf,
  type Response,
  successesIn,
  testText,
  USUAL_TARGET,
} from "./pools.ts";
import { type Critter, kit, type Lesson, type Shadowrun, type Trainer, WILLPOWER } from "./shape.ts";
import { modifier } from "./training.ts";
import { DEADLY, SERIOUS } from "./wound-levels.ts";

export const TRACKING_DICE = 2;

interface Order {
  animal: Critter;
  handler: Trainer;
  ability: Ability;
  stress: boolean;
  modifier?: number;
}

/** The test that this order calls for, if any. */
export function testFor(order: Order, world: World<Shadowrun>): ((roller: Roller) => Response) | undefined {
  const { animal, handler, ability, stress } = order;
  const dice = diceOf(handler.data, "handling", kindsOf(animal), order.modifier);
  if (ability.result === "attack") {
    const contest = attackContest(dice, animal.data.willpower, world.rulings, animal.revealed.willpower !== false);
    return (roller) => attackTest(contest, roller);
  }
  const pool = poolOf("command", "Command", dice, true);
  return stress ? (roller): Response => commandTest(pool, roller) : undefined;
}

/** Why it is in no state to do this. */
export function barsByWounds({ name, data }: Critter, { result }: Ability): string[] {
  if (data.boxes >= DEADLY) return [`${name} is down with a Deadly wound.`];
  return result === "attack" && data.boxes >= SERIOUS ? [`${name} will not fight with a Serious wound.`] : [];
}

function lessonFor(animal: Critter, ability: Ability, variant: string | undefined): Lesson | undefined {
  const known = among(animal.data.known, ability.name);
  if (!variant && known.length === 1) return known[0];
  const lesson = known.find((one) => isSame(one, lessonOf(ability, variant)));
  if (lesson || variant || known.length === 0) return lesson;
  throw new InputError(`${animal.name} knows ${listed(known.map(lessonName))}. Say which (variant).`, "variant");
}

function followScent(play: Play<Shadowrun>, animal: Critter, target: number): void {
  const { perception } = animal.data;
  const dice = {
    size: perception + TRACKING_DICE,
    source: `${perception} Perception +${TRACKING_DICE} Track`,
    modifiers: [],
  };
  const successes = successesIn(play.roller.pool(poolOf("tracking", "Tracking", dice, true, target)));
  if (successes === 0) animal.data.activity = undefined;
  const text =
    successes > 0
      ? say`${animal} has the trail, with ${count(successes, "success", "successes")}.`
      : say`${animal} finds no trail.`;
  play.tell("tracking", text, { public: true, tone: successes > 0 ? "good" : "bad" });
}

export const command = kit.action({
  label: "Command",
  summary: "It obeys with no roll unless it is under stress. The order to attack is always rolled.",
  fields: {
    animal: kit.animal(),
    ability: abilities.field("Ability"),
    variant: variantField,
    handler: kit.handler().optional(),
    stress: field.flag("Under stress").optional().help("Left empty, it is under stress in combat and not otherwise."),
    modifier,
    target: field.name("Foe, ward, quarry or object").optional(),
    scent: field
      .choice("For tracking, it has", {
        sample: "A sample of the scent",
        familiar: "Met the quarry before",
        none: "Neither",
      })
      .or("sample")
      .advanced(),
    trail: field.integer("The trail's target number", { min: 2, max: 50 }).or(USUAL_TARGET).advanced(),
  },
  players: true,
  offered: ({ data }) => data.known.length > 0,
  form(world, { animal, ability, handler: given, stress = world.scene !== undefined, modifier: gm }) {
    if (!animal) return {};
    const known = new Map(animal.data.known.map((lesson) => [lesson.ability, abilityOf(world, lesson).effect]));
    const options = { ability: [...known].map(([name, note]) => ({ value: name, label: name, note })) };
    const handler = given ?? world.ownerOf(animal);
    const help = { options, values: { handler: handler?.name, stress }, public: true };
    if (!ability || !handler) return help;
    const test = testFor({ animal, handler, ability, stress, modifier: gm }, world);
    if (!test) return { ...help, hint: "With no stress, it obeys without a roll." };
    const odds = `${percent(chanceToObey(test))} to be obeyed`;
    if (ability.result === "attack") return { ...help, hint: `Against its Willpower: ${odds}.`, public: WILLPOWER };
    return { ...help, hint: `${testText(diceOf(handler.data, "handling", kindsOf(animal), gm))}: ${odds}.` };
  },
  run(play, { animal, ability, variant, target, scent, trail, ...input }) {
    const handler = play.handlerFor(animal, input.handler);
    const lesson = lessonFor(animal, ability, variant);
    const name = lessonName(lesson ?? lessonOf(ability, variant));
    const reasons = [...(lesson ? [] : [`${animal.name} has not learned ${name}.`]), ...barsByWounds(animal, ability)];
    if (ability.result === "track" && scent === "none")
      reasons.push("It needs a sample of the scent, or to know its quarry already.");
    play.refuse(reasons, { public: true });

    const stress = input.stress ?? play.scene !== undefined;
    const response =
      testFor({ animal, handler, ability, stress, modifier: input.modifier }, play)?.(play.roller) ?? "obeys";
    const order = say`${handler} calls for ${name}${target ? ` (${target})` : ""}, and ${animal}`;
    if (response !== "obeys") {
      const how =
        response === "disaster" ? "gets it badly wrong: every die is a 1, and the GM says what follows" : "refuses";
      play.tell("command", say`${{ phrase: order }} ${how}.`, { public: true, tone: "bad", badge: response });
      return;
    }
    const lasts = begin(play, animal, ability, target ?? (name === ability.name ? undefined : lesson?.variant));
    play.tell("command", say`${{ phrase: order }} obeys${lasts ? `, for ${lasts}` : ""}.`, {
      public: true,
      tone: "good",
      badge: response,
    });
    if (ability.result === "track") followScent(play, animal, trail);
  },
});

export const raise = kit.action({
  label: "Raising test",
  summary: "For rearing, breeding or care, when the GM calls for one. The GM judges the successes.",
  fields: { animal: kit.animal(), handler: kit.handler().optional(), modifier },
  players: true,
  run(play, { animal, handler: given, modifier: gm }) {
    const handler = play.handlerFor(animal, given);
    const result = play.roller.pool(
      poolOf("raising", "Raising", diceOf(handler.data, "raising", kindsOf(animal), gm), true),
    );
    const outcome = result === "disaster" ? "a disaster" : count(result, "success", "successes");
    play.tell("raising", say`${handler} tends ${animal}: ${outcome}.`, {
      public: true,
      tone: successesIn(result) > 0 ? "good" : "bad",
    });
  },
});
