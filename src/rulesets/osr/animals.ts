import { InputError } from "../../basics/errors.ts";
import { approximately, exact, stored } from "../../basics/exact.ts";
import { count, slug } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Standing } from "../../campaign/contract/ruleset.ts";
import type { Tone } from "../../campaign/contract/sheet.ts";
import type { Play, Rules, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import type { Roller } from "../../dice/roller.ts";
import { ageAt, birthFor, DAYS_IN_YEAR, daysToBirthday } from "./aging.ts";
import { type Breed, breeds } from "./breeds.ts";
import { breedOf, type Figure, type Figures, figuresOf, gainOf, rawFigures, worthOf } from "./figures.ts";
import { age, birthdayIn, burden, cargo, encumbrance, HP, LEVEL } from "./inputs.ts";
import { daysLeft } from "./mastery.ts";
import { isTravelling } from "./party.ts";
import { type Beast, kit, OPENLY, type Osr } from "./shape.ts";

const WIDE = { min: -1_000, max: 10_000 };

const figureFields = {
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
  actions: field.integer("Actions a round", { min: 1, max: 20 }).advanced(),
  strength: field.integer("STR", { min: 1, max: 30 }).advanced(),
} satisfies Record<Figure, unknown>;

const ironRations = field.flag("Eats iron rations in place of meat");
const level = field.integer("Levels gained", LEVEL);

export function rollHp({ hp }: Breed, roller: Roller): number {
  return Math.max(1, roller.total({ rule: "hit-points", label: "Hit points", dice: hp, public: true }));
}

function breedData(breed: Breed): Pick<Osr["animal"], "breed" | "houseBreed"> {
  return { breed: breed.name, houseBreed: breeds.builtIn.has(slug(breed.name)) ? undefined : breed };
}

/** The breed that lends its figures to an unlisted kind. Any other kind is built like a hound. */
const LOOK_ALIKES = [
  [/\b(ox|bullock|yak|camel|elephant|buffalo)\b/i, "Draft horse"],
  [/\b(pony|llama|goat|ass)\b/i, "Donkey"],
  [/(horse|\b(mare|stallion|gelding|zebra|elk|stag))\b/i, "Rouncey"],
  [/(hawk|bird|\b(eagle|owl|kestrel))\b/i, "Falcon"],
  [/\b(crow|rook|parrot|pigeon)\b/i, "Raven"],
] as const;

function breedFor({ breed, kind, name }: { breed?: Breed; kind?: string; name?: string }, rules: Rules<Osr>): Breed {
  const lender = kind && (LOOK_ALIKES.find(([words]) => words.test(kind))?.[1] ?? "Hound");
  const found = breed ?? rules.entry(breeds, kind ?? name ?? "") ?? (lender && rules.entry(breeds, lender));
  if (found) return found;
  throw new InputError(
    "Breed is needed, such as rouncey or hound. For an unlisted animal, give its kind instead.",
    "breed",
  );
}

/** Figures set by hand are kept as differences, so that later levels and years still tell. */
function setFigures(beast: Beast, wanted: Partial<Figures>, rules: Rules<Osr>): void {
  const present = rawFigures(beast, breedOf(beast, rules));
  const { adjusted } = beast.data;
  for (const figure of Object.keys(figureFields) as Figure[]) {
    const value = wanted[figure];
    if (value !== undefined) adjusted[figure] = (adjusted[figure] ?? 0) + value - present[figure];
  }
}

export function setLevel(beast: Beast, to: number, rules: Rules<Osr>): void {
  const { data } = beast;
  const gained = gainOf(breedOf(beast, rules), "hp") * (to - data.level);
  Object.assign(data, { level: to, maxHp: Math.max(1, data.maxHp + gained), hp: Math.max(1, data.hp + gained) });
}

export const addAnimal = kit.addAnimal({
  fields: {
    breed: breeds.field("Breed").optional().help("For an unlisted animal, the breed that is most like it."),
    kind: field.name("Kind").optional().help("For an unlisted animal: Camel. With no breed, it borrows one."),
    hp: field.integer("HP", HP).optional().help("Before any levels. Left empty, it is rolled."),
    age: age.optional().help("Left empty, the age at which its breed is sold."),
    master: kit.handler("Master").optional().help("Someone who has already spent the month with it."),
    buy: field.flag("Pay for it"),
    price: field.amount("Price (sp)").optional().advanced().help("Left empty, its HP times its breed's rate."),
    birthdayIn: birthdayIn.or(DAYS_IN_YEAR).advanced(),
    level: level.or(0).advanced(),
    cargo: cargo.or(0).advanced(),
    ironRations: ironRations.advanced(),
    encumbrance: encumbrance.optional().advanced(),
    run: figureFields.run.optional().advanced(),
    morale: figureFields.morale.optional().advanced(),
    defense: figureFields.defense.optional().advanced(),
  },
  suggestName: ({ kind, breed }) => kind ?? breed?.name,
  create(play, input) {
    const breed = breedFor(input, play);
    const hp = input.hp ?? rollHp(breed, play.roller);
    return {
      kind: input.kind ?? breed.name,
      data: {
        ...breedData(breed),
        bornAt: birthFor(input.age ?? breed.saleAge, input.birthdayIn, play.now),
        hp,
        maxHp: hp,
        price: input.price ?? stored(exact(breed.pricePerHp).mul(hp)),
        ...{ level: 0, xp: 0, declines: 0, adjusted: {}, friends: [], training: [] },
        ...{ cargo: input.cargo, fatigue: 0, exhaustion: 0 },
        master: input.master?.id,
        ironRations: input.ironRations || undefined,
      },
    };
  },
  added(play, beast, input) {
    setLevel(beast, input.level, play);
    setFigures(beast, input, play);
    if (!input.breed && slug(beast.kind) !== slug(beast.data.breed)) {
      const lent = beast.data.breed.toLowerCase();
      play.tell("assumed", say`${beast} borrows the figures of a ${lent}. "Set by hand" changes that.`, {
        tone: "warn",
      });
    }
    if (!input.buy) return;
    const cost = exact(input.price ?? worthOf(beast, play));
    play.post("Bought", cost.neg(), beast);
    play.tell("bought", say`${beast}, with ${beast.data.maxHp} HP, is bought for ${play.money(cost)}.`, OPENLY);
  },
});

function projectOf({ projects }: Beast, kind: string): Project<Osr> | undefined {
  return projects.find((project) => project.kind === kind);
}

function setDaysLeft(play: Play<Osr>, project: Project<Osr> | undefined, days: number | undefined): void {
  if (project && days !== undefined) project.nextAt = (project.pausedAt ?? play.now) + days * DAY;
}

export const editAnimal = kit.editAnimal({
  fields: allOptional({
    hp: field.integer("HP now", { ...HP, min: 0, max: 10_000 }),
    maxHp: field.integer("Full HP", { ...HP, min: 0, max: 10_000 }),
    age: field.integer("Age", { min: 0, max: 100_000 }),
    birthdayIn,
    master: kit.handler("Master"),
    masteringDays: field.integer("Days left until a new master", { min: 1, max: 3_650 }),
    trainingDays: field.integer("Days of training left", { min: 1, max: 3_650 }),
    level,
    xp: field.integer("XP", { min: 0, max: 1e12 }),
    ...burden,
    ironRations,
    ...figureFields,
    breed: breeds.field("Breed").advanced(),
    kind: field.name("Kind").advanced(),
    price: field.amount("Purchase price (sp)").advanced(),
    declines: field.integer("Failed saves against age", { min: 0, max: 10_000 }).advanced(),
    aloft: field.flag("On the wing").advanced(),
    friends: field.list(field.name(), "Has taken to").advanced(),
    training: field.list(field.name(), "Trained in").advanced(),
  }),
  current(beast, world) {
    const { bornAt, master, adjusted, houseBreed, rider, breed, price, ...plain } = beast.data;
    const left = (kind: string): number | undefined => {
      const project = projectOf(beast, kind);
      return project && daysLeft(project, world.now);
    };
    return {
      ...plain,
      ...figuresOf(beast, world),
      breed: world.entry(breeds, breed)?.name,
      kind: beast.kind,
      price: approximately(price),
      age: ageAt(bornAt, world.now),
      birthdayIn: daysToBirthday(bornAt, world.now),
      master: master && world.handler(master).name,
      masteringDays: left("mastering"),
      trainingDays: left("training"),
      ironRations: plain.ironRations === true,
      aloft: plain.aloft === true,
    };
  },
  apply(play, beast, { breed, kind, level, master, age, birthdayIn, masteringDays, trainingDays, ...others }) {
    const { data } = beast;
    if (breed) Object.assign(data, breedData(breed));
    beast.kind = kind ?? breed?.name ?? beast.kind;
    if (level !== undefined) setLevel(beast, level, play);
    data.master = master?.id ?? data.master;
    data.bornAt = rebirth(data.bornAt, age, birthdayIn, play.now);
    setDaysLeft(play, projectOf(beast, "mastering"), masteringDays);
    setDaysLeft(play, projectOf(beast, "training"), trainingDays);
    Object.assign(data, Object.fromEntries(Object.entries(others).filter(([key]) => !(key in figureFields))));
    if (others.hp === undefined) data.hp = Math.min(data.hp, data.maxHp);
    else data.maxHp = Math.max(data.hp, data.maxHp);
    setFigures(beast, others, play);
  },
});

/** A birth moved to suit whichever of an age and a birthday is given. */
export function rebirth(bornAt: number, years: number | undefined, days: number | undefined, now: number): number {
  return birthFor(years ?? ageAt(bornAt, now), days ?? daysToBirthday(bornAt, now), now);
}

export function healthTone(hp: number, maxHp: number): Tone {
  if (hp >= maxHp) return "good";
  return 2 * hp > maxHp ? "warn" : "bad";
}

export function standingOf(beast: Beast, world: World<Osr>): Standing {
  const { hp, maxHp, bornAt, level: levels, master, breed } = beast.data;
  const years = ageAt(bornAt, world.now);
  const line = [
    beast.kind === breed ? breed : `${beast.kind} (as a ${breed.toLowerCase()})`,
    `${count(years, "year")} old`,
    `${maxHp} HP`,
    levels > 0 && `${count(levels, "level")} gained`,
  ]
    .filter(Boolean)
    .join(" · ");
  const mastering = projectOf(beast, "mastering");
  if (hp < maxHp) return { status: "hurt", badge: `${hp} of ${maxHp} HP`, tone: healthTone(hp, maxHp), line };
  if (mastering)
    return {
      status: "mastering",
      badge: `${count(daysLeft(mastering, world.now), "day")} left`,
      tone: "warn",
      line,
    };
  if (projectOf(beast, "training")) return { status: "training", badge: "Training", tone: "warn", line };
  if (isTravelling(beast, world)) return { status: "travelling", badge: "On the road", tone: "good", line };
  if (years >= breedOf(beast, world).agingFrom) return { status: "aging", badge: "Aging", tone: "warn", line };
  return master
    ? { status: "mastered", badge: "Mastered", tone: "good", line }
    : { status: "masterless", badge: "No master", tone: "plain", line };
}
