import { choice, count, field, forNow, hurt, isDown, type Play, SHARED, say, theSubject } from "../../kit.ts";
import { DAMAGE_A_FOOT, gapNote, objectRoll, objectWorking } from "./falling.ts";
import { exert, staminaLeft, untilRefill } from "./stamina.ts";
import { kit, type Ninja, type Pet } from "./state.ts";

export const feet = field.integer("Feet fallen", { min: 0, max: 100_000 });
export const weight = field.number("Weight (CAR)", { min: 0, max: 100_000 }).help("In Carry points.");

/** A pet is another character, so each of these actions suits both. */
const either = { animal: kit.animal("Pet").optional(), handler: kit.handler("Character").optional() };

export const fall = kit.action({
  name: "fall",
  label: "Fall",
  summary: "A pet or a character loses 1 Health for each foot.",
  fields: { ...either, feet },
  run(play, input) {
    const who = theSubject(input);
    play.tell("fall", say`${who} falls ${count(input.feet, "foot", "feet")}.`, { public: true, tone: "bad" });
    hurt(play, who, input.feet * DAMAGE_A_FOOT);
  },
});

export const fallingObject = kit.action({
  name: "falling-object",
  label: "Falling object",
  summary: "It deals 1 damage for each foot, plus a roll for its weight.",
  fields: { ...either, feet, weight },
  form: ({ rulings }, { feet = 0, weight }) =>
    weight === undefined ? {} : { hint: objectWorking(feet, weight, rulings.weightGaps).join(" ") },
  run(play, { feet, weight, ...named }) {
    const who = theSubject(named);
    const damage = play.roller.total(objectRoll(feet, weight, play.rulings.weightGaps));
    const [note] = gapNote(weight, play.rulings.weightGaps);
    const text = say`An object of weight ${weight} falls ${count(feet, "foot", "feet")} onto ${who}.${note ? ` ${note}` : ""}`;
    play.tell("falling-object", text, { public: true, tone: "bad" });
    hurt(play, who, damage);
  },
});

export const spendStamina = kit.action({
  name: "spend-stamina",
  label: "Spend Stamina",
  summary: "On moving, fighting or anything else. An owner then has less for commands.",
  fields: { ...either, points: field.integer("Stamina points", { min: 1, max: 100 }).or(1) },
  guards(world, input) {
    const who = theSubject(input);
    const left = staminaLeft(who, world);
    return [left < input.points && forNow(`${who.name} has ${left} Stamina left ${untilRefill(world)}.`)];
  },
  run(play, input) {
    const who = theSubject(input);
    exert(who, input.points, play);
    play.tell("stamina", say`${who} spends ${input.points} Stamina.`, { public: true });
  },
});

/** Rules that give it hit points also say what happens at none. */
export function askFateIfDown(play: Play<Ninja>, pet: Pet): void {
  if (pet.ninja.health === undefined || !isDown(pet, play)) return;
  play.ask({
    about: pet,
    topic: SHARED.heal.name,
    question: say`${pet} has no Health left. What becomes of it?`,
    choices: [{ label: "It lies where it fell" }, choice("It dies", SHARED.recordDeath, { animal: pet.name })],
  });
}

/** Lets `hurt` or `heal` take its points under this game's word for them. */
export function pointsAlsoAs(key: string, label: string): ReturnType<typeof kit.wrap> {
  return kit.wrap({
    fields: { [key]: field.dice(label).optional().commandOnly() },
    run: (_, input, inner) => inner({ ...input, points: input[key] ?? input.points }),
  });
}
