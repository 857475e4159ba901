import { allOptional, approximately, cargoOf, DAY, field, type Rules, setCargo, slug } from "../../../kit.ts";
import { type BreedFigures, breedOf, type Figure, figuresOf, gainOf, rawFigures } from "../figures.ts";
import { DAYS, daysLeft, projectOf } from "../handling/mastery.ts";
import { hpOf, setHp } from "../health.ts";
import { actions, bodyFields, encumbrance, LEVEL } from "../inputs.ts";
import { type Breed, breeds } from "../rules/breeds.ts";
import { type Beast, type Breeds, kit } from "../state.ts";

const WIDE = { min: -1_000, max: 10_000 };

export const figureFields = {
  encumbrance,
  run: field.integer("Run or fly (feet a move)", { min: 1, max: 10_000 }),
  morale: field.integer("Morale", WIDE),
  defense: field.integer("Defense", WIDE),
  missile: field.integer("Defense against missiles", WIDE).advanced(),
  attack: field.integer("Attack bonus", WIDE).advanced(),
  might: field.integer("Might bonus", WIDE).advanced(),
  will: field.integer("Will bonus", WIDE).advanced(),
  wile: field.integer("Wile bonus", WIDE).advanced(),
  swim: field.integer("Swim (feet a minute)", WIDE).advanced(),
  examination: field.integer("Examination skill", WIDE).advanced(),
  actions,
  strength: field.integer("STR", { min: 1, max: 30 }).advanced(),
} satisfies Record<Figure, unknown>;

export const ironRations = field.flag("Eats iron rations in place of meat");
export const level = field.integer("Levels gained", LEVEL);

export function breedRecord(breed: Breed): Pick<Beast["breeds"], "breed" | "houseBreed"> {
  return { breed: breed.name, houseBreed: breeds.builtIn.has(slug(breed.name)) ? undefined : breed };
}

/** The GM's figures are kept as differences, so that later levels and years still tell. */
export function setFigures(beast: Beast, wanted: Partial<BreedFigures>, rules: Rules<Breeds>): void {
  const present = rawFigures(beast, breedOf(beast, rules));
  const { adjusted } = beast.breeds;
  for (const figure of Object.keys(figureFields) as Figure[]) {
    const value = wanted[figure];
    if (value !== undefined) adjusted[figure] = (adjusted[figure] ?? 0) + value - present[figure];
  }
}

export function setLevel(beast: Beast, to: number, rules: Rules<Breeds>): void {
  const maxHp = Math.max(1, beast.breeds.maxHp + gainOf(breedOf(beast, rules), "hp") * (to - beast.breeds.level));
  Object.assign(beast.breeds, { level: to, maxHp });
  beast.damage = Math.min(beast.damage ?? 0, maxHp - 1) || undefined;
}

export const editAnimal = kit.editAnimal({
  fields: allOptional({
    ...bodyFields,
    master: kit.handler("Master"),
    masteringDays: field.days("Days left until a new master", DAYS),
    trainingDays: field.days("Days of training left", DAYS),
    level,
    xp: field.integer("XP", { min: 0, max: 1e12 }),
    ironRations,
    ...figureFields,
    breed: breeds.field("Breed"),
    price: field.amount("Purchase price (sp)").advanced(),
    friends: field.list(field.name(), "Has taken to").advanced(),
    training: field.list(field.name(), "Trained in").advanced(),
  }),
  current(beast, world) {
    const { master, adjusted, houseBreed, breed, price, ...plain } = beast.breeds;
    const [mastering, training] = [projectOf(beast, "mastering"), projectOf(beast, "training")];
    return {
      ...plain,
      ...hpOf(beast, world),
      cargo: cargoOf(beast),
      ...figuresOf(beast, world),
      breed: world.entry(breeds, breed)?.name,
      price: approximately(price),
      master: master && world.handler(master).name,
      masteringDays: mastering && daysLeft(mastering, world.now),
      trainingDays: training && daysLeft(training, world.now),
      ironRations: plain.ironRations === true,
    };
  },
  apply(play, beast, { breed, level: levels, master, hp, maxHp, masteringDays, trainingDays, cargo, ...others }) {
    if (cargo !== undefined) setCargo(beast, cargo);
    const own = beast.breeds;
    if (breed && beast.kind === own.breed) beast.kind = breed.name;
    if (breed) Object.assign(own, breedRecord(breed));
    if (levels !== undefined) setLevel(beast, levels, play);
    own.master = master?.id ?? own.master;
    for (const project of beast.projects) {
      const days = project.kind === "mastering" ? masteringDays : trainingDays;
      if (days) project.nextAt = (project.pausedAt ?? play.now) + days * DAY;
    }
    Object.assign(own, Object.fromEntries(Object.entries(others).filter(([key]) => !(key in figureFields))));
    setHp(beast, hp, maxHp);
    setFigures(beast, others, play);
  },
});
