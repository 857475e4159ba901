import { InputError } from "../../basics/errors.ts";
import { exact } from "../../basics/exact.ts";
import { titled } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action, Ruleset } from "../../campaign/contract/ruleset.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { healthLeft } from "./body.ts";
import { isOurs, PLACEHOLDER_DICE, type Species, species } from "./catalogs.ts";
import { bondOf } from "./obedience.ts";
import {
  ACQUISITIONS,
  type Attribute,
  type Body,
  eachAttribute,
  kit,
  type Ninja,
  type Pet,
  scoreRange,
} from "./shape.ts";

const scores = eachAttribute((name) => field.integer(titled(name), scoreRange(name)));
const currentHealth = field.integer("Health left", { min: 0, max: 100_000 });
const carePerDay = field.amount("Care per day");

function rolledScore(play: Play<Ninja>, name: Attribute, kind: Species | undefined): number {
  const { min, max } = scoreRange(name);
  const total = play.roller.total({
    rule: name,
    label: titled(name),
    dice: (kind ?? PLACEHOLDER_DICE)[name],
    public: [name === "obedience" ? "obedience" : "attributes"],
  });
  return Math.max(min, Math.min(max, total));
}

/** An owner knows their pet's figures, all but how long it will take to train. */
function acquaint(pet: Pet): void {
  if (pet.owner) pet.revealed.attributes ??= true;
}

export const addPet = kit.addAnimal({
  fields: {
    species: species.field("Species").optional().help("Its dice are rolled for each score left empty."),
    kind: field.name("Kind").optional().help("For an animal that is not among the species."),
    ...eachAttribute((name) =>
      (name === "obedience" || name === "health" ? scores[name] : scores[name].advanced()).optional(),
    ),
    carePerDay: carePerDay.optional().advanced(),
  },
  suggestName: (input) => input.kind ?? input.species?.name,
  form: (_, input) => ({
    public: true,
    hint:
      input.species && !isOurs(species, input.species)
        ? undefined
        : "The source names no dice for attributes, so these are our placeholders. Type the scores, or add a species of your own.",
  }),
  create: (play, input) => ({
    kind: input.kind ?? input.species?.name ?? "Animal",
    data: {
      ...eachAttribute((name) => input[name] ?? rolledScore(play, name, input.species)),
      damage: 0,
      carePerDay: input.carePerDay ?? input.species?.carePerDay ?? "0",
      bonds: {},
      skills: [],
    },
  }),
  added: (_, pet) => acquaint(pet),
});

function setHealthLeft(body: Body, left: number | undefined): void {
  if (left !== undefined && left > body.health) {
    throw new InputError(`Health left cannot be more than the full ${body.health}.`, "healthLeft");
  }
  body.damage = left === undefined ? Math.min(body.damage, body.health) : body.health - left;
}

export const editPet = kit.editAnimal({
  fields: allOptional({
    ...scores,
    healthLeft: currentHealth,
    earned: field.integer("Owner's points earned", { min: 0, max: 1_000_000 }),
    spent: field.integer("Owner's points spent", { min: 0, max: 1_000_000 }),
    skills: field.list(field.name("Skill"), "Skills"),
    carePerDay,
  }),
  current(pet, world) {
    const owner = world.ownerOf(pet);
    const { data } = pet;
    return {
      ...eachAttribute((name) => data[name]),
      ...(owner && bondOf(pet, owner)),
      healthLeft: healthLeft(data),
      skills: data.skills,
      carePerDay: data.carePerDay,
    };
  },
  apply(play, pet, { healthLeft: left, earned, spent, ...figures }) {
    Object.assign(pet.data, figures);
    setHealthLeft(pet.data, left);
    if (earned === undefined && spent === undefined) return;
    const owner = play.ownerOf(pet);
    if (!owner) throw new InputError(`Points belong to an owner. Give ${pet.name} to a character first.`, "earned");
    const bond = bondOf(pet, owner);
    pet.data.bonds[owner.id] = { earned: earned ?? bond.earned, spent: spent ?? bond.spent };
  },
});

export const addCharacter = kit.addHandler({
  fields: { stamina: scores.stamina.or(3).help("Points for one turn."), health: scores.health.or(30) },
  create: (_, { stamina, health }) => ({ stamina, health, damage: 0 }),
});

export const editCharacter = kit.editHandler({
  fields: allOptional({ stamina: scores.stamina, health: scores.health, healthLeft: currentHealth }),
  current: ({ data }) => ({ stamina: data.stamina, health: data.health, healthLeft: healthLeft(data) }),
  apply(_, { data }, { healthLeft: left, ...figures }) {
    Object.assign(data, figures);
    setHealthLeft(data, left);
  },
});

export function changeHands(play: Play<Ninja>, pet: Pet): void {
  acquaint(pet);
  pet.data.acquired = undefined;
  const owner = play.ownerOf(pet);
  if (!owner || play.rulings.newOwner === "afresh") return;
  const [best] = Object.values(pet.data.bonds).sort((a, b) => b.earned - a.earned || b.spent - a.spent);
  if (best) pet.data.bonds[owner.id] = { ...best };
}

export const upkeep: Ruleset<Ninja>["animal"]["upkeep"] = ({ owner, data }) =>
  owner && data.carePerDay !== "0" ? [{ fee: "Care", coins: data.carePerDay }] : [];

export const claim: Action<Ninja> = kit.action({
  label: "Claim as a pet",
  summary: "However it was come by, its owner must care for it until they part.",
  offered: (pet) => pet.owner === undefined,
  fields: {
    animal: kit.animal(),
    handler: kit.handler("New owner").optional().help("It can be left empty when there is only one handler."),
    how: field
      .choice("How it was come by", ACQUISITIONS)
      .optional()
      .help("Left empty, bought if it has a price, else found."),
    price: field.amount("Price paid").optional(),
  },
  run(play, { animal: pet, handler, price, how = price === undefined ? "found" : "bought" }) {
    const character = play.handlerFor(pet, handler);
    if (pet.owner === character.id) throw new InputError(`${pet.name} is already ${character.name}'s pet.`, "handler");
    if (pet.owner && how === "found") {
      play.refuse(`${pet.name} has an owner, so it can only be bought, stolen or given.`, { public: true });
    }
    pet.owner = character.id;
    changeHands(play, pet);
    pet.data.acquired = how;
    if (price !== undefined) play.post("Bought", exact(price).neg(), pet);
    const paid = price === undefined ? "" : ` for ${play.money(price)}`;
    play.tell("claimed", say`${pet} is ${how}${paid}, and is in ${character}'s care until they part.`, {
      public: true,
      tone: "good",
    });
  },
});
