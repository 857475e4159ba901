import { InputError } from "../../basics/errors.ts";
import { count, number } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action } from "../../campaign/contract/ruleset.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { type Phrase, say } from "../../campaign/state/phrase.ts";
import { exert, healthLeft, isDown, staminaLeft } from "./body.ts";
import { fallDamage, gapNote, objectDamage, rowFor } from "./falling.ts";
import { type Character, kit, type Ninja, type Pet } from "./shape.ts";

/** Named for the action that answers it. */
const NO_HEALTH = "heal";

export const feet = field.integer("Feet fallen", { min: 0, max: 100_000 });
export const weight = field.number("Weight (CAR)", { min: 0, max: 100_000 }).help("In Carry points.");

/** A pet is another character, so each of these actions suits both. */
const either = { animal: kit.animal("Pet").optional(), handler: kit.handler("Character").optional() };

function theOne({ animal, handler }: { animal?: Pet; handler?: Character }): Pet | Character {
  const one = animal ?? handler;
  if (!one || (animal && handler)) throw new InputError("Name either a pet or a character.", "animal");
  return one;
}

function tellHealth(play: Play<Ninja>, kind: string, one: Pet | Character, text: Phrase, tone: "good" | "bad"): void {
  const health = `Health ${number(healthLeft(one.data))} of ${number(one.data.health)}.`;
  play.tell(kind, text, { public: true, tone, aside: { text: health, public: "kind" in one ? ["attributes"] : true } });
}

function wound(play: Play<Ninja>, kind: string, one: Pet | Character, damage: number, text: Phrase): void {
  const wasDown = isDown(one.data);
  one.data.damage = Math.min(one.data.health, one.data.damage + damage);
  tellHealth(play, kind, one, text, "bad");
  if (wasDown || !isDown(one.data)) return;
  play.tell("down", say`${one} has no Health left.`, { public: true, tone: "bad", badge: "down" });
  if (!("kind" in one)) return;
  play.ask({
    about: one,
    topic: NO_HEALTH,
    question: say`${one} has no Health left. What becomes of it?`,
    choices: [
      { label: "It lies where it fell" },
      { label: "It dies", action: "record-death", input: { animal: one.name } },
    ],
  });
}

export const harmActions: Record<string, Action<Ninja>> = {
  fall: kit.action({
    label: "Fall",
    summary: "A pet or a character loses 1 Health for each foot.",
    fields: { ...either, feet },
    run(play, input) {
      const one = theOne(input);
      const damage = fallDamage(input.feet);
      wound(
        play,
        "fall",
        one,
        damage,
        say`${one} falls ${count(input.feet, "foot", "feet")}: ${number(damage)} damage.`,
      );
    },
  }),

  "falling-object": kit.action({
    label: "Falling object",
    summary: "It deals 1 damage for each foot, plus a roll for its weight.",
    fields: { ...either, feet, weight },
    form({ rulings: { weightGaps } }, input) {
      if (input.weight === undefined) return {};
      const dice = `${rowFor(input.weight, weightGaps).dice} + ${number(fallDamage(input.feet ?? 0))} damage.`;
      return { hint: `${dice} ${gapNote(input.weight, weightGaps) ?? ""}`.trim(), public: true };
    },
    run(play, input) {
      const one = theOne(input);
      const { weightGaps } = play.rulings;
      const damage = objectDamage(input.feet, input.weight, weightGaps, play.roller);
      const note = gapNote(input.weight, weightGaps);
      const fallen = count(input.feet, "foot", "feet");
      const text = say`An object of weight ${number(input.weight)} falls ${fallen} onto ${one}: ${number(damage)} damage.${note ? ` ${note}` : ""}`;
      wound(play, "falling-object", one, damage, text);
    },
  }),

  hurt: kit.action({
    label: "Take damage",
    summary: "From a blow, or anything else that the game's character rules settle.",
    fields: { ...either, damage: field.dice("Damage").help("A number, or dice such as 1d6+2.") },
    run(play, input) {
      const one = theOne(input);
      const damage = amountOf(play, "Damage", input.damage);
      wound(play, "hurt", one, damage, say`${one} takes ${number(damage)} damage.`);
    },
  }),

  heal: kit.action({
    label: "Heal",
    summary: "Restore Health, up to the full score.",
    fields: { ...either, health: field.dice("Health restored").optional().help("A number or dice. Left empty, all.") },
    run(play, input) {
      const one = theOne(input);
      const { data } = one;
      data.damage = input.health ? Math.max(0, data.damage - amountOf(play, "Healing", input.health)) : 0;
      tellHealth(play, "healed", one, say`${one} is healed.`, "good");
    },
  }),

  "spend-stamina": kit.action({
    label: "Spend Stamina",
    summary: "On moving, fighting or anything else this turn. An owner then has less for commands.",
    fields: { ...either, points: field.integer("Stamina points", { min: 1, max: 100 }).or(1) },
    run(play, input) {
      const one = theOne(input);
      const left = staminaLeft(one.data, play);
      if (left < input.points)
        play.refuse(`${one.name} has ${left} Stamina left this turn.`, { public: !input.animal });
      exert(one.data, input.points, play);
      play.tell("stamina", say`${one} spends ${input.points} Stamina.`, { public: true });
    },
  }),
};

function amountOf(play: Play<Ninja>, label: string, dice: string): number {
  if (/^\d+$/.test(dice)) return Number(dice);
  return Math.max(0, play.roller.total({ rule: label.toLowerCase(), label, dice, public: true }));
}
