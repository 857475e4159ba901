import { allOptional, field, healthOf, InputError, type Play, setDamage, titled } from "../../kit.ts";
import { ATTRIBUTES, type Attribute, eachAttribute, scoreField, secretOf } from "./attributes.ts";
import { isOurs, species } from "./catalogs.ts";
import { acquaint } from "./claiming.ts";
import { points } from "./obedience.ts";
import { type Character, kit, type Ninja, type Pet } from "./state.ts";

// How the figures of pets and characters are first given, and later changed.

const scores = eachAttribute(scoreField);
const carePerDay = field.amount("Care per day");
const healthLeft = field.integer("Health left", { min: 0, max: 100_000 });

function rolledScore(play: Play<Ninja>, name: Attribute, dice: string = ATTRIBUTES[name].dice): number {
  const total = play.roller.total({ rule: name, label: titled(name), dice, public: [secretOf(name)] });
  return Math.max(ATTRIBUTES[name].min, Math.min(ATTRIBUTES[name].max, total));
}

function setHealth(play: Play<Ninja>, who: Pet | Character, health: number | undefined, left?: number): void {
  const maximum = play.figure(who, "health") as number;
  if (health !== undefined && health !== maximum)
    throw new InputError(`${who.name}'s hit points are its Health, so give those instead.`, "health");
  if (left !== undefined && left > maximum)
    throw new InputError(`Health left cannot be more than the full ${maximum}.`, "healthLeft");
  setDamage(who, left === undefined ? (who.damage ?? 0) : maximum - left, play);
}

export const addPet = kit.addAnimal({
  fields: {
    species: species.field("Species").optional().help("Its dice are rolled for each score left empty."),
    ...eachAttribute((name) =>
      (name === "obedience" || name === "health" ? scores[name] : scores[name].advanced()).optional(),
    ),
    carePerDay: carePerDay.optional().advanced(),
  },
  kindOf: (input) => input.species?.name,
  form: (_, input) =>
    input.species && !isOurs(species, input.species)
      ? {}
      : { hint: "Scores left empty are rolled on our placeholder dice. Type them, or add a species of your own." },
  create(play, pet, input, known) {
    const kind = input.species ?? (known ? play.entry(species, pet.kind) : undefined);
    const hasHitPoints = play.figure(pet, "health") !== undefined;
    const isRolled = (name: Attribute): boolean => name !== "health" || !hasHitPoints;
    acquaint(pet);
    return {
      ...eachAttribute((name) => (isRolled(name) ? (input[name] ?? rolledScore(play, name, kind?.[name])) : undefined)),
      carePerDay: input.carePerDay ?? kind?.carePerDay ?? "0",
      skills: [],
    };
  },
  added: (play, pet, { health }) => setHealth(play, pet, health),
});

export const editPet = kit.editAnimal({
  fields: allOptional({
    ...scores,
    healthLeft,
    earned: field.integer("Owner's points earned", { min: 0, max: 1_000_000 }),
    spent: field.integer("Owner's points spent", { min: 0, max: 1_000_000 }),
    skills: field.list(field.name("Skill"), "Skills"),
    carePerDay,
  }),
  current(pet, world) {
    const { acquired, exertion, ...figures } = pet.ninja;
    const owner = world.ownerOf(pet);
    return { ...figures, ...(owner && points.of(pet, owner.id)), healthLeft: healthOf(pet, world)?.current };
  },
  apply(play, pet, { healthLeft: left, earned, spent, ...figures }) {
    Object.assign(pet.ninja, figures);
    setHealth(play, pet, figures.health, left);
    if (earned === undefined && spent === undefined) return;
    const owner = play.ownerOf(pet);
    if (!owner) throw new InputError(`Points belong to an owner. Give ${pet.name} to a character first.`, "earned");
    const before = points.of(pet, owner.id);
    points.change(pet, owner.id, { earned: earned ?? before.earned, spent: spent ?? before.spent });
  },
});

const characterFields = { stamina: scores.stamina.or(3).help("Each command takes 1."), health: scores.health.or(30) };

export const addCharacter = kit.addHandler({ fields: characterFields, create: (_, __, figures) => figures });

export const editCharacter = kit.editHandler({
  fields: allOptional({ ...characterFields, healthLeft }),
  current(character, world) {
    const { stamina, health } = character.ninja;
    return { stamina, health, healthLeft: healthOf(character, world)?.current };
  },
  apply(play, character, { healthLeft: left, ...figures }) {
    Object.assign(character.ninja, figures);
    setHealth(play, character, figures.health, left);
  },
});
